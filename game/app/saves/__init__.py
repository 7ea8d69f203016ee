"""The saved games: listing, opening, checking, importing and deleting them."""
