"""What a game says about its deck's file: the columns, and how rows become cards and back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Generic, TypeVar

from game.decks import limits
from game.decks.rows import Place, Row, Rows, folded

D = TypeVar("D")
Cell = str | int | bool


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    meaning: str
    required: bool = True  # a whole deck must have this column
    needed: bool = False  # no cell of it may be blank
    key: bool = False  # it says which card a row is
    explains: str = ""  # the column that it puts in plain words; rewriting that one clears this
    long: bool = False  # it may hold several lines


@dataclass(frozen=True, slots=True)
class Phrase:
    """An example from a game's vocabulary of effects."""

    example: str
    meaning: str


@dataclass(frozen=True)
class WholeGame(Generic[D]):
    """What a layout adds when each of its decks is a game in itself, with a title and an author."""

    details: tuple[Column, ...]  # what its file says besides the cards; among them are `title` and `byline`
    details_of: Callable[[D], dict[str, str]]
    # Reads a text that is not JSON, or gives None. It is told how many of another game's headings that has.
    read: Callable[[str, int], Rows | None]
    write: Callable[[D], str]  # as CSV
    summary: Callable[[D], str]  # a sentence on what it holds
    plain: Callable[[str], str]  # a cell or a detail on one line, without its markup


@dataclass(frozen=True)
class Layout(Generic[D]):
    game: str
    about: str
    columns: tuple[Column, ...]
    # Reports to the rows whatever is wrong, and calls `rows.check()` before it builds anything.
    deck_of: Callable[[Rows], D]
    cells_of: Callable[[D], Iterable[tuple[Cell, ...]]]
    vocabulary: tuple[Phrase, ...] = ()
    # With these two, a file may hold only what differs from the built-in deck.
    built_in: Callable[[], D] | None = None
    place_of: Callable[[Row], Place | None] = lambda row: None
    whole: WholeGame[D] | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def fewest(self) -> int:
        """How many of its headings a row needs to count as the header."""
        return min(3, sum(column.required for column in self.columns)) or 1

    @cached_property
    def _heading_keys(self) -> frozenset[str]:
        return frozenset(map(heading_key, self.names))

    def fit(self, headings: Iterable[str]) -> int:
        """How many of these headings are this game's."""
        return len(self._heading_keys.intersection(map(heading_key, islice(headings, limits.COLUMNS))))


def heading_key(heading: str) -> str:
    """Folds a heading for comparison: "Looks back", "looks_back" and "looksBack" are one. So are plurals."""
    return "".join(filter(str.isalnum, folded(heading[:80]))).removesuffix("s")
