"""Moves become a verdict. Nothing here runs a program."""
