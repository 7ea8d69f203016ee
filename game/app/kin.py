"""Games that follow one another, and the one book that they make."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from game.app.games import box_of
from game.app.shelf import Shelf, title_of
from game.box.world import Origin
from game.chronicle.binding import signed, spliced
from game.chronicle.book import Book
from game.table.refusal import Refusal
from game.table.table import Table

AnyTable = Table[Any, Any]

SAMPLE = "sample"  # begins a sample's header id; the tablet's own ids are hexadecimal
MOST_LINKED = 50


@dataclass(frozen=True, slots=True)
class Relative:
    slot: str
    table: AnyTable


def origin_of(table: AnyTable) -> Origin | None:
    return box_of(table.header.game).saga.origin(table)


def follows(table: AnyTable, other: AnyTable) -> bool:
    origin = origin_of(table)
    return origin is not None and origin.game == other.header.id


def relatives(shelf: Shelf, table: AnyTable) -> tuple[Relative, ...]:
    """The saved games linked to this one, however distantly. A damaged or deleted one breaks the chain."""
    summaries = {slot: shelf.summary(slot) for slot in shelf.device.slots()}
    found: list[Relative] = []
    family = [table]
    for member in family:
        origin = origin_of(member)
        for slot, summary in summaries.items():
            linked = summary.get("follows") == member.header.id or (
                origin and summary.get("id") == origin.game
            )
            new = all(summary.get("id") != known.header.id for known in family)
            if linked and new and len(family) < MOST_LINKED:
                with suppress(Refusal):
                    found.append(Relative(slot, shelf.load(slot)))
                    family.append(found[-1].table)
    return tuple(found)


def own_book(table: AnyTable) -> Book:
    book = signed(box_of(table.header.game).book(table), table.header.id)
    # The shelf's title says that a sample is one; its book has a page on which to say so.
    sample = table.header.id.startswith(SAMPLE)
    return replace(
        book, title=book.title if sample and book.title else title_of(table, book.title), sample=sample
    )


def whole_book(table: AnyTable, others: Sequence[AnyTable] = ()) -> Book:
    """Of `table` and those of `others` that are linked to it. What is still open is `table`'s own."""
    # A duplicate keeps its seed, and the same story is not told twice.
    line = [table]
    while len(line) < MOST_LINKED and (
        parent := next((other for other in others if follows(line[-1], other) and other not in line), None)
    ):
        line.append(parent)
    unbound = list({(t.header.game, t.header.seed): t for t in (*reversed(others), *line)}.values())
    own = own_book(table)

    def bound(root: AnyTable) -> Book:
        book = own if root is table else own_book(root)
        sequels = [(origin, t) for t in unbound if (origin := origin_of(t)) and follows(t, root)]
        unbound[:] = [t for t in unbound if not follows(t, root)]
        for origin, sequel in sorted(sequels, key=lambda pair: pair[0].step):
            book = spliced(book, root.header.id, origin.step, bound(sequel))
        return book

    unbound[:] = [t for t in unbound if t is not line[-1]]
    return replace(bound(line[-1]), still_open=own.still_open)
