"""Printed text becomes moves. Nothing here knows a verdict. See docs/checking.md."""
