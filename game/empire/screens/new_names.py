"""The offer to keep a name from the latest tellings. It is worked out from the words each time."""

from collections.abc import Iterator

import htpy as h

from game.box.screen import Look
from game.chronicle.new_names import NewNames
from game.empire.model.pieces import Piece
from game.empire.model.state import State
from game.empire.oracle.cards import SUIT_LABELS, SUITS
from game.empire.oracle.effect_words import STAT_LABELS
from game.empire.screens.step import answering
from game.language import N_, _
from game.table import limits
from game.table.asks import Ask

MOST_SHOWN = 2
# The kind of item, its button, and what a screen reader says.
_KINDS = (
    ("character", N_("Person"), N_("Keep {name} as a person")),
    ("group", N_("Group"), N_("Keep {name} as a group")),
    ("landmark", N_("Place"), N_("Keep {name} as a place")),
)


def _known(state: State) -> Iterator[str]:
    """Every name that the game has or has had, and its own words that take a capital."""
    yield from (*map(str, state.names), state.name, state.geography, state.age.after if state.age else "")
    yield from (added.piece.name for added in state.arrivals)
    pieces: tuple[Piece, ...] = (*state.items, *state.projects, *state.armies)
    yield from (piece.name for piece in pieces)
    yield from (state.oracle.era(suit).title for suit in SUITS)
    yield from map(str, (_("Empire"), *STAT_LABELS.values(), *SUIT_LABELS.values()))


def _row(name: str, ask: Ask) -> h.Element:
    return h.div(".new-name")[
        h.bdi[name],
        h.div[
            (
                h.button(".chip", answering(ask, kind=kind, name=name), aria_label=_(said, name=name))[label]
                for kind, label, said in _KINDS
            )
        ],
    ]


def offer(state: State, look: Look, tellings: list[tuple[str, bool]]) -> h.Node:
    """`tellings` has each one's words, and whether it is of this turn, which is then about what is kept."""
    cards = " ".join(prompt.text for card in state.oracle.cards for prompt in card.prompts)
    names = NewNames(_known(state), cards)
    rows = [
        (name, ask)
        for words, of_this_turn in tellings
        if (ask := look.find("introduce" if of_this_turn else "add-item"))
        for name in names.find(words)
        if len(name) <= limits.NAME
    ]
    return (
        bool(rows)
        and h.section(".new-names", aria_labelledby="new-names")[
            h.h2("#new-names")[_("Keep a new name?")], (_row(*row) for row in rows[:MOST_SHOWN])
        ]
    )
