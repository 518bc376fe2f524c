"""Putting messages, puzzles and plans into words. The sentences themselves are in `hanoi.locales`."""
