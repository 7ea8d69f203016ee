"""Fills the shared desk for Empire: the speaker, the recap and the optional moves."""

from dataclasses import replace

import htpy as h

from game.box.screen import Look
from game.empire.asks.kinds import kind_of
from game.empire.looking_back import recall
from game.empire.model.events import CardDrawn, Rolled, UpkeepCounted
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.screens.founding import ORDER
from game.empire.screens.glance import omen_line
from game.empire.screens.panels.table_talk import joining, objecting
from game.empire.screens.ready_made import other_starts
from game.empire.screens.turn_end import draws_next
from game.empire.view import View
from game.language import _
from game.table.asks import Ask
from game.widgets.desk import StepScreen, banner, desk
from game.widgets.dice import die
from game.widgets.own_map import own_map_button


def whose_turn(state: State, ask: Ask | None) -> tuple[str, int | None]:
    """The banner's words, and the seat whose colour it takes."""
    if ask is None:
        return _("The end"), None
    if ask.seat is None:
        return _("Everyone") if len(state.seats) > 1 else state.names[state.seat], None
    if kind_of(ask) == "end" and draws_next(state) and (seat := state.seat_after(ask.seat)) != ask.seat:
        return _("{player} is next", player=state.names[seat]), seat
    tells = kind_of(ask) in ("tell", "event", "outcome")
    name = state.names[ask.seat]
    return _("{player} tells", player=name) if tells else _("{player}’s turn", player=name), ask.seat


def _progress(state: State, ask: Ask | None) -> h.Node:
    step = ask and ask.kind
    if state.founded or step not in ORDER:
        return None
    words = _("Worldbuilding: step {step} of {steps}", step=ORDER.index(step) + 1, steps=len(ORDER))
    return h.p(".founding-step")[words]


def _meanwhile(state: State, look: Look, ask: Ask | None) -> h.Node:
    """The optional moves that suit this step. All of them are in the lists too."""
    kind = ask and kind_of(ask)
    if kind == "ready-made":
        return other_starts(state, look)
    if kind in ("geography", "terrain"):
        return own_map_button()
    if kind in ("act", "end") and look.find("object"):
        return objecting("quiet")
    return joining("quiet") if look.find("join") or look.find("leave") else None


def _recap(view: View, ask: Ask | None) -> h.Node:
    """What the last step did, with the die if it rolled one."""
    lines = recall.news_since(view, len(view.steps) - 1)
    if not lines or ask is None or _shown_already(view, ask):
        return None
    rolled = next((event.face for event in view.steps[-1].events if isinstance(event, Rolled)), None)
    items = h.ul(".news", aria_label=_("Just now"))[(h.li(dir="auto")[line] for line in lines)]
    return h.div(".just-now")[die(rolled) if rolled else None, items]


def _shown_already(view: View, ask: Ask) -> bool:
    """Whether this screen or the one before says what the last step did."""
    kind, events = kind_of(ask), view.steps[-1].events
    if kind in ("resource", "value", "conflicts"):  # These list what has been named so far.
        return bool(view.state.listed("conflict" if kind == "conflicts" else kind))
    listed_upkeep = view.states[-2].wants[:1] == (Stage("era"),)
    return kind in ("hostile", "event", "end", "legacy", "ready-made", "boost") or any(
        isinstance(event, CardDrawn) or (listed_upkeep and isinstance(event, UpkeepCounted))
        for event in events
    )


def empire_desk(view: View, look: Look, step: StepScreen, offer: h.Node = None) -> h.Element:
    state, ask = view.state, next(iter(look.waiting), None)
    ending = ask.about if ask and kind_of(ask) == "play-on" else state.ending
    head = [
        banner(*whose_turn(state, ask), _progress(state, ask)),
        None if ending else h.div(".omens")[omen_line(state)],
    ]
    step = replace(step, before=[step.before, _recap(view, ask)])
    tools = [part for part in (offer, _meanwhile(state, look, ask)) if part]
    return desk(head, step, ask, state.turns, tools, {"data-ending": ending})
