"""The first screen of every game: the setting, players, table options, lines and veils."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from htpy import (
    Attribute,
    Element,
    Node,
    button,
    details,
    div,
    fieldset,
    input,
    label,
    legend,
    p,
    small,
    span,
    strong,
    summary,
)

from game.atlas.stamping.stamps import glyph
from game.language import _
from game.table.asks import Ask
from game.table.fields import Choice, Field, Option, Text
from game.table.words import Words
from game.widgets.care import care_buttons
from game.widgets.forms import ask_form, control, go
from game.widgets.icon import icon

SETTING, SECOND = "setting", "second"
NO_SECOND = "-"  # no setting's id


@dataclass(frozen=True, slots=True)
class SettingOption(Option):
    emblem: str = ""
    paper: str = ""


@dataclass(frozen=True, slots=True)
class Way:
    """A way to play, which sets every table option in one tap."""

    about: str
    changes: tuple[tuple[str, str], ...]  # the options that differ from the book's, by name and value


def setting_tiles(choice: Choice) -> Element:
    """The line about a setting shows while it is ticked."""

    def tile(option: SettingOption) -> Element:
        ticked = option.value == choice.default
        return div(".setting-tile")[
            label(".option", data_swatch=option.paper or None)[
                input(type="radio", name=choice.name, value=option.value, checked=ticked),
                glyph(option.emblem) if option.emblem else icon("i-ban"),
                span(dir="auto")[option.label],
            ],
            bool(option.detail) and p(".about", dir="auto")[option.detail],
        ]

    options = (option for option in choice.options if isinstance(option, SettingOption))
    return fieldset(".field.setting-choice")[legend[choice.label], div(".setting-tiles")[map(tile, options)]]


def ticking(ask: Ask, values: Mapping[str, str]) -> Ask:
    """The ask with these values ticked, where it offers them."""

    def ticked(field: Field) -> Field:
        if isinstance(field, Choice) and any(each.value == values.get(field.name) for each in field.options):
            return replace(field, default=values[field.name])
        return field

    return replace(ask, fields=tuple(map(ticked, ask.fields)))


def ticks(values: Mapping[str, str]) -> dict[str, Attribute]:
    """The attributes that make a button tick these options: see assets/scripts/page/ticks.js."""
    return {"type": "button", "data-ticks": json.dumps(values)}


def usual_ways(quick: Way, recommended: Way, by_the_book: str) -> dict[str, Way]:
    """The three ways to play, by their names. `by_the_book` describes a game with no option changed."""
    return {
        _("A quick game"): quick,
        _("Recommended"): recommended,
        _("By the book"): Way(by_the_book, ()),
    }


def _values(way: Way, options: Sequence[Choice]) -> dict[str, str]:
    return {option.name: option.options[0].value for option in options} | dict(way.changes)


def _ways(ways: Mapping[str, Way], options: Sequence[Choice], in_force: str | None) -> Element:
    return fieldset(".field.ways-to-play")[
        legend[_("How will you play?")],
        div(".options")[
            (
                button(".option", ticks(_values(way, options)), aria_pressed=str(name == in_force).lower())[
                    span(".words")[strong[name], " ", small[way.about]]
                ]
                for name, way in ways.items()
            )
        ],
    ]


def seating_form(
    ask: Ask, *extra: Node, told: Words | None = None, ways: Mapping[str, Way] | None = None, onward: str = ""
) -> Element:
    """The table options are folded, unless there are `ways` and what is ticked is none of them."""
    choices = {field.name: field for field in ask.fields if isinstance(field, Choice)}
    setting, second = choices.pop(SETTING, None), choices.pop(SECOND, None)
    options, ticked = list(choices.values()), {name: choice.default for name, choice in choices.items()}
    in_force = next((name for name, way in (ways or {}).items() if _values(way, options) == ticked), None)
    return ask_form(
        ask,
        control(ask.field("players")),
        div(".seat-names")[(control(field) for field in ask.fields if isinstance(field, Text))],
        setting is not None and setting_tiles(setting),
        _ways(ways, options, in_force) if ways else None,
        div(".seating-folds")[
            extra,
            second is not None
            and details(".fold", open=second.default != NO_SECOND)[
                summary[_("Combine two settings")], setting_tiles(second)
            ],
            bool(options)
            and details(".fold", open=bool(ways) and in_force is None)[
                summary[_("Table options")], map(control, options)
            ],
        ],
        div(".actions.seated")[
            go(ask, onward or _("Take your seats")),
            care_buttons(told),
        ],
        class_="seating",
    )
