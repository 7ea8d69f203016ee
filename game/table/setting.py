"""The world that a table plays in: its paper, its names and its examples. It changes no rule."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, zip_longest
from typing import Annotated, Literal, TypeVar, get_args

from game.language import _, capitalised, listed, ngettext
from game.language.jargon import Jargon
from game.table import limits
from game.table.codec import Between, Matching
from game.table.themes import ALL_THEMES, Lines, crosses

T = TypeVar("T")

Paper = Literal["parchment", "stars", "blueprint", "streets"]
PAPERS: tuple[Paper, ...] = get_args(Paper)
Unit = Literal["day", "week", "month", "season", "year"]
UNITS: tuple[Unit, ...] = get_args(Unit)
LONGEST_TURN = 1000
ID = r"[a-z0-9][a-z0-9-]{0,59}"

Row = Mapping[str, str]
Entry = str | Row
# The cells of an idea that touches a theme.
TAGGED = TEXT, THEMES, GENTLE = "text", "themes", "gentle text"
EVERY_LINE: Lines = frozenset(ALL_THEMES)
JARGON = "jargon"  # the key of the words that a game says in place of its own


def text_of(entry: Entry, lines: Lines = EVERY_LINE) -> str:
    """An idea's words for a table with these lines. Blank if it crosses one and has no gentler words."""
    if isinstance(entry, str):
        return entry
    return entry.get(GENTLE if crosses(entry.get(THEMES, ""), lines) else TEXT, "")


@dataclass(frozen=True, slots=True)
class TurnLength:
    length: Annotated[int, Between(1, LONGEST_TURN)] = 10
    unit: Unit = "year"

    def date(self, year: int) -> str:
        """As in "year 30". The code calls a date a year, whatever its unit."""
        match self.unit:
            case "day":
                return _("day {number}", number=year)
            case "week":
                return _("week {number}", number=year)
            case "month":
                return _("month {number}", number=year)
            case "season":
                return _("season {number}", number=year)
            case "year":
                return _("year {number}", number=year)

    def heading(self, year: int) -> str:
        return capitalised(self.date(year))

    def span(self, turns: int = 1) -> str:
        """Of so many turns: "30 years"."""
        return self.duration(turns * self.length)

    def duration(self, units: int) -> str:
        match self.unit:
            case "day":
                return ngettext("{count} day", "{count} days", units)
            case "week":
                return ngettext("{count} week", "{count} weeks", units)
            case "month":
                return ngettext("{count} month", "{count} months", units)
            case "season":
                return ngettext("{count} season", "{count} seasons", units)
            case "year":
                return ngettext("{count} year", "{count} years", units)


def woven(lists: Iterable[Iterable[T]]) -> tuple[T, ...]:
    """The first of each, then the second of each."""
    return tuple(item for item in chain.from_iterable(zip_longest(*lists)) if item is not None)


@dataclass(frozen=True)
class Setting:
    id: str = ""
    name: str = ""
    about: str = ""
    like: str = ""  # the built-in setting that gave whatever its file left out
    emblem: str = "crown"  # a stamp
    paper: Paper = "parchment"
    # What the map offers first.
    brushes: tuple[str, ...] = ()
    stamps: tuple[str, ...] = ()
    sketches: tuple[str, ...] = ()
    capitals: tuple[str, ...] = ()  # stamps, in place of the paper's
    crests: tuple[str, ...] = ()  # the symbols that a people or a dynasty can take
    turn: TurnLength = field(default_factory=TurnLength)
    # By game and key. A game's reworded cards are the rows of its "cards".
    lists: Mapping[tuple[str, str], tuple[Entry, ...]] = field(default_factory=dict, hash=False, repr=False)
    second: "Setting | None" = None  # combined with this one: it adds to the lists, and to nothing else

    @property
    def parts(self) -> tuple["Setting", ...]:
        return (self,) if self.second is None else (self, self.second)

    @property
    def title(self) -> str:
        return listed(part.name for part in self.parts)

    def own(self, game: str, key: str) -> tuple[Entry, ...]:
        """Without the second setting's."""
        return self.lists.get((game, key), ())

    def words(self, game: str, key: str, lines: Lines = EVERY_LINE) -> tuple[str, ...]:
        """Unless it is told the table's lines, it gives nothing that touches any theme."""
        entries = woven(part.own(game, key) for part in self.parts)
        return tuple(dict.fromkeys(text for entry in entries if (text := text_of(entry, lines))))

    @cached_property
    def _tagged(self) -> dict[str, Row]:
        lists = (entries for part in self.parts for entries in part.lists.values())
        rows = (row for entries in lists for row in entries if not isinstance(row, str))
        return {row[TEXT]: row for row in rows if TEXT in row and THEMES in row}

    def within(self, lines: Lines, ideas: Iterable[str]) -> tuple[str, ...]:
        """These ideas, with each of the setting's that crosses a line made gentle or left out."""
        texts = (text_of(self._tagged.get(idea, idea), lines) for idea in ideas)
        return tuple(dict.fromkeys(filter(None, texts)))

    def jargon(self, game: str) -> Jargon:
        return tuple((row["word"], row["ours"]) for row in self.own(game, JARGON) if not isinstance(row, str))

    def rows(self, game: str, key: str) -> tuple[Row, ...]:
        entries = woven(part.own(game, key) for part in self.parts)
        return tuple(entry for entry in entries if not isinstance(entry, str))


NO_SETTING = Setting()

_Id = Annotated[str, Matching(ID)]
_Name = Annotated[str, Between(0, limits.NAME)]
_Rows = tuple[tuple[tuple[_Name, str], ...], ...]


@dataclass(frozen=True, slots=True)
class CarriedList:
    game: _Name
    key: _Name
    words: tuple[str, ...] = ()
    rows: _Rows = ()


@dataclass(frozen=True, slots=True)
class Carried:
    """A setting as a save holds it: what fixes the game's look, and all else that differs from `base`."""

    id: _Id
    paper: Paper
    turn: TurnLength
    base: _Id | None = None  # a built-in setting; None if `id` names it
    name: _Name | None = None
    about: _Name | None = None
    emblem: _Id | None = None
    brushes: tuple[_Id, ...] | None = None
    stamps: tuple[_Id, ...] | None = None
    sketches: tuple[_Id, ...] | None = None
    capitals: tuple[_Id, ...] | None = None
    crests: tuple[_Id, ...] | None = None
    lists: tuple[CarriedList, ...] = ()
    cards: _Rows = ()  # in the first part alone: how this game's deck is reworded


CarriedParts = Annotated[tuple[Carried, ...], Between(1, 2)]
