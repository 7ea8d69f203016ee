"""The desk beside the map: whose turn it is, the step in hand, and what anyone may do meanwhile."""

import htpy as h

from game.box.screen import Look
from game.empire.asks.kinds import kind_of
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.screens.founding import ORDER
from game.empire.screens.glance import omen_line
from game.empire.screens.step import ScrollingForm, StepScreen
from game.language import _, pgettext
from game.table.asks import Ask
from game.table.fields import Place
from game.widgets.controls import opens
from game.widgets.dice import die
from game.widgets.forms import ask_form
from game.widgets.icon import icon

COLOURS = 6


def speaker(state: State, ask: Ask | None) -> str:
    if ask is None or ask.seat is None:
        return (
            _("The end")
            if ask is None
            else _("Everyone")
            if len(state.seats) > 1
            else state.names[state.seat]
        )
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


def _banner(state: State, ask: Ask | None) -> h.Element:
    seat = ask.seat if ask else None
    colour = None if seat is None else seat % COLOURS
    return h.div(".banner", id=f"banner-{seat}", data_seat=None if colour is None else str(colour))[
        h.p(".speaker", dir="auto")[speaker(state, ask)], _progress(state, ask)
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
    shown = [each for each in tools if isinstance(each, h.Element)]
    return bool(shown) and h.div(".meanwhile")[shown]


def _needs_the_map(ask: Ask) -> bool:
    return kind_of(ask) == "terrain" or any(isinstance(field, Place) for field in ask.fields)


def news_list(lines: list[str], rolled: int | None) -> h.Node:
    items = h.ul(".news", aria_label=_("Just now"))[(h.li(dir="auto")[line] for line in lines)]
    return bool(lines) and h.div(".just-now")[die(rolled) if rolled else None, items]


def desk(state: State, look: Look, step: StepScreen, news: h.Node) -> h.Element:
    ask = next(iter(look.waiting), None)
    # A new id for each step, so that the page makes a new node and starts it scrolled to the top.
    node = f"step-{state.turns}-{ask.kind}-{ask.seat}" if ask else "step-over"
    form = step.content if isinstance(step.content, ScrollingForm) else None
    title = h.h1("#step-title", tabindex="-1", data_focus=True, dir="auto")[step.title]
    body: h.Node = [
        h.div(".step", id=node, data_step_kind=ask.kind if ask else "over")[
            h.div(".reading")[
                step.before,
                step.recap and news,
                h.div(".title")[
                    h.div(".emblem")[step.emblem] if step.emblem else None,
                    h.div[h.p(".over", dir="auto")[step.over] if step.over else None, title],
                ],
                step.lead,
                step.hint,
            ],
            h.div(".answering")[
                step.content.fields if isinstance(step.content, ScrollingForm) else step.content
            ],
        ],
        h.div(".foot")[h.div(".onward")[form.onward] if form else None, _meanwhile(state, look)],
    ]
    ending = ask.about if ask and kind_of(ask) == "play-on" else state.ending
    looks = {"grand": step.grand, "needs-map": ask is not None and _needs_the_map(ask)}
    return h.section("#desk", class_=["desk", looks], data_ending=ending, aria_labelledby="step-title")[
        _banner(state, ask),
        None if ending else h.div(".omens")[omen_line(state)],
        ask_form(ask, body, class_="leaf") if ask and form else h.div(".leaf")[body],
    ]
