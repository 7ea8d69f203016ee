"""A scheme in the card editor."""

from typing import Any

from htpy import Node, div

from game.box.card_editing import CardEditing
from game.decks.partial import Cells
from game.dynasty.schemes.cards import Scheme
from game.dynasty.screens.cards import face


def _face(cells: Cells) -> Node:
    fields: dict[str, Any] = cells
    return div(".dynasty-screen.scheme-preview")[face(Scheme(**fields))]


CARD_EDITING = CardEditing(
    _face,
    {
        "title": "Name",
        "text": "What it asks of its holder",
        "gist": "The same in plain words",
        "approach": "How to play toward it without naming it",
        "deadly": "Deadly: it costs the loser a leader",
    },
)
