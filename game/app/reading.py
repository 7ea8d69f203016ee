"""The open game's relatives, and its books, which are kept until the game changes."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from htpy import Node, p

from game.app import kin, lineage
from game.app.games import GAMES
from game.app.sitting import Sitting
from game.app.tablet import Tablet
from game.chronicle.book import Book


@dataclass(slots=True)
class _Kept:
    records: int = 0
    own: Book | None = None
    whole: Book | None = None


_kept: WeakKeyDictionary[Sitting, _Kept] = WeakKeyDictionary()


def _fresh(sitting: Sitting) -> _Kept:
    kept, records = _kept.setdefault(sitting, _Kept()), len(sitting.table.lines)
    if kept.records != records:
        kept.records, kept.own, kept.whole = records, None, None
    return kept


def relatives(tablet: Tablet) -> tuple[kin.Relative, ...]:
    """Every copy: `kin.linked` picks those of its saga."""
    sitting = tablet.game
    if sitting.relatives is None:
        sitting.relatives = kin.relatives(tablet.shelf, sitting.table)
    return sitting.relatives


def missing(tablet: Tablet) -> Node:
    """Says so if the book is shorter than the saga."""
    table, copies = tablet.game.table, relatives(tablet)
    if len(copies) < len(kin.family(tablet.shelf, table)):
        return p(".small-print")["A saved game of this saga cannot be read, so it is left out."]
    first = lineage.saga_of(table, [copy.table for copy in copies])[0]
    if (origin := lineage.origin_of(first)) is None:
        return None
    words = (
        "The copy of the earlier game on this tablet stops before this one began, or went another way."
        if any(copy.table.header.id == origin.game for copy in copies)
        else "This story follows a game that is not on this tablet."
    )
    return p(".small-print")[words, " Import the save that it came from to join them again."]


def file_name(tablet: Tablet, book: Book) -> str:
    """A sequel takes its name from the game before it, so a file of its own says which it is."""
    table = tablet.game.table
    alone = all(chapter.game == table.header.id for chapter in book.chapters)
    sequel = alone and lineage.origin_of(table)
    return f"{book.title[:40]} ({GAMES[table.header.game].title} sequel)" if sequel else book.title


def own_book(sitting: Sitting) -> Book:
    kept = _fresh(sitting)
    kept.own = kept.own or kin.own_book(sitting.table)
    return kept.own


def whole_book(tablet: Tablet) -> Book:
    if not (others := [relative.table for relative in relatives(tablet)]):
        return own_book(tablet.game)
    kept = _fresh(tablet.game)
    kept.whole = kept.whole or kin.whole_book(tablet.game.table, others)
    return kept.whole
