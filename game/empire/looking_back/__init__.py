"""The history read back, for both the screens and the book."""
