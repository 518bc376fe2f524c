"""Playing, reviewing, linking and saving a game. Plain Python: nothing here knows about a browser."""
