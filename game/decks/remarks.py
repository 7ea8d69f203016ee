"""What a table is told of a deck that was read."""

from collections.abc import Sequence
from typing import TypeVar

from game.decks import partial
from game.decks.layout import Layout
from game.decks.problems import quoted
from game.language import _, ngettext

D = TypeVar("D")
_NAMED = 4


def how_much_changes(layout: Layout[D], deck: D) -> str:
    changed = len({place.card for place in partial.changed_places(layout, deck)})
    return ngettext("It changes {count} card.", "It changes {count} cards.", changed)


def on_partial(rows: int, whole: int, absent: Sequence[str], emptied: Sequence[str]) -> list[str]:
    remarks = []
    if rows < whole:
        remarks.append(
            _(
                "It is a partial deck, with {rows} of the {whole} rows, and the rest stay as Regnal has "
                "them. If you expected a whole deck, the file is cut off.",
                rows=rows,
                whole=whole,
            )
        )
    elif absent:
        remarks.append(
            _("These columns are missing, and stay as Regnal has them: {columns}.", columns=", ".join(absent))
        )
    else:
        remarks.append(_("It is a partial deck, so what it leaves out stays as Regnal has it."))
    cells, more = "; ".join(emptied[:_NAMED]), len(emptied) - _NAMED
    if more > 0:
        remarks.append(
            _("A blank cell empties what the card had: {cells}; and {more} more.", cells=cells, more=more)
        )
    elif emptied:
        remarks.append(_("A blank cell empties what the card had: {cells}.", cells=cells))
    return remarks


def on_ignored(headings: Sequence[str]) -> list[str]:
    named = ", ".join(map(quoted, headings[:_NAMED]))
    return (
        [_("These columns are not Regnal’s, and were skipped: {columns}.", columns=named)] if headings else []
    )


def on_stale(rows: int) -> list[str]:
    said = ngettext(
        "Regnal’s plain words no longer fit {count} rewritten row, and were left out.",
        "Regnal’s plain words no longer fit {count} rewritten rows, and were left out.",
        rows,
    )
    return [said] if rows else []
