"""Joins each place to its drawing in a format-1 save, where one could be moved or renamed without the other.

Whichever was changed last gives both their spot and their name.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.atlas.model.marks import Erased, Mark, Signed, Stamp, order
from game.empire.model import events as ev
from game.empire.model.pieces import Item
from game.empire.model.state import State
from game.table.records import Step
from game.table.spot import HEIGHT, WIDTH, Spot


@dataclass(slots=True)
class _Dated:
    """An item or a mark as it last was, and the records that made, last moved and last renamed it."""

    thing: Any
    made: int
    moved: int
    renamed: int

    def become(self, thing: Any, number: int, moved: bool) -> None:
        if getattr(thing, "name", "") != getattr(self.thing, "name", ""):
            self.renamed = number
        self.thing, self.moved = thing, number if moved else self.moved


def _items(play: Sequence[Step[ev.Event]]) -> dict[str, _Dated]:
    items: dict[str, _Dated] = {}
    for number, event in ((step.number, event) for step in play for event in step.events):
        if isinstance(event, ev.Added | ev.Changed) and isinstance(item := event.piece, Item):
            known = items.setdefault(item.key, _Dated(item, number, number, number))
            known.become(item, number, item.spot != known.thing.spot)
    return items


def _marks(drawn: Sequence[Step[Any]]) -> list[_Dated]:
    marks: dict[str, _Dated] = {}
    for number, change in ((step.number, change) for step in drawn for change in step.events):
        if isinstance(change, Erased):
            for key in change.ids:
                marks.pop(key, None)
        elif isinstance(change, Signed) and change.about.startswith("entry-"):
            known = marks.setdefault(change.id, _Dated(change, number, number, 0))
            known.become(change, number, (change.x, change.y) != (known.thing.x, known.thing.y))
    return sorted(marks.values(), key=lambda each: order(each.thing))


def _joined(item: _Dated, lead: _Dated) -> Item:
    mark: Mark = lead.thing
    joined: Item = item.thing
    if joined.spot and lead.moved > item.moved:
        joined = replace(joined, spot=Spot(min(max(mark.x, 0), WIDTH), min(max(mark.y, 0), HEIGHT)))
    if isinstance(mark, Stamp) and mark.name and (lead.renamed > item.renamed or not joined.name):
        joined = replace(joined, name=mark.name)
    return joined


def rejoin(play: Sequence[Step[ev.Event]], drawn: Sequence[Step[Any]]) -> Callable[[State], State] | None:
    if not (marks := _marks(drawn)):
        return None
    items, leads = _items(play), dict[str, _Dated]()
    for mark in marks:
        item = items.get(mark.thing.about)
        if item and (mark.made > item.made or item.thing.kind == "terrain"):
            leads.setdefault(mark.thing.about, mark)
    pairs = ((items[key].thing, _joined(items[key], lead)) for key, lead in leads.items())
    changes = {was.id: (was, now) for was, now in pairs if was != now}

    def mended_item(item: Item) -> Item:
        if item.id not in changes:
            return item
        was, now = changes[item.id]
        name, spot = (
            now.name if item.name == was.name else item.name,
            now.spot if item.spot == was.spot else item.spot,
        )
        return replace(item, name=name, spot=spot)

    known: dict[int, tuple[Item, ...]] = {}  # most states share their items with the one before

    def mended(state: State) -> State:
        if id(state.items) not in known:
            known[id(state.items)] = tuple(map(mended_item, state.items))
        projects = tuple(
            replace(p, spot=changes[p.extracts][1].spot or p.spot)
            if p.extracts in changes and p.spot == changes[p.extracts][0].spot
            else p
            for p in state.projects
        )
        return replace(state, items=known[id(state.items)], projects=projects)

    return mended if changes else None
