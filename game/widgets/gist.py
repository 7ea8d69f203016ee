"""A card's point in plain words."""

from htpy import Node, span


def gist_line(words: str) -> Node:
    """Draws the line. The styles hide it until the table turns on "Plain words", which needs no redraw."""
    return words and span(".plain-words", dir="auto")[words]
