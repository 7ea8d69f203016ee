"""What a table's map track adds up to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

from game.atlas.model.marks import (
    SKETCH,
    Change,
    Erased,
    Inherited,
    Mark,
    Stroke,
    Terrain,
    Wash,
    mark_id,
    order,
)
from game.atlas.model.sites import is_loose
from game.table.table import Table, Track

AnyTable = Table[Any, Any]


@dataclass(frozen=True, slots=True)
class Span:
    """A mark, which knows the year it was made, and the year it was erased if it was."""

    mark: Mark
    erased: int | None = None


class MapState:
    """Follows a map track step by step, so that keeping up costs only what changed."""

    def __init__(self) -> None:
        self.marks: dict[str, Mark] = {}
        self.tied: dict[str, Mark] = {}  # those that are not loose
        self.ground: dict[str, Mark] = {}  # washes and terrain
        self.strokes_at: list[int] = []  # the number of each step that drew a stroke
        self.sketches_at: list[int] = []
        self.touched: list[str] = []  # the id of every mark that changed, in order
        self._taken: list[tuple[int, list[tuple[str, Mark | None]]]] = []  # each step, and what it replaced
        self._in_order: tuple[Mark, ...] | None = ()

    def follow(self, table: AnyTable) -> None:
        steps, taken = table.map.steps, self._taken
        while taken and (len(taken) > len(steps) or steps[len(taken) - 1].number != taken[-1][0]):
            number, replaced = taken.pop()
            for key, earlier in reversed(replaced):
                self._put(key, earlier)
            for numbers in (self.strokes_at, self.sketches_at):
                if numbers[-1:] == [number]:
                    numbers.pop()
        for step in steps[len(taken) :]:
            replaced = []
            for change in step.events:
                if isinstance(change, Erased):
                    replaced += [(key, self._put(key, None)) for key in change.ids]
                elif not isinstance(change, Inherited):
                    replaced.append((change.id, self._put(change.id, change)))
            taken.append((step.number, replaced))
            if strokes := [change for change in step.events if isinstance(change, Stroke)]:
                self.strokes_at.append(step.number)
                if strokes[0].about == SKETCH:
                    self.sketches_at.append(step.number)

    def in_order(self) -> tuple[Mark, ...]:
        if self._in_order is None:
            self._in_order = tuple(sorted(self.marks.values(), key=order))
        return self._in_order

    def _put(self, key: str, mark: Mark | None) -> Mark | None:
        earlier = self.marks.pop(key, None)
        if earlier:
            self.tied.pop(key, None)
            self.ground.pop(key, None)
        if mark:
            self.marks[key] = mark
            if not is_loose(mark):
                self.tied[key] = mark
            if isinstance(mark, Wash | Terrain):
                self.ground[key] = mark
        self.touched.append(key)
        self._in_order = None
        return earlier


_states: WeakKeyDictionary[Track[Any], MapState] = WeakKeyDictionary()


def map_state_of(table: AnyTable) -> MapState:
    drawn = _states.get(table.map) or _states.setdefault(table.map, MapState())
    drawn.follow(table)
    return drawn


def marks_of(table: AnyTable) -> tuple[Mark, ...]:
    """The marks in force, from the back to the front. The same tuple until the map changes."""
    return map_state_of(table).in_order()


def spans_of(table: AnyTable) -> tuple[Span, ...]:
    """Every mark that was drawn and not undone, where it last lay."""
    spans: dict[str, Span] = {}
    for step in table.map.steps:
        for change in step.events:
            if isinstance(change, Erased):
                spans |= {key: Span(spans[key].mark, change.year) for key in change.ids if key in spans}
            elif not isinstance(change, Inherited):
                spans[change.id] = Span(change)
    return tuple(sorted(spans.values(), key=lambda span: order(span.mark)))


def as_of(spans: Iterable[Span], year: int) -> tuple[Mark, ...]:
    """The map as it stood when `year` ended."""
    return tuple(s.mark for s in spans if s.mark.year <= year and (s.erased is None or s.erased > year))


def standing(spans: Iterable[Span]) -> tuple[Mark, ...]:
    return tuple(span.mark for span in spans if span.erased is None)


def add(table: AnyTable, marks: Iterable[Mark], *before: Change) -> None:
    """Draws `marks` in one step, each under a new id."""
    fresh = [replace(mark, id=mark_id(table.next_number, index)) for index, mark in enumerate(marks)]
    if fresh or before:
        table.draw(*before, *fresh)


def copy_onto(table: AnyTable, marks: Iterable[Mark]) -> None:
    """Adds another game's marks, but for those that this map has already."""
    here = {replace(mark, id="0") for mark in marks_of(table)}
    if new := [mark for mark in marks if replace(mark, id="0") not in here]:
        add(table, new, Inherited())
