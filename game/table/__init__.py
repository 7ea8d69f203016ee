"""History, asks, undo, chance and the save format. Knows no game."""
