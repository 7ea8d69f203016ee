"""A book as HTML or Markdown. Knows no game."""
