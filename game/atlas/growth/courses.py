"""Finds the course of a way: across country, or along the streets and corridors that are there."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from math import ceil, floor, inf, sin

from game.atlas.growth.strokes import Line
from game.atlas.model.centreline import points_of
from game.atlas.model.curves import on_paper, simplified, softened, spaced
from game.atlas.places.survey import CELL, Cell, Survey, cell_of

Obstacles = tuple[tuple[complex, float], ...]  # the middle and the radius of each

_WAYS = [(i, j, abs(complex(i, j))) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
_MOST_STEPS = 900  # of a search; it then gives up, so that no tap waits long for a road
_SAILING = 5  # what a step on water costs, against one on open land


def _search(
    first: Cell, last: Cell, stride: int, toll: Callable[[Cell], float | None], haste: float
) -> list[Cell]:
    """An A* search for `last`, or else for the nearest cell to it. A toll of None bars a cell."""
    came: dict[Cell, Cell | None] = {}
    tolls: dict[Cell, float | None] = {}
    cheapest: dict[Cell, float] = {}  # the least that it has cost to reach each
    steps = [(i * stride, j * stride, far) for i, j, far in _WAYS]
    goal, queued = complex(*last), count()
    queue: list[tuple[float, int, float, Cell, Cell | None]] = [(0, 0, 0, first, None)]
    while queue and len(came) < _MOST_STEPS:
        _guess, _nth, spent, cell, before = heappop(queue)
        if cell in came:
            continue
        came[cell] = before
        x, y = cell
        if abs(x - last[0]) < stride and abs(y - last[1]) < stride:
            return list(_back_from(cell, came))[::-1]
        for i, j, far in steps:
            if (to := (x + i, y + j)) in came:
                continue
            if to not in tolls:
                tolls[to], cheapest[to] = toll(to), inf
            if (price := tolls[to]) is not None and (total := spent + price * far) < cheapest[to]:
                cheapest[to], left = total, abs(goal - complex(*to)) / stride
                heappush(queue, (total + haste * left, next(queued), total, to, cell))
    nearest = min(came, key=lambda cell: abs(complex(*cell) - complex(*last)))
    return list(_back_from(nearest, came))[::-1]


def _back_from(cell: Cell | None, came: dict[Cell, Cell | None]) -> Iterator[Cell]:
    while cell:
        yield cell
        cell = came[cell]


def _cells_under(obstacles: Obstacles) -> set[Cell]:
    def within(middle: float, radius: float) -> range:
        return range(ceil((middle - radius) / CELL), floor((middle + radius) / CELL) + 1)

    return {
        (x, y)
        for middle, radius in obstacles
        for x in within(middle.real, radius)
        for y in within(middle.imag, radius)
        if abs(complex(x * CELL, y * CELL) - middle) < radius
    }


def across_country(survey: Survey, start: complex, end: complex, obstacles: Obstacles) -> Line:
    """A winding course that goes round water, heights and places where it can. Empty if there is none."""
    blocked, costs = _cells_under(obstacles), survey.costs

    def toll(cell: Cell) -> float | None:
        at = complex(*cell) * CELL
        if not on_paper(at, -50):
            return None
        if not survey.is_inland(cell, 1):
            return _SAILING
        lie = 0.45 * sin(at.real / 67 + 2 * sin(at.imag / 93)) * sin(at.imag / 71)  # unseen rises and dips
        return 1.4 + lie + costs.get(cell, 0) / 140 + 7 * (cell in blocked)

    cells = _search(cell_of(start), cell_of(end), 2, toll, haste=1.5)
    knots = [start, *(complex(*cell) * CELL for cell in cells[1:-1]), end]
    return tuple(softened(spaced(knots, 14), 9)) if abs(complex(*cells[-1]) * CELL - end) < 3 * CELL else ()


@lru_cache(maxsize=8)
def _passages(survey: Survey) -> dict[Cell, complex]:
    """A point of a street or a corridor in each cell that has one."""
    lines = (points_of(mark) for mark in survey.of("street", "corridor"))
    return {cell_of(at): at for line in lines for at in spaced(line, CELL * 0.7) if on_paper(at)}


def _nearest_passage(survey: Survey, point: complex) -> complex | None:
    points = list(_passages(survey).values())
    distances = list(map(abs, map(point.__sub__, points)))
    return points[distances.index(min(distances))] if points else None


def along_passages(survey: Survey, start: complex, end: complex) -> Line:
    """A course by streets or corridors. Where there are none it turns one square corner."""
    known = _passages(survey)
    first, last = _nearest_passage(survey, start), _nearest_passage(survey, end)
    if first is not None and last is not None and max(abs(first - start), abs(last - end)) < 240:
        cells = _search(
            cell_of(first), cell_of(last), 1, lambda cell: 1 if cell in known else None, haste=1.1
        )
        if abs(known[cells[-1]] - end) < 240:
            return (start, *simplified([known[cell] for cell in cells], 5), end)
    return start, complex(end.real, start.imag), end
