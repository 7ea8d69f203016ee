"""What a new table needs, where it needs it."""

from zlib import crc32

from htpy import Element, Node, button, div, p
from markupsafe import Markup

from game.language import _
from game.widgets.controls import does


def hint(what: Node, example: str = "") -> Element:
    """What to do at this step. It is known by its words, and retires once each player has met them."""
    words = Markup(p[what])
    return div(class_="hint", data_hint=f"{crc32(words.encode()):x}")[
        words, example and p(".example", data_label=_("For example:"))[example]
    ]


def term(key: str, words: str = "") -> Element:
    """A word from the game's glossary, which explains itself when tapped."""
    return button(".term", does("explain", term=key))[words or key]
