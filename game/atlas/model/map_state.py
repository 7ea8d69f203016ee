"""Replays a table's map track into the marks that are in force."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

from game.atlas.model.marks import (
    SKETCH,
    Change,
    Erased,
    HistoryShown,
    Inherited,
    Ink,
    Mark,
    Stroke,
    Terrain,
    Wash,
    is_grown,
    mark_id,
    order,
)
from game.atlas.model.photos import Underlay, photos_in, telling_of
from game.atlas.model.sites import is_loose
from game.table.records import Step
from game.table.table import Table, Track

AnyTable = Table[Any, Any]


@dataclass(frozen=True, slots=True)
class Span:
    """A mark, and the year in which it was erased, if it was. The mark holds the year it was made."""

    mark: Mark
    erased: int | None = None


class MapState:
    """Follows a map track step by step, so that keeping up costs only what changed."""

    def __init__(self) -> None:
        self.marks: dict[str, Mark] = {}
        self.tied: dict[str, Mark] = {}  # stamps, labels and the drawings of sites: see `is_loose`
        self.ground: dict[str, Mark] = {}  # washes and terrain
        self.first_stroke: Step[Change] | None = None  # the first step that drew one
        self.sketches: list[Step[Mark]] = []  # each starting sketch, as it was laid down
        self.history_edits: tuple[tuple[int, Erased | HistoryShown], ...] = ()  # each with its step
        self.touched: list[str] = []  # the id of every mark that changed, in order
        self._taken: list[tuple[int, list[tuple[str, Mark | None]]]] = []  # each step, and what it replaced
        self._log: list[tuple[int, str, Mark | None]] = []  # each change but those to loose ink, by step
        self._in_order: tuple[Mark, ...] | None = ()

    def follow(self, table: AnyTable) -> None:
        steps, taken = table.map.steps, self._taken
        while taken and (len(taken) > len(steps) or steps[len(taken) - 1].number != taken[-1][0]):
            number, replaced = taken.pop()
            for key, earlier in reversed(replaced):
                self._put(key, earlier)
            while self._log and self._log[-1][0] == number:
                self._log.pop()
            if self.sketches and self.sketches[-1].number == number:
                self.sketches.pop()
            self.history_edits = tuple(edit for edit in self.history_edits if edit[0] != number)
            if self.first_stroke and self.first_stroke.number == number:
                self.first_stroke = None
        for step in steps[len(taken) :]:
            self._take(step)

    def _take(self, step: Step[Change]) -> None:
        replaced, sketched = [], dict[str, Mark]()
        for change in step.events:
            if isinstance(change, HistoryShown) or (
                isinstance(change, Erased) and any(map(is_grown, change.ids))
            ):
                self.history_edits += ((step.number, change),)
            if isinstance(change, Erased):
                replaced += [(key, self._put(key, None)) for key in change.ids]
                self._log += ((step.number, key, None) for key in change.ids)
            elif isinstance(change, Mark):
                replaced.append((change.id, self._put(change.id, change)))
                if not isinstance(change, Ink) or change.id in self.tied:
                    self._log.append((step.number, change.id, change))
                if change.about == SKETCH:
                    sketched.setdefault(change.id, change)
        self._taken.append((step.number, replaced))
        if self.first_stroke is None and any(isinstance(change, Stroke) for change in step.events):
            self.first_stroke = step
        # A step that leaves some of the sketch as it was has only edited it.
        if sketched and all(mark.about != SKETCH or key in sketched for key, mark in self.marks.items()):
            self.sketches.append(Step(step.number, tuple(sketched.values())))

    def as_before(self, numbers: Iterable[int]) -> Iterator[list[Mark]]:
        """For each of these rising record numbers, the marks that were then on the map, less loose ink."""
        marks: dict[str, Mark | None] = {}
        read = 0
        for number in numbers:
            while read < len(self._log) and self._log[read][0] < number:
                _, key, mark = self._log[read]
                marks[key] = mark
                read += 1
            yield [mark for mark in marks.values() if mark]

    def shows_history(self, at_first: bool) -> bool:
        switched = (edit.on for _, edit in reversed(self.history_edits) if isinstance(edit, HistoryShown))
        return next(switched, at_first)

    def erased_history(self) -> dict[str, int]:
        """The year in which each of history's marks was erased, by its id."""
        edits = (edit for _, edit in self.history_edits if isinstance(edit, Erased))
        return {key: edit.year for edit in edits for key in edit.ids}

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
            if isinstance(mark, (Wash, Terrain)):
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
            elif isinstance(change, Mark):
                spans[change.id] = Span(change)
    return tuple(sorted(spans.values(), key=lambda span: order(span.mark)))


def as_of(spans: Iterable[Span], year: int) -> tuple[Mark, ...]:
    """The map as it stood when `year` ended."""
    return tuple(s.mark for s in spans if s.mark.year <= year and (s.erased is None or s.erased > year))


def standing(spans: Iterable[Span]) -> tuple[Mark, ...]:
    return tuple(span.mark for span in spans if span.erased is None)


def add(table: AnyTable, marks: Iterable[Mark], *before: Change) -> str:
    """Draws `marks` in one step, each under a new id, and returns the first one's."""
    number = table.next_number
    fresh = [replace(mark, id=mark_id(number, index)) for index, mark in enumerate(marks)]
    if fresh or before:
        table.draw(*before, *fresh)
    return mark_id(number)


def copy_onto(table: AnyTable, marks: Iterable[Mark]) -> None:
    """Adds another game's marks and photo, except those that this map has already."""
    here = {replace(mark, id="0") for mark in marks_of(table)}
    new = [mark for mark in marks if replace(mark, id="0") not in here]
    if new:
        add(table, (mark for mark in new if not isinstance(mark, Underlay)), Inherited())
    photos = (mark.photo for mark in new if isinstance(mark, Underlay))
    table.keep(telling_of(dict.fromkeys((*photos_in(table.told), *photos))))
