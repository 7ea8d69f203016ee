"""A card's text, or its point in plain words."""

from htpy import Node, span


def card_words(text: Node, gist: Node) -> Node:
    """Goes inside the element for a card's text. The styles show one or the other, which needs no redraw."""
    return [span(".full-words")[text], span(".plain-words")[gist]] if gist else text
