"""Each game's columns and effects, folded away under the decks."""

from typing import Any

from htpy import Element, code, dd, details, div, dl, dt, h3, p, summary

from game.app.games import GAMES, layouts
from game.decks.layout import Layout
from game.language import _


def _heading(layout: Layout[Any]) -> str:
    game = GAMES[layout.game].title
    if layout.vocabulary:
        return _("{game}’s columns and effects", game=game)
    return _("{game}’s columns", game=game)


def guides() -> Element:
    return div[
        (
            details(".fold", id=f"deck-guide-{layout.game}")[
                summary[_heading(layout)],
                p[layout.about],
                dl(".key")[(div[dt[code[column.name]], dd[column.meaning]] for column in layout.columns)],
                bool(layout.vocabulary)
                and [
                    h3[_("Effects")],
                    p[_("A part with nothing to act on is skipped. Letter case does not matter.")],
                    dl(".key")[(div[dt[code[each.example]], dd[each.meaning]] for each in layout.vocabulary)],
                ],
            ]
            for layout in layouts().values()
        )
    ]
