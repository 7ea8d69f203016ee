"""The deck: its cards, and the file that holds them."""
