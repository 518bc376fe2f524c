"""Play: what goes with the board. The score, the win card, the reason for a hint, and the review."""
