"""From a program's source to a trace. Each language offers the `Program` of program.py."""
