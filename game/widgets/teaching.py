"""What a new table needs, where it needs it."""

from zlib import crc32

from htpy import Element, Node, button, div, p
from markupsafe import Markup

from game.language import _
from game.widgets.controls import does


def hint(what: Node, example: str = "", example_first: bool = False) -> Element:
    """What to do at this step. It is known by its words, and retires once each player has met them.

    `example_first` is for an example that answers the prompt above the hint, and is no example of `what`.
    """
    words = Markup(p[what])
    shown = example and p(".example", data_label=_("For example:"))[example]
    return div(class_="hint", data_hint=f"{crc32(words.encode()):x}")[
        (shown, words) if example_first else (words, shown)
    ]


def term(key: str, words: str = "") -> Element:
    """A word from the game's glossary, which explains itself when tapped."""
    return button(".term", does("explain", term=key))[words or key]
