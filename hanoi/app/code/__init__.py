"""Code: running a program, and checking pasted output."""
