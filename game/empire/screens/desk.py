"""Fills the shared desk for Empire: the speaker, the turn's progress, the recap and the optional moves."""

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
from game.empire.view import View
from game.language import _, pgettext
from game.table.asks import Ask
from game.widgets.controls import opens
from game.widgets.desk import StepScreen, banner, desk
from game.widgets.dice import die
from game.widgets.icon import icon


def speaker(state: State, ask: Ask | None) -> str:
    if ask is None:
        return _("The end")
    if ask.seat is None:
        return _("Everyone") if len(state.seats) > 1 else state.names[state.seat]
    name = state.names[ask.seat]
    return (
        _("{player} tells", player=name) if kind_of(ask) == "outcome" else _("{player}’s turn", player=name)
    )


def _progress(state: State, ask: Ask | None) -> h.Node:
    if ask and not state.founded:
        step = ask.about if kind_of(ask) == "roll" else ask.kind
        if step not in ORDER:
            return None
        words = _("Worldbuilding: step {step} of {steps}", step=ORDER.index(step) + 1, steps=len(ORDER))
        return h.p(".founding-step")[words]
    if ask is None or ask.seat is None:
        return None
    if state.turn is None or kind_of(ask) == "era":
        now = 0
    elif Stage("prompt") in state.wants or Stage("prompt-settled") in state.wants:
        now = 1
    else:
        now = 2 if Stage("heirs") in state.wants else 4 if kind_of(ask) == "end" else 3
    parts = (
        pgettext("part of a turn", "Draw"),
        pgettext("part of a turn", "Prompt"),
        pgettext("part of a turn", "Count down"),
        pgettext("part of a turn", "Act"),
        pgettext("part of a turn", "End"),
    )
    return h.ol(".progress", aria_label=_("The turn"))[
        (h.li(aria_current=n == now and "step")[part] for n, part in enumerate(parts))
    ]


def _meanwhile(state: State, look: Look) -> h.Node:
    def tool(symbol: str, words: str, panel: str) -> h.Element:
        return h.button(".quiet", opens(panel))[icon(symbol), words]

    tools = [
        look.find("object") and tool("i-hand", pgettext("verb", "Object"), "object"),
        state.turn and state.armies_in_play and tool("i-swords", _("Armies"), "works"),
        (look.find("join") or look.find("leave")) and tool("i-users", _("Join or leave"), "seats"),
        look.find("conclude") and not state.turn and tool("i-book-check", _("Conclude"), "conclude"),
    ]
    return [each for each in tools if isinstance(each, h.Element)]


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
    return kind in ("hostile", "event", "end", "legacy") or any(
        isinstance(event, CardDrawn) or (listed_upkeep and isinstance(event, UpkeepCounted))
        for event in events
    )


def empire_desk(view: View, look: Look, step: StepScreen) -> h.Element:
    state, ask = view.state, next(iter(look.waiting), None)
    ending = ask.about if ask and kind_of(ask) == "play-on" else state.ending
    head = [
        banner(speaker(state, ask), ask.seat if ask else None, _progress(state, ask)),
        None if ending else h.div(".omens")[omen_line(state)],
    ]
    step = replace(step, before=[step.before, _recap(view, ask)])
    return desk(head, step, ask, state.turns, _meanwhile(state, look), {"data-ending": ending})
