"""From what a class handed in to a row and a page of feedback for each student.

files        folders and zips, as one kind of tree
students     whose each part of that tree is; choosing finds a student's program; gathering does both
submission   one student's program; grades says how it did
rows         the table, as CSV and JSON; report is the same as a web page, and mistakes groups them by kind
"""
