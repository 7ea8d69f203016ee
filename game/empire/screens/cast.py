"""The chips that mark whom and where a turn was about."""

from collections.abc import Iterable

import htpy as h

from game.box.screen import Look
from game.empire.looking_back.names import name_of
from game.empire.model.pieces import FIGURES, PLACES, Item
from game.empire.model.state import State
from game.empire.model.threads import last_heard
from game.empire.screens.step import answering
from game.empire.view import View
from game.language import _
from game.table.asks import Ask
from game.widgets.controls import closes, opens
from game.widgets.forms import ask_form, control, go
from game.widgets.icon import icon
from game.widgets.modal import modal

MOST_CHIPS = 5


def _chips(state: State, ask: Ask, items: Iterable[Item], **more: int) -> h.Node:
    about = state.turn.about if state.turn else ()
    return [
        h.button(
            ".chip",
            answering(ask, piece=item.id, on=int(item.id not in about), **more),
            aria_pressed=str(item.id in about).lower(),
            dir="auto",
        )[name_of(state, item)]
        for item in items
    ]


def cast_row(state: State, look: Look) -> h.Node:
    """Chips for the figures and places most recently heard of, in an order that a tap does not change."""
    if (ask := look.find("feature")) is None or state.turn is None:
        return None
    heard = last_heard(state)
    named = [item for item in state.items if item.name and item.kind in (*FIGURES, *PLACES)]
    named.sort(key=lambda item: (item.kind not in FIGURES, -heard[item.id], -item.id))
    figures = [item for item in named if item.kind in FIGURES][: MOST_CHIPS - 2]
    near = figures + [item for item in named if item.kind in PLACES][: MOST_CHIPS - len(figures)]
    shown = near + [item for item in named if item.id in state.turn.about and item not in near]
    return h.div(".field.cast-row", role="group", aria_label=_("Who and where was it about?"))[
        h.span(".label")[_("Who and where was it about?")],
        h.div(".suggestions")[
            _chips(state, ask, shown), h.button(".chip.more", opens("cast"))[icon("i-plus"), _("Others")]
        ],
    ]


def cast(view: View, look: Look) -> h.Node:
    state, ask, introduce = view.state, look.find("feature"), look.find("introduce")
    if not (ask and introduce):
        return None
    kinds = {_("People"): ("character",), _("Groups"): ("group",), _("Places"): PLACES}
    lists = {title: [item for item in state.items if item.kind in some] for title, some in kinds.items()}
    return modal(
        _("Who and where was it about?"),
        (
            h.section(".orders")[h.h3[title], h.div(".suggestions")[_chips(state, ask, items, stay=1)]]
            for title, items in lists.items()
            if items
        ),
        h.details(".fold")[
            h.summary[_("Someone or somewhere new")],
            ask_form(
                introduce,
                h.div(".tags")[control(introduce.field("kind"))],
                control(introduce.field("name")),
                go(introduce, _("Add to the story"), ""),
            ),
        ],
        h.div(".actions")[h.button(".primary", closes())[_("Done")]],
    )
