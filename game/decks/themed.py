"""The columns that tag a card by theme and give it gentler words, and what a file without them gets."""

import csv
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from game.decks.layout import Column, Layout
from game.decks.limits import TEXT
from game.decks.partial import built_in_rows, letters_of
from game.decks.problems import quoted
from game.decks.rows import Row, Rows, folded
from game.language import N_, _
from game.table.themes import ALL_THEMES, as_cell, tags_in

THEMES = "themes"
COLUMNS = (
    Column(
        THEMES,
        # Translators: the themes are keywords, which stay in English.
        N_("Any of war, killing, persecution, cruelty, disease, death, disaster, horror and vice."),
        required=False,
    ),
    Column("gentle title", N_("The title when one of its themes is a line."), required=False),
    Column("gentle text", N_("The text when one of its themes is a line."), required=False),
)


def themes_of(row: Row) -> str:
    """Reads the `themes` cell, and notes a word in it that is no theme."""
    tags = tags_in(folded(row.text(THEMES, TEXT)))
    if unknown := next((tag for tag in tags if tag not in ALL_THEMES), None):
        what = _(
            "{given} is not a theme. Write any of these: {themes}.",
            given=quoted(unknown),
            themes=", ".join(ALL_THEMES),
        )
        row.fault(THEMES, what)
    return as_cell(tags)


def skip_own_notes(rows: Rows) -> None:
    """Skips a whole deck's `themes` column that names no theme: it holds the table's own notes."""
    tags = {tag for row in rows.cards for tag in tags_in(folded(row.raw(THEMES)))}
    if tags and tags.isdisjoint(ALL_THEMES) and "gentle text" in rows.absent:
        rows.ignored.append(THEMES)
        for row in rows.cards:
            row.cells.pop(THEMES, None)


@cache
def titles_of(title: str) -> tuple[str, ...]:
    """A built-in card's title and, if it is tagged, those that it had in translations made before tags.

    They are listed apart from the translations because a page holds only the language that it speaks.
    """
    return (title, *(row["translated"] for row in _translated_titles() if row["title"] == title))


@cache
def _translated_titles() -> list[dict[str, str]]:
    text = (files("game.decks") / "translated_titles.csv").read_text("utf-8")
    return list(csv.DictReader(text.splitlines()))


def inherited(layout: Layout[Any], rows: Rows) -> Iterator[tuple[Row, dict[str, str]]]:
    """The cells that each row leaves out and takes from the built-in card whose words it has kept.

    That is the card's text, or its title in the same place.
    """
    names = [name for name in layout.names if name == THEMES or name.startswith("gentle ")]
    lacking = [row for row in rows.cards if "text" in row.cells and not row.cells.keys() >= set(names)]
    if layout.built_in is None or not lacking:
        return
    regnals = [Row(0, cells={k: str(cell) for k, cell in cells.items()}) for cells in built_in_rows(layout)]
    by_text = {letters_of(each.raw("text")): each for each in regnals}
    by_title = {
        (layout.place_of(each), letters_of(title)): each
        for each in regnals
        for title in titles_of(each.raw("title"))
    }
    for row in lacking:
        same_text = by_text.get(letters_of(row.raw("text")))
        source = same_text or by_title.get((layout.place_of(row), letters_of(row.raw("title"))))
        if source:
            yield row, {name: source.raw(name) for name in names if name not in row.cells}
