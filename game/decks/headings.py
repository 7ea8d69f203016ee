"""Matches a file's headings, or a JSON entry's keys, to a game's columns."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.decks.layout import Layout, heading_key
from game.decks.problems import quoted
from game.decks.rows import Row
from game.language import N_, _

NO_CARDS = N_("This file has no cards in it. It may be cut off.")
NOT_A_DECK = N_(
    "This does not look like a deck or a list of questions: it has no headings that Regnal knows. "
    "Export a deck to see the columns, and save yours as CSV UTF-8. A list has one question on each line."
)


def positions_of(headings: Sequence[str], layout: Layout[Any], row: Row) -> dict[str, int]:
    """Returns the position of each column among `headings`, and notes doubled or misspelt ones on `row`."""
    spreadsheet = not row.is_entry  # A JSON entry's keys have no column letters.
    names = {heading_key(name): name for name in layout.names}
    positions: dict[str, int] = {}
    extra: dict[str, int] = {}
    for position, key in enumerate(map(heading_key, headings)):
        if key not in names:
            extra[key] = position
        elif positions.setdefault(names[key], position) != position:
            what = _(
                "{column} is here twice, so it is unclear which to read. Remove one.",
                column=quoted(names[key]),
            )
            row.fault(position if spreadsheet else names[key], what)
    for column in layout.columns:
        # "list" and "gift" are one slip from "gist", and may well be the table's own columns.
        if column.name in positions or column.explains:
            continue
        # A misspelt heading is refused, since it would be skipped as an extra column and lose its cells.
        if near := next((key for key in extra if _one_slip_apart(key, heading_key(column.name))), None):
            what = _(
                "{given} is not a heading. Should it be {column}?",
                given=quoted(headings[extra[near]]),
                column=quoted(column.name),
            )
            row.fault(extra[near] if spreadsheet else column.name, what)
        elif spreadsheet and column.required and layout.built_in is None:
            row.fault(column.name, _("There is no column headed {column}.", column=quoted(column.name)))
    return positions


def ignored(headings: Iterable[str], layout: Layout[Any]) -> list[str]:
    """The headings that are not the game's."""
    known = {"", *map(heading_key, layout.names)}
    return [heading for heading in headings if heading_key(heading) not in known]


def _one_slip_apart(typed: str, meant: str) -> bool:
    """Whether they differ by one letter that is added, dropped, changed or moved."""

    def shortened(word: str) -> set[str]:
        return {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))}

    return abs(len(typed) - len(meant)) <= 1 and bool(shortened(typed) & shortened(meant))
