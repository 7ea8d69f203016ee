"""Games that follow one another: where they lie on the shelf, and the one book that they make."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from types import NoneType

from game.app.games import GAMES, box_of
from game.app.sagas import lineage
from game.app.saves.shelf import Shelf, title_of
from game.chronicle.binding import attributed, followed_by, signed, spliced
from game.chronicle.book import Book, Life
from game.chronicle.choices import Choices
from game.chronicle.lives import with_one_life_each
from game.language import N_, _
from game.table.refusal import Refusal
from game.table.table import AnyTable

SAMPLE = "sample"  # begins a sample's header id; the tablet's own ids are hexadecimal
# Translators: tells apart the games of a saga, as in "second Empire". A numeral will do.
_BY_PLACE = (
    N_("first {game}"),
    N_("second {game}"),
    N_("third {game}"),
    N_("fourth {game}"),
    N_("fifth {game}"),
    N_("sixth {game}"),
    N_("seventh {game}"),
    N_("eighth {game}"),
    N_("ninth {game}"),
    N_("tenth {game}"),
)


@dataclass(frozen=True, slots=True)
class Relative:
    slot: str
    table: AnyTable


def family(shelf: Shelf, table: AnyTable) -> list[str]:
    """The slots of every copy of every other game that ids join to this one, in an order that never changes.

    assets/scripts/saga/family.js finds the same for an export without Python.
    """
    listings = shelf.listings()
    origin = lineage.origin_of(table)
    links = [{table.header.id, origin.game if origin else ""}]
    links += [{listing.id, listing.follows} for listing in listings.values()]
    ids = {table.header.id}
    while more := {each for link in links if link & ids for each in link if each} - ids:
        ids |= more
    ids.remove(table.header.id)
    return sorted(slot for slot, listing in listings.items() if listing.id in ids)


def relatives(shelf: Shelf, table: AnyTable) -> tuple[Relative, ...]:
    """Those of its family that can be read."""
    found, slots = [], family(shelf, table)
    shelf.need(slots)
    for slot in slots:
        with suppress(Refusal):
            found.append(Relative(slot, shelf.load(slot)))
    return tuple(found)


def linked(table: AnyTable, copies: Sequence[Relative]) -> list[Relative]:
    """The one copy of each other game of its saga. A damaged or deleted game breaks the chain."""
    by_table = {relative.table: relative for relative in copies}
    return [by_table[other] for other in lineage.saga_of(table, list(by_table)) if other is not table]


def own_book(table: AnyTable, earlier: Sequence[Life] = ()) -> Book:
    """`earlier` is the lives of its saga that may go on in this game."""
    written = replace(box_of(table.header.game).book(table), choices=Choices.of(table.told), over=table.over)
    book = signed(written, table.header.id, earlier)
    # The shelf's title says that a sample is one; its book has a page on which to say so.
    sample = table.header.id.startswith(SAMPLE)
    return replace(
        book,
        title=book.title if sample and book.title else title_of(table, book.title),
        sample=sample,
        setting=table.setting,
        has_map=book.has_map and table.rules.change_type is not NoneType,
    )


def whole_book(table: AnyTable, others: Sequence[AnyTable] = ()) -> Book:
    """Of `table` and those of `others` that are linked to it. What is still open is `table`'s own."""
    saga = lineage.saga_of(table, others)
    books: dict[AnyTable, Book] = {}  # in the order they are told
    volumes = [saga[0]]  # each is told to its end, with its interludes, before the next begins

    follows: dict[AnyTable, AnyTable] = {}

    def bound(game: AnyTable) -> Book:
        book = books[game] = own_book(game, _living_on(game, follows.get(game), books))
        for sequel in lineage.sequels_of(game, saga, table):
            if sequel is saga[0] or not (sequel is table or lineage.begun(sequel)):
                continue
            follows[sequel] = game
            if box_of(sequel.header.game).saga.interlude:
                book = spliced(book, game.header.id, lineage.began_at(sequel), bound(sequel))
            else:
                volumes.append(sequel)
        return book

    whole, names = reduce(followed_by, map(bound, volumes)), _names(books)
    return replace(attributed(with_one_life_each(whole, names), names), still_open=books[table].still_open)


def _living_on(game: AnyTable, before: AnyTable | None, books: dict[AnyTable, Book]) -> list[Life]:
    """Groups and places outlast any game. People go on only from one kind of game into another.

    A game that follows one of its own kind is set long afterwards, so a namesake there is somebody else.
    """
    return [
        life
        for other, book in books.items()
        for life in book.lives
        if life.subject.kind != "figure" or (other is before and other.header.game != game.header.game)
    ]


def _names(books: dict[AnyTable, Book]) -> dict[str, str]:
    """What to call each game: its title if no other of its kind has it, or else its place among them."""
    titles = Counter((table.header.game, book.title) for table, book in books.items())
    places: Counter[str] = Counter()
    names: dict[str, str] = {}
    for table, book in books.items():
        game = table.header.game
        places[game] += 1
        kind, place = str(GAMES[game].title), places[game]
        by_place = _(_BY_PLACE[place - 1], game=kind) if place <= len(_BY_PLACE) else f"{kind} {place}"
        # A sequel often has the title of the game that it follows.
        own = kind if book.title in names.values() else book.title
        names[table.header.id] = (
            own if titles[game, book.title] == 1 and own not in names.values() else by_place
        )
    return names
