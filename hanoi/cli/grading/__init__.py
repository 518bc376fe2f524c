"""Judging a class's files, for `hanoi grade`. See docs/command-line.md.

python_program, other_program, printed    the three kinds of file; each gives a `Grade`
process                                   runs something in an empty folder, and watches its limits
supervisor                                on POSIX, makes sure that no process is left running
table                                     the grades as text, JSON or CSV
"""
