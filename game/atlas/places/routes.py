"""Finds the course of a road, a canal or a river: round water, heights and the places between its ends."""

from heapq import heappop, heappush
from itertools import pairwise

from game.atlas.model.curves import on_paper, softened, spaced
from game.atlas.places.survey import Survey, cell_of
from game.table.spot import HEIGHT, WIDTH

_STEP = 40
_SQUARE = ((1, 0), (-1, 0), (0, 1), (0, -1))
_SLANTING = ((1, 1), (1, -1), (-1, 1), (-1, -1))
Node = tuple[int, int]


def _node(at: complex) -> Node:
    """The nearest node of the grid, which runs two steps past the paper."""
    x, y = min(max(at.real, -2 * _STEP), WIDTH + 2 * _STEP), min(max(at.imag, -2 * _STEP), HEIGHT + 2 * _STEP)
    return round(x / _STEP), round(y / _STEP)


def _leg(survey: Survey, start: complex, end: complex, square: bool) -> list[complex]:
    """An A* search of the grid. A square course pays for each corner, so a node knows the way it faces."""
    first, last = _node(start), _node(end)
    others = [(at, size) for at, size in survey.taken if min(abs(at - start), abs(at - end)) > 30]
    tolls: dict[Node, float] = {}

    def toll(node: Node) -> float:
        if node not in tolls:
            at = complex(*node) * _STEP
            blocked = not survey.is_land(cell_of(at)) or any(
                abs(at - it) < 20 + size / 2 for it, size in others
            )
            tolls[node] = 1 + 14 * blocked + survey.costs.get(cell_of(at), 0) / 150
        return tolls[node]

    came: dict[tuple[Node, Node], tuple[Node, Node] | None] = {}
    queue: list[tuple[float, float, Node, Node, tuple[Node, Node] | None]] = [(0, 0, first, (0, 0), None)]
    while True:
        _guess, spent, node, facing, before = heappop(queue)
        if (node, facing) in came:
            continue
        came[node, facing] = before
        if node == last:
            break
        for way in _SQUARE if square else _SQUARE + _SLANTING:
            to = node[0] + way[0], node[1] + way[1]
            if -2 <= to[0] <= WIDTH // _STEP + 2 and -2 <= to[1] <= HEIGHT // _STEP + 2:
                cost = spent + toll(to) * abs(complex(*way)) + 3 * (square and way != facing)
                left = abs(complex(last[0] - to[0], last[1] - to[1]))
                heappush(queue, (cost + 1.3 * left, cost, to, way if square else (0, 0), (node, facing)))
    course, step = [], came[node, facing]
    while step:
        course.append(complex(*step[0]) * _STEP)
        step = came[step]
    return [*course[::-1], complex(*last) * _STEP]


def route(survey: Survey, stops: list[complex], scene: str) -> list[complex]:
    """A course through the stops: straight among the stars, square in a plan, and winding over land."""
    if scene == "stars":
        return spaced(stops, 20)
    legs = [_leg(survey, start, end, scene != "parchment") for start, end in pairwise(stops)]
    if scene != "parchment":
        return spaced([at for leg in legs for at in leg], 20)
    knots = [at for leg, start in zip(legs, stops, strict=False) for at in (start, *leg[1:-1])]
    return softened(spaced([*knots, stops[-1]], 20), 7)


def onward(survey: Survey, start: complex, through: complex, stops_at_rivers: bool = False) -> complex:
    """Where a line from `start` ends beyond `through`: at water, a range, the hull or the paper's edge."""
    way, at = (through - start) / (abs(through - start) or 1) * 20 or 20, through
    ends = survey.cells("mountains", "river" if stops_at_rivers else "")
    while on_paper(at) and survey.is_land(cell_of(at + way)) and cell_of(at) not in ends:
        at += way
    return at + way * stops_at_rivers
