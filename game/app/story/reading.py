"""The open game's relatives, and its books, which are kept until the game changes."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from htpy import Node, p

from game.app.core.app import App
from game.app.core.open_game import OpenGame
from game.app.games import GAMES
from game.app.sagas import lineage, relatives
from game.chronicle.book import Book
from game.chronicle.editions import in_edition
from game.chronicle.pieces import Edition
from game.language import Language, _, spoken


@dataclass(slots=True)
class _Kept:
    records: int = 0
    language: Language | None = None
    own: Book | None = None
    whole: Book | None = None
    editions: dict[Edition, Book] = field(default_factory=dict)  # of `whole`


_kept: WeakKeyDictionary[OpenGame, _Kept] = WeakKeyDictionary()


def _fresh(open_game: OpenGame) -> _Kept:
    kept, records = _kept.setdefault(open_game, _Kept()), len(open_game.table.lines)
    if kept.records != records or kept.language is not spoken():
        kept.records, kept.language, kept.own, kept.whole = records, spoken(), None, None
        kept.editions.clear()
    return kept


def relatives_of(app: App) -> tuple[relatives.Relative, ...]:
    """Every copy: `relatives.linked` picks those of its saga."""
    open_game = app.game
    if open_game.relatives is None:
        open_game.relatives = relatives.relatives(app.shelf, open_game.table)
    return open_game.relatives


def missing(app: App) -> Node:
    """Says so if the book is shorter than the saga."""
    table, copies = app.game.table, relatives_of(app)
    if len(copies) < len(relatives.family(app.shelf, table)):
        return p(".small-print")[_("A saved game of this saga cannot be read, so it is left out.")]
    first = lineage.saga_of(table, [copy.table for copy in copies])[0]
    if (origin := lineage.origin_of(first)) is None:
        return None
    words = (
        _("The copy of the earlier game on this tablet stops before this one began, or went another way.")
        if any(copy.table.header.id == origin.game for copy in copies)
        else _("This story follows a game that is not on this tablet.")
    )
    cure = (
        _("Restore it from Deleted games, or import its save, to join them again.")
        if app.device.removed()
        else _("Import the save that it came from to join them again.")
    )
    return p(".small-print")[words, " ", cure]


def file_name(app: App, book: Book) -> str:
    """A sequel takes its name from the game before it, so a file of its own says which it is."""
    table = app.game.table
    alone = all(chapter.game == table.header.id for chapter in book.chapters)
    sequel = alone and lineage.origin_of(table)
    if not sequel:
        return book.title
    return _("{title} ({game} sequel)", title=book.title[:40], game=GAMES[table.header.game].title)


def own_book(open_game: OpenGame) -> Book:
    kept = _fresh(open_game)
    kept.own = kept.own or relatives.own_book(open_game.table)
    return kept.own


def whole_book(app: App) -> Book:
    if not (others := [relative.table for relative in relatives_of(app)]):
        return own_book(app.game)
    kept = _fresh(app.game)
    kept.whole = kept.whole or relatives.whole_book(app.game.table, others)
    return kept.whole


def edition_named(name: str | None) -> Edition:
    return "full" if name == "full" else "reading"


def shown_book(app: App, edition: Edition, mending: str = "") -> Book:
    """The saga's book in that edition. The entry whose headline key is `mending` is left whole."""
    whole, editions = whole_book(app), _fresh(app.game).editions
    if mending:
        return in_edition(whole, edition, mending)
    if edition not in editions:
        editions[edition] = in_edition(whole, edition)
    return editions[edition]
