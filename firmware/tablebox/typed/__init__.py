"""The game, typed a line at a time."""
