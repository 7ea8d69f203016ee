"""The stamps, and the words that find them."""
