"""An ask as a form. A screen may take every control as it comes, or dress some of them itself."""

import re
from collections.abc import Mapping, Sequence

from htpy import (
    Element,
    Node,
    button,
    details,
    div,
    fieldset,
    form,
    input,
    label,
    legend,
    optgroup,
    option,
    select,
    small,
    span,
    summary,
    textarea,
)

from game.language import _
from game.table.asks import Ask
from game.table.fields import Choice, Choices, Field, Number, Option, Place, Text
from game.widgets.icon import icon
from game.widgets.voice import voice

MOST_PIPS = 8  # a wider range of numbers is typed or stepped, not tapped
SUGGESTIONS_SHOWN = 4


def element_id(kind: str, key: str) -> str:
    return f"{kind}-" + re.sub(r"[^\w-]", "_", key)


def ask_form(ask: Ask, *content: Node, class_: str = "") -> Element:
    """What is typed or ticked in it survives a redraw, and on a public screen a reload."""
    return form(
        class_=["ask", class_],
        id=element_id("ask", ask.key),
        data_do="move",
        data_draft=ask.key,
        autocomplete="off",
    )[input(type="hidden", name="ask", value=ask.id), content]


def self_saving(action: str, which: Mapping[str, str], *content: Node) -> Element:
    """Sends `action` whenever a field is changed and left. Until then its draft outlasts a reload."""
    hidden = (input(type="hidden", name=name, value=value) for name, value in which.items())
    return form(".ask", id=action, data_do=action, data_draft=action, data_autosave=True, autocomplete="off")[
        hidden, content
    ]


def drop_down(field: Choice, groups: Mapping[str, Sequence[Option]] | None = None) -> Element:
    def listed(options: Sequence[Option]) -> Node:
        return [
            option(value=each.value, selected=each.value == field.default)[each.label] for each in options
        ]

    grouped = (optgroup(label=heading)[listed(options)] for heading, options in (groups or {}).items())
    return div(".field.text")[
        label[span(".label")[field.label], select(name=field.name)[listed(field.options), grouped]]
    ]


def whole_form(ask: Ask, words: str) -> Element:
    return ask_form(ask, [control(field) for field in ask.fields], go(ask, words))


def go(ask: Ask, words: Node, class_: str = "primary", **answer: str | int) -> Element:
    """Submits the form, with at most one answer of its own: `go(ask, "Wealth", stat="wealth")`."""
    name, value = next(iter(answer.items()), (None, None))
    return button(
        class_=class_,
        type="submit",
        name=name,
        value=None if value is None else str(value),
        data_move=not ask.optional,
    )[words]


def one_tap(ask: Ask, field: Choice | Number) -> Element:
    """Each answer as a button that also submits the form."""
    kind = "pips" if isinstance(field, Number) else "options"
    return div(class_=kind, role="group", aria_label=field.label)[
        (go(ask, _words(option), "option", **{field.name: option.value}) for option in _options(field))
    ]


def control(field: Field) -> Node:
    match field:
        case Choice():
            return _ticks(field, "radio", (field.default,), "options")
        case Choices():
            return _ticks(field, "checkbox", field.default, "options")
        case Number() if field.high - field.low < MOST_PIPS:
            return _ticks(field, "radio", (str(field.default),), "pips")
        case Number():
            return stepper(field)
        case Text():
            return text_field(field)
        case Place():
            spot = str(field.default)
            marker = input(type="hidden", name=field.name, value=spot, data_spot=True, data_label=field.label)
            offered = input(type="hidden", name=field.offered, value=spot, data_offered=True)
            return [marker, field.roams and offered]


def stepper(field: Number) -> Element:
    def nudge(by: int, symbol: str, words: str) -> Element:
        return button(".tool", type="button", data_nudge=by, aria_label=words)[icon(symbol)]

    start = max(field.low, min(0, field.high)) if field.default is None else field.default
    bounds = {"min": str(field.low), "max": str(field.high), "value": str(start)}
    return div(".field.stepper")[
        span(".label")[field.label],
        nudge(-1, "i-minus", _("Less: {label}", label=field.label)),
        input(bounds, type="number", name=field.name, required=True, aria_label=field.label),
        nudge(1, "i-plus", _("More: {label}", label=field.label)),
    ]


def text_field(field: Text, on_request: bool = False, spoken: bool = True) -> Element:
    """A tap on a suggestion fills the field. `on_request` keeps them back until they are asked for."""
    shared = {
        "name": field.name,
        "dir": "auto",
        "data-moment": field.moment or None,
        "placeholder": field.placeholder or field.fallback or None,
        "required": field.required and not field.fallback,
    }
    box = (
        textarea(shared, rows=3)[field.value] if field.long else input(shared, type="text", value=field.value)
    )
    return div(".field.text")[
        label[span(".label")[field.label], box],
        spoken and bool(field.moment) and voice(field.moment),
        bool(field.suggestions) and _suggestions(field, 0 if on_request else SUGGESTIONS_SHOWN),
    ]


def say_or_write(field: Text) -> Element:
    """For a table that came to talk: the microphone is in view, and the box is folded away."""
    return div(".say-or-write")[
        voice(field.moment, _("Say it in a sentence or two")),
        details(".fold.writing", open=bool(field.value))[
            summary[icon("i-feather"), _("Or write it down")], text_field(field, spoken=False)
        ],
    ]


def _suggestions(field: Text, shown: int) -> Element:
    more = len(field.suggestions) > shown
    return div(".suggestions", role="group", aria_label=_("Suggestions: {label}", label=field.label))[
        (
            button(".chip", type="button", data_suggest=True, hidden=n >= shown)[words]
            for n, words in enumerate(field.suggestions)
        ),
        more
        and button(".chip.more", type="button", data_more=SUGGESTIONS_SHOWN)[
            icon("i-sparkles"), _("More ideas") if shown else _("Ideas")
        ],
    ]


def _options(field: Choice | Choices | Number) -> tuple[Option, ...]:
    if isinstance(field, Number):
        return tuple(Option(str(n), str(n)) for n in range(field.low, field.high + 1))
    return field.options


def _words(option: Option) -> Node:
    return span(".words")[span(dir="auto")[option.label], option.detail and small(dir="auto")[option.detail]]


def _ticks(field: Choice | Choices | Number, kind: str, ticked: tuple[str | None, ...], look: str) -> Element:
    def tick(option: Option) -> Element:
        on = option.value in ticked
        box = input(type=kind, name=field.name, value=option.value, checked=on, required=kind == "radio")
        return label(".option")[box, _words(option)]

    return fieldset(".field")[legend[field.label], div(class_=look)[map(tick, _options(field))]]
