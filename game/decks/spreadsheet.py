"""Reads and writes CSV.

The standard library's reader either drops a stray quotation mark in silence or stops at the first,
without saying in which cell, so cells are split here.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from game.decks import limits
from game.decks.headings import FEWEST, NOT_A_DECK, places_of
from game.decks.layout import Cell, Layout
from game.decks.problems import BadDeck, quoted
from game.decks.rows import Row, Rows

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
# Where Excel splits on semicolons, a cell may also begin after one, and quotes there drop away.
_FORMULA = r"(?='*[=+\-@＝＋－＠])"
_TO_GUARD = re.compile(rf'(^|;[ "]*+){_FORMULA}')
_GUARDED = re.compile(rf"""(^\s*+|;[ "]*+)'{_FORMULA}""")


@dataclass(frozen=True, slots=True)
class _Line:
    number: int  # as a spreadsheet counts rows
    cells: list[str]
    unclosed: int | None  # the first cell whose quotation marks do not pair


def write(names: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    """Without the byte-order mark, Excel reads UTF-8 as Windows-1252."""
    return "\ufeff" + "".join(",".join(map(_written, row)) + "\r\n" for row in (names, *rows))


def _written(cell: Cell) -> str:
    text = ("yes" if cell else "no") if isinstance(cell, bool) else _TO_GUARD.sub(r"\1'", str(cell))
    return '"' + text.replace('"', '""') + '"' if re.search('[,;|"]', text) else text


def read(text: str, layouts: Sequence[Layout[Any]]) -> tuple[Layout[Any], Rows]:
    text = re.sub(r'\A"?sep=."?[,;\t]*\n', "", text, flags=re.IGNORECASE)
    layout, separator, header = _find_header(text, layouts)
    heading = Row(header.number)
    places = places_of(header.cells, layout, heading)
    rows = Rows(others=[heading])
    for count, line in enumerate(_lines(text, separator)):
        if count > limits.ROWS:
            raise BadDeck(f"This file has over {limits.ROWS} rows, far more than a deck.")
        if line.number > header.number and not _is_remark(line, header, layout, places):
            _take(line, len(header.cells), places, rows)
    rows.absent = {column.name for column in layout.columns if column.name not in places}
    return layout, rows


def _find_header(text: str, layouts: Sequence[Layout[Any]]) -> tuple[Layout[Any], str, _Line]:
    """The header settles both the game and the separator, so neither is guessed from the cards' words."""
    best, found = FEWEST - 1, None
    for separator in _SEPARATORS:
        for line in islice(_lines(text, separator), _TITLE_ROWS):
            for layout in layouts:
                if (fit := layout.fit(filter(None, line.cells))) > best:
                    best, found = fit, (layout, separator, line)
    if found is None:
        raise BadDeck(NOT_A_DECK)
    return found


def _lines(text: str, separator: str) -> Iterator[_Line]:
    """The rows that hold anything."""
    stop = re.escape(separator) + r"\n"
    pad = r"[ \xa0]*+" if separator == "\t" else r"[ \t\xa0]*+"
    cell = re.compile(rf'(?:{pad}"((?:[^"]++|"")*+)"{pad}|([^{stop}]*+))([{stop}]|\Z)')
    number, unclosed = 1, None
    cells: list[str] = []
    for count, found in enumerate(cell.finditer(text)):
        if count > limits.CELLS:
            raise BadDeck(f"This file has over {limits.CELLS:,} cells, far more than a deck.")
        wrapped, bare, end = found.groups()
        if unclosed is None and bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
            unclosed = len(cells)
        cells.append(bare if wrapped is None else wrapped.replace('""', '"'))
        if end != separator:
            if "".join(cells).strip():
                yield _Line(number, cells, unclosed)
            number, cells, unclosed = number + 1, [], None


def _is_remark(line: _Line, header: _Line, layout: Layout[Any], places: dict[str, int]) -> bool:
    """A comment, or the header again where two sheets were pasted together."""
    filled = [cell.strip() for cell in line.cells if cell.strip()]
    # Where the words come first, a card's own may begin with the sign.
    comment = filled[0].startswith("# ") and (len(filled) == 1 or places.get(layout.names[0]) == 0)
    return comment or layout.fit(filled) == layout.fit(header.cells)


def _take(line: _Line, width: int, places: dict[str, int], rows: Rows) -> None:
    row = Row(line.number, places=places)
    beyond = next((n for n in range(width, len(line.cells)) if line.cells[n].strip()), None)
    if line.unclosed is not None:
        what = "A quotation mark opens here and does not close. Inside a quoted cell, write each one twice."
        row.fault(next((name for name, n in places.items() if n == line.unclosed), line.unclosed), what)
    elif beyond is not None:
        advice = "If a cell holds the separator, put it in quotation marks."
        row.fault(beyond, f"{quoted(line.cells[beyond])} lies beyond the last heading. {advice}")
    else:
        row.cells = {
            n: _GUARDED.sub(r"\1", line.cells[at]) for n, at in places.items() if at < len(line.cells)
        }
        filled = [cell for cell in row.cells.values() if cell.strip()]
        if len(filled) == 1:
            advice = "Delete the row, or begin it with “# ” to keep it as a remark."
            row.fault("", f"{quoted(filled[0])} stands alone, and is not a card. {advice}")
        elif not filled:
            return
    (rows.others if row.problems else rows.cards).append(row)
