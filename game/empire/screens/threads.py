"""Two or three things from the table's own story that an action could take up."""

from collections.abc import Iterator

import htpy as h

from game.empire.looking_back.names import name_of
from game.empire.model.pieces import FIGURES, PLACES, Item, Piece
from game.empire.model.state import State
from game.empire.model.threads import last_heard, opening
from game.empire.screens.glance import ICONS
from game.empire.screens.step import StepContext, answering
from game.language import _
from game.widgets.icon import icon

OFFERED = 3
FORGOTTEN_AFTER = 4  # turns


def _threads(state: State) -> Iterator[tuple[Piece, str, str]]:
    """The most pressing of each sort: the piece, its icon, and why it is offered."""
    heard, span = last_heard(state), state.setting.turn.span
    waiting = sorted((item for item in state.items if opening(state, item)), key=lambda item: heard[item.id])

    def longest(*kinds: str, untapped: bool = False) -> list[Item]:
        return [item for item in waiting if item.kind in kinds and item.untapped == untapped][:1]

    for army in [army for army in state.armies_in_play if not army.own][:1]:
        way = _("Raise an army against them.") if opening(state, army) == "arm" else _("Tell what they do.")
        yield army, "i-swords", " ".join((_("Hostile, and in the field."), way))
    for item in longest("conflict"):
        if age := state.turns - item.turn:
            yield item, ICONS["conflict"], _("Open for {span}. Start work to settle it.", span=span(age))
        else:
            yield item, ICONS["conflict"], _("New. Start work to settle it.")
    for item in longest("resource", untapped=True):
        yield item, "i-pickaxe", _("Still untapped. Start work to extract it.")
    for item in (*longest(*FIGURES), *longest(*PLACES)):
        if item.name and (silence := state.turns - heard[item.id]) >= FORGOTTEN_AFTER:
            why = _("Not heard of for {span}. Tell an event.", span=span(silence))
            yield item, ICONS.get(item.kind, "i-map-pin"), why
    for item in longest("value"):
        yield item, ICONS["value"], _("Tell an event that puts it to the test.")


def threads(at: StepContext) -> h.Node:
    ask, found = at.look.find("thread"), list(_threads(at.state))
    if ask is None or not found:
        return None
    return h.section(".threads")[
        h.h2[icon("i-history"), _("Or take up a thread")],
        (
            h.button(".option", answering(ask, piece=piece.id))[
                icon(symbol), h.span(".words")[h.strong(dir="auto")[name_of(at.state, piece)], h.small[why]]
            ]
            for piece, symbol, why in found[:OFFERED]
        ),
    ]
