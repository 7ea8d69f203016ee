"""The home screen, and the panels that belong to no one game."""
