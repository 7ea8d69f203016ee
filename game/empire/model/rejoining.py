"""Joins each place to its drawing in a format-1 save, where one could be moved or renamed without the other.

The latest move of either sets the position of both, and the latest renaming sets the name of both.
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
class _Tracked:
    """An item or a mark as it last was, and the records that made, last moved and last renamed it."""

    thing: Any
    made: int
    moved: int
    renamed: int

    def update(self, thing: Any, number: int, has_moved: bool) -> None:
        if getattr(thing, "name", "") != getattr(self.thing, "name", ""):
            self.renamed = number
        self.thing, self.moved = thing, number if has_moved else self.moved


def _items(play_steps: Sequence[Step[ev.Event]]) -> dict[str, _Tracked]:
    items: dict[str, _Tracked] = {}
    for number, event in ((step.number, event) for step in play_steps for event in step.events):
        if isinstance(event, ev.Added | ev.Changed) and isinstance(item := event.piece, Item):
            known = items.setdefault(item.key, _Tracked(item, number, number, number))
            known.update(item, number, item.spot != known.thing.spot)
    return items


def _marks(map_steps: Sequence[Step[Any]]) -> list[_Tracked]:
    marks: dict[str, _Tracked] = {}
    for number, change in ((step.number, change) for step in map_steps for change in step.events):
        if isinstance(change, Erased):
            for key in change.ids:
                marks.pop(key, None)
        elif isinstance(change, Signed) and change.about.startswith("entry-"):
            # The name that a mark begins with is no renaming.
            known = marks.setdefault(change.id, _Tracked(change, number, number, 0))
            known.update(change, number, (change.x, change.y) != (known.thing.x, known.thing.y))
    return sorted(marks.values(), key=lambda each: order(each.thing))


def _joined(item: _Tracked, first_mark: _Tracked) -> Item:
    mark: Mark = first_mark.thing
    joined: Item = item.thing
    if joined.spot and first_mark.moved > item.moved:
        joined = replace(joined, spot=Spot(min(max(mark.x, 0), WIDTH), min(max(mark.y, 0), HEIGHT)))
    if isinstance(mark, Stamp) and mark.name and (first_mark.renamed > item.renamed or not joined.name):
        joined = replace(joined, name=mark.name)
    return joined


def rejoin(
    play_steps: Sequence[Step[ev.Event]], map_steps: Sequence[Step[Any]]
) -> Callable[[State], State] | None:
    """Gives a function that repairs a state, or None if nothing needs repair."""
    if not (marks := _marks(map_steps)):
        return None
    items, first_marks = _items(play_steps), dict[str, _Tracked]()
    for mark in marks:
        item = items.get(mark.thing.about)
        # An earlier mark with this key was of an undone item, except that terrain is drawn first.
        if item and (mark.made > item.made or item.thing.kind == "terrain"):
            first_marks.setdefault(mark.thing.about, mark)
    pairs = ((items[key].thing, _joined(items[key], first_mark)) for key, first_mark in first_marks.items())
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

    repaired: dict[int, tuple[Item, ...]] = {}  # most states share their items with the one before

    def mended(state: State) -> State:
        if id(state.items) not in repaired:
            repaired[id(state.items)] = tuple(map(mended_item, state.items))
        projects = tuple(
            replace(p, spot=changes[p.extracts][1].spot or p.spot)
            if p.extracts in changes and p.spot == changes[p.extracts][0].spot
            else p
            for p in state.projects
        )
        return replace(state, items=repaired[id(state.items)], projects=projects)

    return mended if changes else None
