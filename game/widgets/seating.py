"""The first screen of every game: the setting, players, table options, lines and veils."""

from dataclasses import dataclass

from htpy import Element, Node, button, details, div, fieldset, input, label, legend, p, span, summary

from game.atlas.stamping.stamps import glyph
from game.language import _
from game.table.asks import Ask
from game.table.fields import Choice, Option, Text
from game.widgets.controls import opens
from game.widgets.forms import ask_form, control, go
from game.widgets.icon import icon

SETTING, SECOND = "setting", "second"
NO_SECOND = "-"  # no setting's id


@dataclass(frozen=True, slots=True)
class SettingOption(Option):
    emblem: str = ""
    paper: str = ""


def _settings(choice: Choice) -> Element:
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


def seating_form(ask: Ask, *extra: Node, shown: tuple[str, ...] = (), onward: str = "") -> Element:
    """`shown` names the options that stand outside the fold, or that `extra` draws if not a Choice."""
    choices = {field.name: field for field in ask.fields if isinstance(field, Choice)}
    setting, second = choices.pop(SETTING, None), choices.pop(SECOND, None)
    folded = [control(choice) for name, choice in choices.items() if name not in shown]
    return ask_form(
        ask,
        setting is not None and _settings(setting),
        second is not None
        and details(".fold", open=second.default != NO_SECOND)[summary[_("Combine two")], _settings(second)],
        control(ask.field("players")),
        div(".seat-names")[(control(field) for field in ask.fields if isinstance(field, Text))],
        [control(choice) for name, choice in choices.items() if name in shown],
        extra,
        bool(folded) and details(".fold")[summary[_("Table options")], folded],
        div(".actions.seated")[
            go(ask, onward or _("Take your seats")),
            button(".quiet", opens("care"))[icon("i-heart-handshake"), _("Lines and veils")],
        ],
        class_="seating",
    )
