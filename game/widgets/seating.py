"""The first screen of every game: players, table options, lines and veils."""

from htpy import Element, Node, button, details, div, summary

from game.table.asks import Ask
from game.table.fields import Choice, Text
from game.widgets.controls import opens
from game.widgets.forms import ask_form, control, go
from game.widgets.icon import icon


def seating_form(ask: Ask, *extra: Node, shown: tuple[str, ...] = ()) -> Element:
    """`shown` names the options that stand outside the fold, or that `extra` draws if not a Choice."""
    choices = [field for field in ask.fields if isinstance(field, Choice)]
    folded = [control(choice) for choice in choices if choice.name not in shown]
    return ask_form(
        ask,
        control(ask.field("players")),
        div(".seat-names")[(control(field) for field in ask.fields if isinstance(field, Text))],
        [control(choice) for choice in choices if choice.name in shown],
        extra,
        bool(folded) and details(".fold")[summary["Table options"], folded],
        div(".actions")[
            go(ask, "Take your seats"),
            button(".quiet", opens("care"))[icon("i-heart-handshake"), "Lines and veils"],
        ],
        class_="seating",
    )
