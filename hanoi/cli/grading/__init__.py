"""Judging a class's files, for `hanoi grade`. See docs/command-line.md.

python_program, c_program                 programs that are watched, as in the page; each gives a `Grade`
installed, other_program, printed         programs of which only the output is seen, and saved output
process                                   runs something in an empty folder, and watches its limits
supervisor                                on POSIX, makes sure that no process is left running
table                                     the grades as text, JSON or CSV
"""
