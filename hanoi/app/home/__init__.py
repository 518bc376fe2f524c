"""Home: the daily puzzle, the levels, free play and saved games."""
