"""What `hanoi grade` adds to `hanoi.grading.classwork`: the disk, processes and a terminal.

paths        the submissions in the files, folders and zips that were named
batch        grades them all, on a pool of processes; output writes the rows, and progress draws the bar
grader       picks the way to run one: python_program, sandbox, c_program, installed or other_program
process      runs something within limits, under a supervisor
"""
