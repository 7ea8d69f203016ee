"""Words that are saved as they are left, and that play never waits for."""

from collections.abc import Mapping

from htpy import Element, form

from game.language import N_
from game.table.fields import Text
from game.widgets.forms import element_id, text_field

HEADLINE = N_("What will history remember?")


def telling(key: str, label: str, told: Mapping[str, str], long: bool = False) -> Element:
    """This is a form, so it cannot stand inside another."""
    return form(".telling", id=element_id("tell", key), data_do="keep-typed", data_autosave=True)[
        text_field(Text("text", label, value=told.get(key, ""), long=long, moment=key)),
    ]


def headline(key: str, told: Mapping[str, str]) -> Element:
    return telling(key, HEADLINE, told)
