"""A spreadsheet in Story Synth's Shuffled format. Columns go by position, and the first row is skipped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from game.decks import limits, spreadsheet
from game.decks.layout import Cell, heading_key
from game.decks.problems import BadDeck, Problem, quoted
from game.decks.rows import Row, Rows, folded
from game.decks.spreadsheet import SENTENCE_END, Line
from game.language import N_, _, listed
from game.prompts.reading.plain_list import COLUMN_NAMES

COLUMNS = ("deck", "heading", "text", "back")
# Our names for its options.
OPTIONS = {
    "title": "gameTitle",
    "byline": "byline",
    "blurb": "gameBlurb",
    "license": "license",
    "draws": "cardsDrawnPerDeck",
    "last card": "setLastCardLocation",
}
_OURS = {heading_key(theirs): ours for ours, theirs in OPTIONS.items()} | {"licence": "license"}
_BACKS = "reversableCards"  # Story Synth shows backs only with this option
_SETTINGS = ("option", "extension")
_SAMPLED = 60  # rows that settle what a file is
_MOST_SETTINGS = 100
_NAMED = 4
_LEFT_OUT = (
    (N_("pictures ({names})"), re.compile("image|logo|icon")),
    (N_("styles ({names})"), re.compile("style|colou?r|font|css")),
    (N_("other options ({names})"), re.compile("")),
)
# Options, and numbered headings, that only its other formats have.
_FORMAT_OPTIONS = {
    "Phases": "phase|showpastprompt",
    "Generator": "generator|reroll",
    "Hexflower": "hex|fogofwar",
    "Slot Machine": "wheel|slotmachine",
}
_FORMAT_HEADINGS = {
    "Phases": "phase",
    "Secrets": "player|private|secret",
    "Slot Machine": "wheel|reel|slot",
    "Generator": "category",
}


def _key(line: Line) -> str:
    """Its first cell, if that is a number or a kind of setting. "1." numbers a list."""
    key = folded(line.cells[0])
    is_number = key.isascii() and key.isdecimal() and not line.cells[0].strip().endswith(".")
    return key if len(line.cells) > 1 and (is_number or key in _SETTINGS) else ""


def _is_setting(line: Line) -> bool:
    """An option’s name is one word, which tells it from a question that begins “Option, or duty”."""
    return _key(line) in _SETTINGS and bool(re.fullmatch(r"\s*[A-Za-z][\w-]*\s*", line.cells[1]))


def separator_of(text: str, headed: bool) -> str | None:
    """None unless the text is such a spreadsheet. `headed` says that it has another game's headings."""
    sampled = {
        each: list(islice(spreadsheet.lines_of(text, each), _SAMPLED)) for each in spreadsheet.SEPARATORS
    }
    separator = max(sampled, key=lambda each: sum(bool(_key(line)) for line in sampled[each]))
    if not (lines := sampled[separator]):
        return None
    numbers = [int(key) for line in lines if (key := _key(line)).isdecimal()]
    if any(map(_is_setting, lines)):
        return separator
    _refuse_moved_columns(line for each in sampled.values() for line in each)
    if headed:
        return separator if numbers[:1] == [0] else None
    has_header = not _key(lines[0]) and len(lines[0].cells) > 1 and not lines[0].cells[1].startswith(" ")
    has_header &= not COLUMN_NAMES.fullmatch(folded(" ".join(lines[0].cells)))  # of a numbered list
    counts_up = 0 not in numbers and all(before != after for before, after in pairwise(numbers))
    with_a_first_cell = sum(bool(line.cells[0].strip()) for line in lines[1:])
    return separator if 2 * len(numbers) > with_a_first_cell and (has_header or not counts_up) else None


def _refuse_moved_columns(lines: Iterable[Line]) -> None:
    for line in lines:
        names = {heading_key(cell) for cell in line.cells[: limits.COLUMNS]}
        if "option" in names and not names.isdisjoint(_OURS):
            what = _("The columns go by position: a deck’s number or “option”, a heading, a text and a back.")
            raise BadDeck([Problem(what, Row(line.number).name)])


def read(text: str, separator: str) -> Rows:
    lines, rows = spreadsheet.all_lines(text, separator, _MOST_SETTINGS), Rows()
    skipped = _count_headings(lines)
    headings, body = lines[:skipped], [line for line in lines[skipped:] if line.cells[0].strip()]
    header = headings[-1].cells if headings else []
    _refuse_other_formats(header, body)
    if len(headings) > 1:
        rows.remarks.append(_("Rows 1 to {number} were skipped as headings.", number=headings[-1].number))
    elif headings and _key(headings[0]):
        rows.remarks.append(_("The first row is for headings, so it was skipped."))
    unused: list[str] = []
    widgets: list[str] = []
    for line in body:
        key, name = _key(line), "".join(line.cells[1:2]).strip()
        if line.cells == header or line.cells[0].lstrip().startswith("#"):
            continue
        if key == "extension":
            widgets.append(name)
        elif key != "option":
            _add_card(line, max(len(header), len(COLUMNS)), rows)
        elif ours := _OURS.get(heading_key(name)):
            rows.details.append(_option(line, ours))
        elif name != _BACKS:
            unused.append(name)
    if left_out := list(_left_out(unused, widgets)):
        rows.remarks.append(_("Left out: {things}.", things=listed(left_out)))
    if any(_beyond_the_back(line) for line in body if _key(line).isdecimal()):
        rows.remarks.append(_("The columns after the fourth were skipped."))
    return rows


