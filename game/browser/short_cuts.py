"""Puts quick_html.py in htpy's place, or leaves htpy alone if the two do not agree.

Outside the page nothing calls this, so the tests still meet all of htpy's checks.
"""

from functools import cache

from htpy import a, br, div, fragment
from markupsafe import Markup

_AWKWARD = "<&>\"'"


def _proof() -> str:
    values: list[str | int | None] = [_AWKWARD, Markup("&amp;"), "", 1, True, False, None]
    links = (a({"title": value}, class_=[_AWKWARD, None, "on"], data_for=value) for value in values)
    return str(fragment[div("#one.two")[values, links, br]]) + str(div[_AWKWARD])


@cache
def take_short_cuts() -> bool:
    usual = _proof()
    replaced = []
    try:
        from game.browser.quick_html import SHORT_CUTS

        for owner, name, short_cut in SHORT_CUTS:
            replaced.append((owner, name, getattr(owner, name)))
            setattr(owner, name, short_cut)
        taken = _proof() == usual
    except Exception:
        taken = False
    for owner, name, original in () if taken else replaced:
        setattr(owner, name, original)
    return taken
