"""From a program to its diagnosis, for the command and for the page alike.

examine      which task a program attempts, and whether a guess at a fix works
moves        the task of giving all the moves: resizing and ways find how to run it, and trial runs it
questions    the tasks `count` and `step`
exercises    the page's exercises; worker answers the page
classwork    a whole class: folders and zips, rows and reports
"""
