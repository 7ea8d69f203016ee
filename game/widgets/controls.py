"""Buttons that ask something of the app without making a move."""

import json
from functools import lru_cache

from htpy import Attribute, Element, button

from game.widgets.icon import icon


def does(action: str, /, **fields: str | int) -> dict[str, Attribute]:
    """The attributes that make a button send `action`."""
    attributes: dict[str, Attribute] = {"type": "button", "data-do": action}
    if fields:
        attributes["data-with"] = _as_json(*fields.items())
    return attributes


@lru_cache(maxsize=512)
def _as_json(*fields: tuple[str, str | int]) -> str:
    return json.dumps({name: str(value) for name, value in fields})


def opens(name: str, /, **fields: str | int) -> dict[str, Attribute]:
    """Sets `Look.panel`, and brings the curtain down: a panel is for the whole table.

    The app draws its own panels; any other name is the game's to draw.
    """
    return does("panel", name=name, **fields)


def opens_privately(name: str, /, **fields: str | int) -> dict[str, Attribute]:
    """For a panel of the game's that is the holder's alone."""
    return does("private-panel", name=name, **fields)


def closes() -> dict[str, Attribute]:
    return does("panel")


def icon_button(symbol: str, label: str, action: dict[str, Attribute], disabled: bool = False) -> Element:
    return button(".tool", action, aria_label=label, title=label, disabled=disabled)[icon(symbol)]
