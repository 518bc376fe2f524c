"""Learn: any step of a solution, the calls that make it, and the map of positions."""
