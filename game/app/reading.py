"""The open game's relatives, and its books, which are kept until the game changes."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from game.app import kin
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
    sitting = tablet.game
    if sitting.relatives is None:
        sitting.relatives = kin.relatives(tablet.shelf, sitting.table)
    return sitting.relatives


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
