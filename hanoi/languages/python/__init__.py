"""Python programs. They run in this process, with all its rights, so whoever calls must be able to kill it.

program, rewriting, entries    the ways to run a file
surroundings, tracer           one run, and its record
pegs, kept, values             discs in lists, moves in lists, and arguments as text
errors, slips                  plain words for Python's errors, and for mistakes that it lets pass
"""