def _count_headings(lines: Sequence[Line]) -> int:
    """The first row, or else a header with titles or blank rows above it."""
    for count, line in enumerate(lines):
        if _key(line):
            return count or int(line.number == 1)
        if sum(bool(cell.strip()) for cell in line.cells) > 1:
            return count + 1
    return len(lines)


def _beyond_the_back(line: Line) -> int:
    return sum(bool(cell.strip()) for cell in line.cells[len(COLUMNS) :])


def _row(line: Line, positions: dict[str, int]) -> Row:
    cells = {name: spreadsheet.unguarded("".join(line.cells[at : at + 1])) for name, at in positions.items()}
    row = Row(line.number, cells=cells, positions=positions)
    spreadsheet.note_unclosed(line, row)
    return row


def _add_card(line: Line, width: int, rows: Rows) -> None:
    row = _row(line, {name: at for at, name in enumerate(COLUMNS)})
    spreadsheet.note_overflow(line, width, row)
    # Typed without quotation marks, the rest of a sentence falls into the next cell.
    for name, following in pairwise(COLUMNS[1:]):
        words, rest = row.raw(name), row.raw(following)
        if re.match(r"\S", words) and not SENTENCE_END.search(words) and re.match(" [a-záéíóú¿]", rest):
            row.fault(name, _("If a cell holds the separator, put it in quotation marks."))
    (rows.others if row.problems else rows.cards).append(row)


def _option(line: Line, name: str) -> Row:
    row = _row(line, {name: 2})
    rest = [cell for cell in line.cells[3:] if cell.strip()]
    # Typed without quotation marks, 3,5,2 is three cells.
    if name == "draws" and all(folded(cell).isdecimal() for cell in rest):
        row.cells[name] = ",".join([row.raw(name), *rest])
    elif rest and rest[0].startswith(" ") and not row.raw(name).startswith(" "):
        spreadsheet.note_overflow(line, 3, row)
    return row


def _left_out(options: Sequence[str], widgets: Sequence[str]) -> Iterator[str]:
    kinds: dict[str, list[str]] = {}
    for name in filter(None, options):
        kinds.setdefault(next(kind for kind, sign in _LEFT_OUT if sign.search(name.lower())), []).append(name)
    for kind, names in (*kinds.items(), (N_("widgets ({names})"), list(filter(None, widgets)))):
        if distinct := list(dict.fromkeys(names)):
            yield _(kind, names=", ".join(map(quoted, distinct[:_NAMED])) + "…" * (len(distinct) > _NAMED))


def _refuse_other_formats(header: Sequence[str], body: Sequence[Line]) -> None:
    options = [heading_key(line.cells[1]) for line in body if _key(line) == "option"]
    cards = [line for line in body if _key(line).isdecimal() and int(_key(line))]
    times = {int(_key(line)) for line in cards}
    found = [name for name, sign in _FORMAT_OPTIONS.items() if any(re.search(sign, each) for each in options)]
    found += [
        name
        for name, sign in _FORMAT_HEADINGS.items()
        if sum(bool(re.match(rf"({sign})\b", folded(cell).replace("_", " "))) for cell in header[1:]) > 1
    ]
    if len(times) > 1 and all(time % 15 == 0 for time in times):
        found.append("Timed")
    only = _("Regnal plays its Shuffled format: a deck’s number, a heading, a text and a back in each row.")
    if found:
        what = _("This looks like Story Synth’s {format} format.", format=found[0])
        raise BadDeck(f"{what} {only}")
    if 2 * sum(_beyond_the_back(line) > 1 for line in cards) > len(cards) and len(header) > len(COLUMNS):
        what = _("This has more columns than a card has, like Story Synth’s Phases, Secrets or Generator.")
        raise BadDeck(f"{what} {only}")


def write(details: dict[str, str], cards: Sequence[Sequence[Cell]]) -> str:
    options = [("option", OPTIONS[name], value, "") for name, value in details.items() if value]
    backs = [("option", _BACKS, "TRUE", "")] * any(card[-1] for card in cards)
    return spreadsheet.write(COLUMNS, [*options, *backs, *cards])
