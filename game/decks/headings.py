"""Matches a file's headings, or a JSON entry's keys, to a game's columns."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.decks.layout import Layout, heading_key
from game.decks.problems import quoted
from game.decks.rows import Row
from game.language import N_, _

NO_CARDS = N_("This file has no cards in it. It may be cut off.")
NOT_A_DECK = N_(
    "This does not look like a deck: it has no headings that Regnal knows. "
    "Export a deck to see the columns, and save yours as CSV UTF-8."
)


def places_of(headings: Sequence[str], layout: Layout[Any], row: Row, sheet: bool = True) -> dict[str, int]:
    """Where each column is. `sheet` is false for a JSON entry, whose keys have no column letters."""
    names = {heading_key(name): name for name in layout.names}
    places: dict[str, int] = {}
    extra: dict[str, int] = {}
    for place, key in enumerate(map(heading_key, headings)):
        if key not in names:
            extra[key] = place
        elif places.setdefault(names[key], place) != place:
            what = _(
                "{column} is here twice, so it is unclear which to read. Remove one.",
                column=quoted(names[key]),
            )
            row.fault(place if sheet else names[key], what)
    for column in layout.columns:
        # Release 1 had no gists, and took a deck with a column of its own called "list" or "gift".
        if column.name in places or column.explains:
            continue
        # An extra column is ignored, so a misspelt one would lose its cells without a word.
        if near := next((key for key in extra if _one_slip_apart(key, heading_key(column.name))), None):
            what = _(
                "{given} is not a heading. Should it be {column}?",
                given=quoted(headings[extra[near]]),
                column=quoted(column.name),
            )
            row.fault(extra[near] if sheet else column.name, what)
        elif sheet and column.required and layout.built_in is None:
            row.fault(column.name, _("There is no column headed {column}.", column=quoted(column.name)))
    return places


def ignored(headings: Iterable[str], layout: Layout[Any]) -> list[str]:
    known = {"", *map(heading_key, layout.names)}
    return [heading for heading in headings if heading_key(heading) not in known]


def _one_slip_apart(typed: str, meant: str) -> bool:
    """One letter added, dropped, changed or moved."""

    def shortened(word: str) -> set[str]:
        return {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))}

    return abs(len(typed) - len(meant)) <= 1 and bool(shortened(typed) & shortened(meant))
