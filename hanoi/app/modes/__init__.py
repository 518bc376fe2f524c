"""What the board can be doing. Each mode is a `session.Mode`, and owns its state and its behaviour."""
