"""The deck: its cards, their effects, and the file that holds them."""
