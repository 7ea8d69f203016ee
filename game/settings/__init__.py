"""Settings: their file, the built-in ones, and how a save carries one. It knows no game."""
