"""What a new table needs, where it needs it."""

from htpy import Element, Node, button, div, p

from game.language import _
from game.widgets.controls import does


def hint(what: Node, example: str = "", retires: bool = True) -> Element:
    """What to do at this step. A table that knows the game can turn hints off."""
    return div(data_stays=not retires, class_="hint")[
        p[what], example and p(".example", data_label=_("For example:"))[example]
    ]


def term(key: str, words: str = "") -> Element:
    """A word from the game's glossary, which explains itself when tapped."""
    return button(".term", does("explain", term=key))[words or key]
