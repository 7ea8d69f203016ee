"""A deck's rows, whatever file they came from. Reading a cell notes what is wrong with it and carries on."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from game.decks import limits
from game.decks.problems import BadDeck, Problem, quoted
from game.language import _, grouped
from game.table.codec import UNPRINTABLE

T = TypeVar("T")

_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")
# A no-break space comes with text copied from the web, but French needs one beside some punctuation.
_SPACES = re.compile("(?:[ \t\n\r\v\f\x85\u2028\u2029\ufeff]|(?<!«)\xa0(?![?!:;»]))+")
_NUMBER = re.compile(r"\+?[0-9]{1,9}([.,][0-9]{0,12})?(e[+-]?[0-9]{1,2})?")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)|Err:\d{3}")
# A lost character, or what is left of UTF-8 that was once opened as Windows-1252.
_GARBLED = re.compile("[\ufffd\udc80-\udcff]|â€|Ã[\xa1-\xaa\xac-\xba\xbc-\xbf]")
# A spreadsheet writes TRUE and FALSE in its own language.
_YES = "yes|y|true|t|1|x|✓|✔|☑|ja|oui|si|sí|sì|sim|wahr|vrai|verdadero|verdadeiro|vero|waar"
_NO = "|no|n|false|f|0|-|–|—|☐|nein|nee|non|não|falsch|faux|falso|onwaar"
YES_OR_NO = dict.fromkeys(_YES.split("|"), True) | dict.fromkeys(_NO.split("|"), False)


def folded(cell: str) -> str:
    """A keyword without its letter case and stray spaces, and 7 for 07, 7.0 or 7E+00."""
    # Normalising takes quadratic time on a long run of accents, and no keyword is this long.
    short = " ".join(_UNSEEN.sub("", cell).split())[: limits.TEXT]
    plain = unicodedata.normalize("NFKC", short).casefold()
    word = " ".join(plain.split()).removeprefix("'").removesuffix(".")
    if _NUMBER.fullmatch(word) and (number := float(word.replace(",", "."))).is_integer():
        return str(int(number))
    return word


def tidied(cell: str) -> str:
    """Words on one line with single spaces, since a card wraps its own lines."""
    text = _SPACES.sub(" ", cell).strip()
    return unicodedata.normalize("NFC", text) if len(text) <= limits.TEXT else text


def text_problem(text: str, longest: int) -> str:
    """Why these words cannot be used, or blank if they can."""
    if _GARBLED.search(text):
        # Translators: keep “CSV UTF-8” as it is. Said of a setting, it loses its “CSV”.
        return _("Some letters here are garbled. Retype them, and save as CSV UTF-8.")
    if found := UNPRINTABLE.search(text):
        return _("This holds a character that is not text ({code}).", code=f"U+{ord(found[0]):04X}")
    if _SPREADSHEET_ERROR.fullmatch(text):
        return _("{given} is a formula’s error. Type the words after an apostrophe.", given=quoted(text))
    if len(text) > longest:
        return _(
            "This has {size} characters, and {most} is the most.",
            size=grouped(len(text)),
            most=grouped(longest),
        )
    return ""


def _letters(index: int) -> str:
    """A column's name in a spreadsheet: A to Z, then AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class Place(NamedTuple):
    """Where a row belongs in its deck."""

    card: str  # as a message names it
    side: str = ""  # which of the card's rows; blank where the row does not say


@dataclass
class Row:
    number: int
    is_entry: bool = False  # of JSON, which has no rows
    cells: dict[str, str] = field(default_factory=dict)
    positions: Mapping[str, int] = field(default_factory=dict)  # of each column, in a spreadsheet
    problems: dict[str, Problem] = field(default_factory=dict)  # the first in each column
    label: str = ""  # names it, where it is neither a row nor an entry

    @property
    def name(self) -> str:
        if self.label:
            return self.label
        if self.is_entry:
            return _("Entry {number}", number=self.number)
        return _("Row {number}", number=self.number)

    def fault(self, column: str | int, what: str) -> None:
        """Notes a problem. `column` is a heading, the position of a column with none, or blank."""
        shown = column
        if isinstance(column, int):
            shown = _("column {letter}", letter=_letters(column))
        elif column in self.positions:
            shown = _("column {letter} ({heading})", letter=_letters(self.positions[column]), heading=column)
        self.problems.setdefault(str(column), Problem(what, f"{self.name}, {shown}" if shown else self.name))

    def left_to_right(self) -> list[Problem]:
        return sorted(self.problems.values(), key=lambda problem: problem.where if self.positions else "")

    def raw(self, column: str) -> str:
        return self.cells.get(column, "")

    def text(self, column: str, longest: int, required: bool = False) -> str:
        """Reads a cell of words, and notes what is wrong with it."""
        text = tidied(self.raw(column))
        if problem := text_problem(text, longest):
            self.fault(column, problem)
        elif required and not folded(text):
            self.fault(column, _("This is empty, and a card needs it."))
        return text

    def paragraphs(self, column: str, longest: int) -> str:
        """Reads a cell that keeps its lines and their indents, and notes what is wrong with it."""
        lines = self.raw(column).strip().splitlines()
        text = "\n".join((" " * (len(line) - len(line.lstrip())) + tidied(line)).rstrip() for line in lines)
        if problem := text_problem(text, longest):
            self.fault(column, problem)
        return text

    def keyword(self, column: str, spellings: Mapping[str, T], expected: str) -> T | None:
        word = folded(self.raw(column))
        if word and word not in spellings:
            self.fault(
                column,
                _(
                    "{given} is not understood. Write {expected}.",
                    given=quoted(self.raw(column)),
                    expected=expected,
                ),
            )
        elif word not in spellings:
            self.fault(column, _("This is empty. Write {expected}.", expected=expected))
        return spellings.get(word)


@dataclass
class Rows:
    cards: list[Row] = field(default_factory=list)
    others: list[Row] = field(default_factory=list)  # the headings, and rows too broken to read
    problems: list[Problem] = field(default_factory=list)  # of the deck as a whole
    absent: set[str] = field(default_factory=set)  # columns that the file lacks altogether
    ignored: list[str] = field(default_factory=list)  # headings that are not the game's
    details: list[Row] = field(default_factory=list)  # of a whole game, such as its title
    remarks: list[str] = field(default_factory=list)  # what the table is told was left out

    def found(self) -> list[Problem]:
        """Every problem, from the top row down."""
        # A missing column is reported once, not in every row.
        for row in self.cards:
            for column in self.absent:
                row.problems.pop(column, None)
        in_order = sorted(self.details + self.cards + self.others, key=lambda row: row.number)
        return [problem for row in in_order for problem in row.left_to_right()] + self.problems

    def check(self) -> None:
        """Raises BadDeck if any problem was noted."""
        if found := self.found():
            raise BadDeck(found)
