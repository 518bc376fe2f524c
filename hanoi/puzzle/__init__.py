"""The vocabulary: positions, moves, rules, errors and their text forms."""
