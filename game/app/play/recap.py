"""A banner that says where a resumed game left off. It comes before the game's screen, and not over it.

A tap anywhere on it dismisses it.
"""

from htpy import Node, aside, bdi, div, h2, li, p, strong, ul

from game.app.core.app import Action, App
from game.app.core.open_game import OpenGame
from game.chronicle import pages
from game.chronicle.life_words import gist
from game.language import _
from game.table.fields import Form
from game.widgets.controls import icon_button

ENTRIES_SHOWN = 3


def recap(open_game: OpenGame) -> Node:
    """None on a private screen, and for a game that is over or has nothing unresolved to come back to."""
    if not open_game.resumed or open_game.holder is not None or open_game.table.over:
        return None
    box, table = open_game.box, open_game.table
    book = box.last_pages(table, ENTRIES_SHOWN) if box.last_pages else box.book(table)
    if not book.still_open:
        return None
    latest = sorted(book.entries(), key=lambda entry: entry.step)[-ENTRIES_SHOWN:]
    return aside("#recap", data_do="dismiss-recap", aria_labelledby="recap-title")[
        div(".recalled", tabindex="0", role="group", aria_labelledby="recap-title")[
            div[
                h2("#recap-title")[_("Where you left off")],
                ul[(li[strong[entry.date], " ", bdi[gist(entry)]] for entry in latest)],
            ],
            div[h2[_("Still open")], p[([pages.line(line), " "] for line in book.still_open)]],
        ],
        icon_button("i-x", _("Dismiss the recap"), {"type": "button", "data-dismiss": True}),
    ]


def dismiss(app: App, form: Form) -> None:
    app.game.resumed = False


ACTIONS: dict[str, Action] = {"dismiss-recap": dismiss}
