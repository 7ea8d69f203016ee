"""A game as one picture, to post or to print."""
