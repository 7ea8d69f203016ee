"""Decks as a spreadsheet would hold and save them."""

import csv
import io

import pytest

from game.app.decks.own_decks import layout_of, read_deck
from game.app.games import rules_of
from game.decks import files
from game.decks.problems import BadDeck


def clean(game):
    return rules_of(game).built_in_deck()


def exported(game, format_):
    return files.write(layout_of(game), clean(game), format_)


def grid_of(game):
    return list(csv.reader(io.StringIO(exported(game, "csv").removeprefix("\ufeff"))))


def changed(grid, row, **cells):
    """`row` counts from 1, as a spreadsheet does."""
    edited = [cells.get(name, cell) for name, cell in zip(grid[0], grid[row - 1], strict=True)]
    return [*grid[: row - 1], edited, *grid[row:]]


def as_csv(grid, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(grid)
    return text.getvalue().encode(encoding)


def problems(data):
    with pytest.raises(BadDeck) as caught:
        read_deck(data)
    return caught.value.problems


def in_old_encoding(words, encoding):
    """A deck of plain ASCII but for the text of row 4."""
    grid = [[cell.encode("ascii", "ignore").decode() for cell in row] for row in grid_of("dynasty")]
    return as_csv(changed(grid, 4, text=words), encoding)


def uploaded(tester, action, **files):
    """Several files at once, as the page sends them. None is one that it could not open."""
    sizes = ["unread" if data is None else str(len(data)) for data in files.values()]
    return tester.send(action, {"name": list(files), "size": sizes}, b"".join(filter(None, files.values())))
