"""A card's point in plain words."""

from htpy import Node, span


def gist_line(words: str) -> Node:
    """Hidden by the styles until the table turns on "Plain words", so that asking needs no redraw."""
    return words and span(".plain-words", dir="auto")[words]
