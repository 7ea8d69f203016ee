"""Matches a file's headings, or a JSON entry's keys, to a game's columns."""

from collections.abc import Sequence
from typing import Any

from game.decks.layout import Layout, heading_key
from game.decks.problems import quoted
from game.decks.rows import Row

NOT_A_DECK = (
    "This does not look like a deck: it has no headings that Regnal knows. "
    "Export a deck to see the columns, and save yours as CSV UTF-8."
)


def places_of(headings: Sequence[str], layout: Layout[Any], row: Row, whole: bool = True) -> dict[str, int]:
    """Where each column is. `whole` is false for a JSON entry, which may leave out what is blank."""
    names = {heading_key(name): name for name in layout.names}
    places: dict[str, int] = {}
    extra: dict[str, int] = {}
    for place, key in enumerate(map(heading_key, headings)):
        if key not in names:
            extra[key] = place
        elif places.setdefault(names[key], place) != place:
            what = f"{quoted(names[key])} is here twice, so it is unclear which to read. Remove one."
            row.fault(place if whole else names[key], what)
    for column in layout.columns:
        if column.name in places:
            continue
        # An extra column is ignored, so a misspelt one would lose its cells without a word.
        if near := next((key for key in extra if _one_slip_apart(key, heading_key(column.name))), None):
            what = f"{quoted(headings[extra[near]])} is not a heading. Should it be {quoted(column.name)}?"
            row.fault(extra[near] if whole else column.name, what)
        elif whole and column.required:
            row.fault(column.name, f"There is no column headed {quoted(column.name)}.")
    return places


def _one_slip_apart(typed: str, meant: str) -> bool:
    """One letter added, dropped, changed or moved."""

    def shortened(word: str) -> set[str]:
        return {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))}

    return abs(len(typed) - len(meant)) <= 1 and bool(shortened(typed) & shortened(meant))
