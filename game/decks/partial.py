"""A deck that holds only the cards and columns that differ, and what any deck changes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from game.decks.layout import Cell, Layout
from game.decks.problems import BadDeck, Problem, quoted
from game.decks.rows import Place, Row, Rows
from game.language import ENGLISH, N_, _, either, speaking, spoken

D = TypeVar("D")
Cells = dict[str, Cell]

_NOT_LETTERS = re.compile(r"[\W_]+")


def by_place(layout: Layout[D], deck: D) -> dict[Place, Cells]:
    """The cells of each of a deck's rows."""
    rows = (dict(zip(layout.names, cells, strict=True)) for cells in layout.cells_of(deck))
    return {place: cells for cells in rows if (place := layout.place_of(as_row(cells)))}


def as_row(cells: Mapping[str, Cell]) -> Row:
    return Row(0, cells={name: str(cell) for name, cell in cells.items()})


def is_whole(layout: Layout[Any], rows: Rows) -> bool:
    """Whether the rows hold every card and required column, and so take nothing from Regnal's deck."""
    if layout.built_in is None:
        return True
    if any(column.required and column.name in rows.absent for column in layout.columns):
        return False
    needed = {column.name for column in layout.columns if column.needed}
    held = {
        place.card for row in rows.cards if needed <= row.cells.keys() and (place := layout.place_of(row))
    }
    return held == {place.card for place in by_place(layout, layout.built_in())}


def lay_over(layout: Layout[D], rows: Rows, deck: D) -> list[str]:
    """Fills `rows` out from `deck`. Returns the blank cells that empty something that `deck` had."""
    if lacking := [c.name for c in layout.columns if c.key and c.needed and c.name in rows.absent]:
        what = N_("There is no column headed {column}, which says what card a row is.")
        raise BadDeck([*rows.found(), *(Problem(_(what, column=quoted(name))) for name in lacking)])
    if all(column.key or column.name in rows.absent for column in layout.columns):
        others = ", ".join(column.name for column in layout.columns if not column.key)
        raise BadDeck(
            [
                *rows.found(),
                Problem(_("No column here changes a card. Add one of these: {columns}.", columns=others)),
            ]
        )
    under = {place: as_row(cells) for place, cells in by_place(layout, deck).items()}
    covered: set[Place] = set()
    emptied: list[str] = []
    for row in rows.cards:
        if (place := _covered(layout, row, under)) in under:
            covered.add(place)
            emptied += _fill(layout, row, under[place])
    rows.cards += [row for place, row in under.items() if place not in covered]
    rows.absent = set()
    return emptied


def _covered(layout: Layout[Any], row: Row, under: Mapping[Place, Row]) -> Place | None:
    """The place in `under` that a row replaces. A row may leave out its side if its card has only one."""
    place = layout.place_of(row)
    if place is None or place.side:
        return place
    sides = [each for each in under if each.card == place.card]
    if len(sides) > 1:
        column = next(column.name for column in layout.columns if column.key and not column.needed)
        which = either(each.side for each in sides)
        row.fault(
            column,
            _(
                "The {card} has more than one {column}. Write {sides}.",
                card=place.card,
                column=column,
                sides=which,
            ),
        )
    return sides[0]


def _fill(layout: Layout[Any], row: Row, under: Row) -> Iterator[str]:
    """Gives `row` the cells that it lacks, and yields where a blank in it empties a cell."""
    given, row.cells = row.cells, under.cells | row.cells
    for column in layout.columns:
        name = column.name
        if column.explains:
            if name not in given and not same_words(row.raw(column.explains), under.raw(column.explains)):
                row.cells[name] = ""
        elif not column.key and not row.raw(name).strip() and under.raw(name) not in ("", "False"):
            if column.needed:
                row.fault(
                    name, _("This is empty, and a card needs it. Fill it in, or delete the whole column.")
                )
            yield f"{row.name}, {name}"


def letters_of(words: str) -> str:
    return _NOT_LETTERS.sub("", words).casefold()


def same_words(one: str, other: str) -> bool:
    """Whether two texts are equal, apart from punctuation and letter case."""
    return letters_of(one) == letters_of(other)


def built_in_rows(layout: Layout[Any]) -> list[Cells]:
    """Regnal's cards in English and in the tablet's language, since a deck may be in either."""
    assert layout.built_in
    rows: list[Cells] = []
    for language in dict.fromkeys((ENGLISH, spoken())):
        with speaking(language):
            rows += by_place(layout, layout.built_in()).values()
    return rows


def match_explanations(layout: Layout[Any], rows: Rows) -> int:
    """Gives Regnal's gists to the rows with Regnal's texts, and takes them from any other.

    Returns how many rows lost one.
    """
    if layout.built_in is None:
        return 0
    built_in, stale = built_in_rows(layout), set()
    for name, of in ((column.name, column.explains) for column in layout.columns if column.explains):
        fitting = {letters_of(str(cells[of])): str(cells[name]) for cells in built_in}
        regnals = set(map(letters_of, fitting.values()))
        for index, row in enumerate(rows.cards):
            given = row.raw(name)
            if not given.strip() or letters_of(given) in regnals:
                row.cells[name] = fitting.get(letters_of(row.raw(of)), "")
                if given.strip() and not row.cells[name]:
                    stale.add(index)
    return len(stale)


def changed_places(layout: Layout[D], deck: D) -> list[Place]:
    """The rows that differ from Regnal's, or that only one of the two has."""
    if layout.built_in is None:
        return []
    ours, regnals = by_place(layout, deck), by_place(layout, layout.built_in())
    return [place for place in regnals | ours if ours.get(place) != regnals.get(place)]
