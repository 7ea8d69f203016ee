"""The two buttons by which a table keeps things out of its story."""

from htpy import Element, Node, button

from game.language import _
from game.table.themes import ALL_THEMES, ticked
from game.table.words import Words
from game.widgets.controls import does, opens
from game.widgets.icon import icon


def children_button(told: Words) -> Element:
    """Ticks every theme and turns on plain words. While all are ticked, it undoes both."""
    pressed = len(ticked(told)) == len(ALL_THEMES)
    action = does("with-children", on="" if pressed else "yes")
    return button(".quiet.with-children", action, aria_pressed=str(pressed).lower())[
        icon("i-check" if pressed else "i-baby"), _("With children")
    ]


def care_buttons(told: Words | None) -> Node:
    """A game whose cards carry no themes gives no words, and has only the second."""
    return [
        told is not None and children_button(told),
        button(".quiet", opens("care"))[icon("i-heart-handshake"), _("Lines and veils")],
    ]
