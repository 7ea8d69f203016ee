"""What a table is told of a deck that was read."""

from collections.abc import Sequence
from typing import TypeVar

from game.decks import partial
from game.decks.layout import Layout
from game.decks.problems import quoted
from game.table.counting import counted

D = TypeVar("D")
_NAMED = 4


def how_much_changes(layout: Layout[D], deck: D) -> str:
    changed = len({place.card for place in partial.changed_places(layout, deck)})
    return f"It changes {counted(changed, 'card')}."


def on_partial(rows: int, whole: int, absent: Sequence[str], emptied: Sequence[str]) -> list[str]:
    remarks = []
    if rows < whole:
        remarks.append(
            f"It is a partial deck, with {rows} of the {whole} rows, and the rest stay as Regnal has them. "
            "If you expected a whole deck, the file is cut off."
        )
    elif absent:
        remarks.append(f"These columns are missing, and stay as Regnal has them: {', '.join(absent)}.")
    else:
        remarks.append("It is a partial deck, so what it leaves out stays as Regnal has it.")
    if emptied:
        more = f"; and {len(emptied) - _NAMED} more" if len(emptied) > _NAMED else ""
        remarks.append(f"A blank cell empties what the card had: {'; '.join(emptied[:_NAMED])}{more}.")
    return remarks


def on_ignored(headings: Sequence[str]) -> list[str]:
    named = ", ".join(map(quoted, headings[:_NAMED]))
    return [f"These columns are not Regnal’s, and were skipped: {named}."] if headings else []


def on_stale(rows: int) -> list[str]:
    said = f"Regnal’s plain words no longer fit {counted(rows, 'rewritten row')}, and were left out."
    return [said] if rows else []
