"""The tabs that join a table's own cards, worlds and games behind one door."""

from htpy import Element, button, nav

from game.language import _, pgettext
from game.widgets.controls import opens


def tabs(shown: str) -> Element:
    """`shown` is the name of the open panel."""
    panels = {
        "decks": pgettext("tab", "Cards"),
        "worlds": pgettext("tab", "Worlds"),
        "own-games": pgettext("tab", "Games"),
    }
    return nav(".story-tabs.workshop-tabs", aria_label=_("Your own cards and worlds"))[
        (
            button(opens(name), aria_current="page" if name == shown else None)[words]
            for name, words in panels.items()
        )
    ]
