"""Grading a class in the page."""
