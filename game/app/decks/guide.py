"""Each game's columns and effects, folded away under the decks."""

from htpy import Element, code, dd, details, div, dl, dt, h3, p, summary

from game.app.games import GAMES, layouts


def guides() -> Element:
    return div[
        (
            details(".fold", id=f"deck-guide-{layout.game}")[
                summary[f"{GAMES[layout.game].title}’s columns{' and effects' if layout.vocabulary else ''}"],
                p[layout.about],
                dl(".key")[(div[dt[code[column.name]], dd[column.meaning]] for column in layout.columns)],
                bool(layout.vocabulary)
                and [
                    h3["Effects"],
                    p["A part with nothing to act on is skipped. Letter case does not matter."],
                    dl(".key")[(div[dt[code[each.example]], dd[each.meaning]] for each in layout.vocabulary)],
                ],
            ]
            for layout in layouts().values()
        )
    ]
