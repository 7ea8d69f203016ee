"""The desk: the panel beside a game's map, which shows whose turn it is and the step to answer.

assets/styles/shared/desk.css lays out the page for any Screen whose mood has the word DESK_LAYOUT.
An element with the class `glance` goes above the map.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h

from game.table.asks import Ask
from game.table.fields import Place
from game.widgets.forms import ask_form

DESK_LAYOUT = "desk"
SEAT_COLOURS = 6


@dataclass(frozen=True, slots=True)
class ScrollingForm:
    """A form whose fields scroll while the buttons that send it stay at the foot of the desk."""

    fields: h.Node
    onward: h.Node


@dataclass(frozen=True, slots=True)
class StepScreen:
    """What the desk shows for one step."""

    title: str
    content: ScrollingForm | h.Node  # what the players answer
    hint: h.Node = None
    emblem: h.Node = None  # stands beside the title
    over: h.Node = None  # a line above the title
    lead: h.Node = None  # what to read before answering
    before: h.Node = None  # comes first, such as what the last step did
    grand: bool = False  # an occasion for the whole table, in larger type
    telling: bool = False  # somebody is speaking, so the desk is for the listeners
    drawn_on_map: bool = False  # the answer is a drawing, so a phone shows the map first


def banner(speaker: str, seat: int | None, progress: h.Node = None) -> h.Element:
    """Says who acts, in that seat's colour. With no seat, it is the whole table's."""
    colour = None if seat is None else str(seat % SEAT_COLOURS)
    return h.div(".banner", id=f"banner-{seat}", data_seat=colour)[
        h.p(".speaker", dir="auto")[speaker], progress
    ]


def desk(
    head: h.Node,
    step: StepScreen,
    ask: Ask | None,
    turn: int,
    tools: h.Node = None,
    attributes: Mapping[str, h.Attribute] | None = None,
) -> h.Element:
    """`head` begins with a `banner`. `ask` is None once the game is over. `tools` stay at the foot."""
    form = step.content if isinstance(step.content, ScrollingForm) else None
    answering = step.content.fields if isinstance(step.content, ScrollingForm) else step.content
    # Each step has its own id, so that the page makes a new node and starts it scrolled to the top.
    node = f"step-{turn}-{ask.kind}-{ask.seat}" if ask else "step-over"
    body: h.Node = [
        h.div(".step", id=node, data_step_kind=ask.kind if ask else "over")[
            _reading(step), h.div(".answering")[answering]
        ],
        h.div(".foot")[
            h.div(".onward")[form.onward] if form and form.onward else None,
            bool(tools) and h.div(".meanwhile")[tools],
        ],
    ]
    has_marker = ask is not None and any(isinstance(field, Place) for field in ask.fields)
    classes = {"grand": step.grand, "listening": step.telling}
    return h.div(class_=["desk-place turns", {"needs-map": step.drawn_on_map or has_marker}])[
        h.section("#desk", attributes or {}, class_=["desk", classes], aria_labelledby="step-title")[
            head, ask_form(ask, body, class_="leaf") if ask and form else h.div(".leaf")[body]
        ]
    ]


def _reading(step: StepScreen) -> h.Element:
    title = h.h1("#step-title", tabindex="-1", data_focus=True, dir="auto")[step.title]
    return h.div(".reading")[
        step.before,
        h.div(".title")[
            h.div(".emblem")[step.emblem] if step.emblem else None,
            h.div[h.p(".over", dir="auto")[step.over] if step.over else None, title],
        ],
        step.lead,
        step.hint,
    ]
