"""One question a line, as pasted from a note or a PDF. It is one shuffled deck."""

import re
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from game.decks import limits
from game.decks.problems import BadDeck
from game.decks.rows import Row, Rows, folded, tidied
from game.decks.spreadsheet import SENTENCE_END
from game.language import _

_BULLET = r"[-*+–—>](?:\s+\[[ xX]\])?\s|o\t|[•·◦▪▫‣⁃●○■□☐➢►→\uf0a7\uf0b7]"
_NUMBER = r"(?:[Q#(\[])?[0-9]{1,3}\\?[.)\]．、]{1,2}-?(?![0-9])|\(?[a-zA-Z]\)\s"
_MARK = re.compile(rf"(?:{_BULLET}|{_NUMBER})\s*")
# These may be a question's own first word, so they count only where the whole list counts up with them.
_BARE_NUMBER = re.compile(r"[Q#]?([0-9]{1,3})(?:\s*[-–—:,;|]\s*|\s+)(?=\S)|([a-zA-Z])\.\s+")
_RULE = re.compile(r"[-=_*~\s]*")
_COLUMN_NAME = re.compile(r"(?:question|prompt|pregunta)s?:?")
# In a sentence a space follows a comma.
_SEPARATOR = re.compile(r"[,;](?=[^\s\d”’»]|\d+[,;])(?!\"\s)|(?<=\D)[,;](?=\d)|\t|\|")
_CODE = re.compile(r"^[<\[{]|\s=\s|=[\"']|[{};]$")


@dataclass
class _Item:
    number: int  # of its line
    text: str
    spaced: bool  # a blank line comes before it
    marked: bool = False  # it had a number or a bullet

    @property
    def ends(self) -> bool:
        return bool(SENTENCE_END.search(self.text))


def read(text: str) -> Rows | None:
    """None if the text is a table, or is not sentences."""
    items, rows = _unmarked(_items(text)), Rows()
    if not items or _is_a_table(items):
        return None
    if _has_a_title(items):
        title = items.pop(0)
        if not _COLUMN_NAME.fullmatch(folded(title.text)):
            rows.details.append(_row(title, title=title.text.strip("#: ")))
    if sections := [item for item in items if re.match(r"#+ ", item.text)]:
        items = [item for item in items if not re.match(r"#+ ", item.text)]
        rows.remarks.append(_("Lines that begin with # were skipped: {count}.", count=len(sections)))
    if not _are_questions(items := _unwrapped(items)):
        return None
    if len(items) > limits.ROWS:
        what = _("This list has {size} questions, and {most} is the most.", size=len(items), most=limits.ROWS)
        raise BadDeck(what)
    rows.cards = [_row(item, deck="1", text=item.text) for item in items]
    return rows


def _row(item: _Item, /, **cells: str) -> Row:
    return Row(item.number, cells=cells, label=_("Line {number}", number=item.number))


def _items(text: str) -> list[_Item]:
    # A spreadsheet of one column pads its rows with separators, and quotes the cells that hold one.
    lines = [line.strip() for line in re.split("[\n\v\f\u2028\u2029]", text)]
    if all(line[-1] in ",;" for line in lines if line):
        lines = [line.rstrip(",;") for line in lines]
    all_quoted = all(line.startswith('"') for line in lines if line)
    items = []
    for number, (before, line) in enumerate(pairwise(["", *lines]), 1):
        quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', line)
        if quoted and (all_quoted or re.search('[,;"]', quoted[1])):
            line = quoted[1].replace('""', '"').strip()
        if not _RULE.fullmatch(line.strip(",;")):
            items.append(_Item(number, line, spaced=not before))
    return items


def _unmarked(items: list[_Item]) -> list[_Item]:
    bare = [(item, found) for item in items if (found := _BARE_NUMBER.match(item.text))]
    counts = [int(found[1] or ord(found[2].lower()) - ord("a") + 1) for _item, found in bare]
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    if 2 * len(bare) > len(items) and 2 * steps >= len(bare):
        for item, found in bare:
            item.text, item.marked = item.text[found.end() :], True
    for item in items:
        if not item.marked and (mark := _MARK.match(item.text)):
            item.text, item.marked = item.text[mark.end() :], True
    return [item for item in items if item.text]


def _is_a_table(items: list[_Item]) -> bool:
    separators = [len(_SEPARATOR.findall(item.text)) for item in items]
    least = 3 if items[0].ends else 1  # A header is no sentence.
    return sum(count >= least for count in separators) >= 0.8 * len(items)


def _has_a_title(items: list[_Item]) -> bool:
    """The first line is a title only if it stands apart from the rest."""
    first, rest = items[0], items[1:]
    if not rest or first.marked or len(first.text) > 80:
        return False
    if re.match("#+ ", first.text) or _COLUMN_NAME.fullmatch(folded(first.text)):
        return True
    runs_on = rest[0].text[0].islower() and not (rest[0].marked or rest[0].spaced)
    set_apart = rest[0].spaced and len(rest) > 1 and not any(item.spaced for item in rest[1:])
    finished = all(item.ends for item in rest)
    return not (first.ends or runs_on) and (
        rest[0].marked or first.text.endswith(":") or (set_apart and finished)
    )


def _unwrapped(items: list[_Item]) -> list[_Item]:
    """Joins the lines into which a page broke one question."""
    whole: list[_Item] = []
    numbered = sum(item.marked for item in items) > 1 and items[0].marked
    for item, after in zip_longest(items, items[1:]):
        last = whole[-1] if whole and not (item.marked or item.spaced) else None
        goes_on = last and item.text[0].islower() and not last.ends and not last.text[0].islower()
        closes = item.ends or (after is not None and after.text[0].islower())
        if last and ((numbered and (not last.ends or (after and after.marked))) or (goes_on and closes)):
            last.text += f" {item.text}"
        else:
            whole.append(item)
    return whole


def _are_questions(items: list[_Item]) -> bool:
    def reads_as_one(item: _Item) -> bool:
        words = len(re.findall(r"[^\W\d_]+", tidied(item.text[: limits.TEXT])))
        return bool(words) and (item.ends or item.marked or (words > 2 and not _CODE.search(item.text)))

    if len(items) == 1:
        return items[0].text.endswith(("?", "？", "؟"))
    return 3 * sum(map(reads_as_one, items)) >= 2 * len(items) > 0
