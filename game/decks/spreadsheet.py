"""Reads and writes CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from game.decks import limits
from game.decks.headings import NOT_A_DECK, ignored, positions_of
from game.decks.layout import Cell, Layout
from game.decks.problems import BadDeck, quoted
from game.decks.rows import Row, Rows
from game.language import _, grouped

SEPARATORS = ",;\t|"
SENTENCE_END = re.compile(r"[?!.…。？！؟][\"”’»)*_\s]*$")
_TITLE_ROWS = 30
# Where Excel splits on semicolons, a cell may also begin after one, and quotes there drop away.
_FORMULA = r"(?='*[=+\-@＝＋－＠])"
_TO_GUARD = re.compile(rf'(^|;[ "]*+){_FORMULA}')
_GUARDED = re.compile(rf"""(^\s*+|;[ "]*+)'{_FORMULA}""")

# Lifts csv's own limit, so that a cell that is too long is reported in its own row and column.
csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES + 1))


@dataclass(frozen=True, slots=True)
class Line:
    number: int  # as a spreadsheet counts rows
    cells: list[str]
    unclosed: int | None  # the first cell whose quotation marks do not pair


def write(names: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    """Writes CSV with a byte-order mark, without which Excel reads UTF-8 as Windows-1252."""
    output = io.StringIO()
    for row in (names, *rows):
        cells = [_guarded(cell) for cell in row]
        # A spreadsheet may be set to split on the other separators too.
        splittable = any(sign in cell for cell in cells for sign in ";|")
        csv.writer(output, quoting=csv.QUOTE_ALL if splittable else csv.QUOTE_MINIMAL).writerow(cells)
    return "\ufeff" + output.getvalue()


def _guarded(cell: Cell) -> str:
    """A cell as text, with an apostrophe before anything that a spreadsheet would run as a formula."""
    return ("yes" if cell else "no") if isinstance(cell, bool) else _TO_GUARD.sub(r"\1'", str(cell))


def unguarded(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell)


def read(text: str, layouts: Sequence[Layout[Any]]) -> tuple[Layout[Any], Rows]:
    layout, separator, header = _find_header(text, layouts)
    heading = Row(header.number)
    positions = positions_of(header.cells, layout, heading)
    rows = Rows(others=[heading], ignored=ignored(header.cells, layout))
    header_fit = layout.fit(header.cells)
    for line in all_lines(text, separator):
        if line.number > header.number and not _is_remark(line, header_fit, layout, positions):
            _add_row(line, len(header.cells), layout, positions, rows)
    rows.absent = {column.name for column in layout.columns if column.name not in positions}
    return layout, rows


def all_lines(text: str, separator: str, spare: int = 1) -> list[Line]:
    """Refuses too many. `spare` is the room for rows that are not cards."""
    lines = list(islice(lines_of(text, separator), limits.ROWS + spare + 1))
    if len(lines) > limits.ROWS + spare:
        raise BadDeck(_("This file has over {most} rows, far more than a deck.", most=limits.ROWS))
    return lines


def likeness(text: str, layouts: Sequence[Layout[Any]]) -> int:
    """The most headings of one game that a row near the top has. A row that is one of its cards has all."""
    most = 0
    for separator in SEPARATORS:
        for line in islice(lines_of(text, separator), _TITLE_ROWS):
            is_sentence = SENTENCE_END.search(line.cells[-1]) and line.cells[-1].startswith(" ")
            for layout in layouts:
                as_card = Row(0, cells=dict(zip(layout.names, line.cells, strict=False)))
                if len(line.cells) > 3 and layout.place_of(as_card):
                    return len(layout.names)
                most = max(most, 0 if is_sentence else layout.fit(filter(None, line.cells)))
    return most


def _find_header(text: str, layouts: Sequence[Layout[Any]]) -> tuple[Layout[Any], str, Line]:
    """Finds the row with the most known headings, which settles both the game and the separator."""
    best, found = 0, None
    for separator in SEPARATORS:
        for line in islice(lines_of(text, separator), _TITLE_ROWS):
            for layout in layouts:
                if (fit := layout.fit(filter(None, line.cells))) > best and fit >= layout.fewest:
                    best, found = fit, (layout, separator, line)
    if found is None:
        raise BadDeck(str(NOT_A_DECK))
    return found


def lines_of(text: str, separator: str) -> Iterator[Line]:
    """The rows that hold anything."""
    lines = io.StringIO(text).readlines()
    at = number = count = 0
    while at < len(lines):
        typed = _as_typed(lines, at, separator)
        number, count = number + 1, count + len(typed)
        if count > limits.CELLS:
            raise BadDeck(
                _("This file has over {most} cells, far more than a deck.", most=grouped(limits.CELLS))
            )
        cells = [_unquoted(cell, separator) for cell in typed]
        unclosed = cells.index(None) if None in cells else None
        # A quotation mark that never closes would swallow the rows below.
        at += 1 + sum(cell.count("\n") for cell in typed[:unclosed])
        filled = [source if cell is None else cell for cell, source in zip(cells, typed, strict=True)]
        if "".join(filled).strip():
            yield Line(number, filled, unclosed)


def _as_typed(lines: list[str], at: int, separator: str) -> list[str]:
    """The row that begins at this line, with its quotation marks: `csv` drops a stray one in silence."""
    padding = {ord(space): " " for space in "\t\xa0" if space != separator}
    rest = (lines[n].translate(padding) for n in range(at, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True)
    cells = next(reader) or [""]
    pieces = iter("".join(lines[at : at + reader.line_num]).removesuffix("\n").split(separator))
    return [separator.join(islice(pieces, cell.count(separator) + 1)) for cell in cells]


def _unquoted(typed: str, separator: str) -> str | None:
    """A cell without its quotation marks, or None if they do not pair."""
    if not typed.lstrip().startswith('"'):
        return typed
    try:
        [[cell]] = csv.reader([typed.strip()], delimiter=separator, strict=True)
    except csv.Error:
        # Copied cells are not quoted, so their words may simply begin with a quotation.
        return None if typed.count('"') % 2 or separator in typed or "\n" in typed else typed
    return cell


def _is_remark(line: Line, header_fit: int, layout: Layout[Any], positions: dict[str, int]) -> bool:
    """Whether a row is a comment, or the header again where two spreadsheets were pasted together."""
    filled = [cell.strip() for cell in line.cells if cell.strip()]
    # Where the words come first, a card's own may begin with the sign.
    comment = filled[0].startswith("# ") and (len(filled) == 1 or positions.get(layout.names[0]) == 0)
    return comment or layout.fit(filled) == header_fit


def note_unclosed(line: Line, row: Row) -> None:
    if line.unclosed is not None:
        what = _(
            "A quotation mark opens here and does not close. Inside a quoted cell, write each one twice."
        )
        row.fault(
            next((name for name, n in row.positions.items() if n == line.unclosed), line.unclosed), what
        )


def note_overflow(line: Line, width: int, row: Row) -> None:
    """Notes words beyond the last column, unless an open quotation mark explains them."""
    beyond = next((n for n in range(width, len(line.cells)) if line.cells[n].strip()), None)
    if beyond is not None and line.unclosed is None:
        advice = _("If a cell holds the separator, put it in quotation marks.")
        what = _("{given} lies beyond the last heading.", given=quoted(line.cells[beyond]))
        row.fault(beyond, f"{what} {advice}")


def _add_row(line: Line, width: int, layout: Layout[Any], positions: dict[str, int], rows: Rows) -> None:
    """Adds a line to `rows`: as a card, or as a row with a problem."""
    row = Row(line.number, positions=positions)
    note_unclosed(line, row)
    note_overflow(line, width, row)
    if not row.problems:
        cells = line.cells + [""] * (width - len(line.cells))  # A spreadsheet may drop a row's last commas.
        row.cells = {name: unguarded(cells[at]) for name, at in positions.items()}
        filled = [cell for cell in row.cells.values() if cell.strip()]
        # In a deck of one or two columns, one cell may well be a card.
        if len(filled) == 1 and len(layout.columns) > 2:
            advice = _("Delete the row, or begin it with “# ” to keep it as a remark.")
            what = _("{given} stands alone, and is not a card.", given=quoted(filled[0]))
            row.fault("", f"{what} {advice}")
        elif not filled:
            return
    (rows.others if row.problems else rows.cards).append(row)
