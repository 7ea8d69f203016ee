"""The facts of a game: its events, its state, and what follows from them."""
