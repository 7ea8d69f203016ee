"""A scheme in the card editor."""

from typing import Any

from htpy import Node, div

from game.box.card_editing import CardEditing
from game.decks.partial import Cells
from game.dynasty.schemes.cards import Scheme
from game.dynasty.screens.cards import face
from game.language import N_


def _face(cells: Cells) -> Node:
    fields: dict[str, Any] = {column.replace(" ", "_"): cell for column, cell in cells.items()}
    return div(".dynasty-screen.scheme-preview")[face(Scheme(**fields))]


CARD_EDITING = CardEditing(
    _face,
    {
        "title": N_("Name"),
        "text": N_("What it asks of its holder"),
        "gist": N_("The same in plain words"),
        "approach": N_("How to play toward it without naming it"),
        "deadly": N_("Deadly: it costs the loser a leader"),
        "themes": N_("Themes that it touches"),
        "gentle title": N_("A gentler title"),
        "gentle text": N_("A gentler text"),
        "gentle approach": N_("A gentler way to play toward it"),
    },
)
