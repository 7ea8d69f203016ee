"""Finds room for a place that nobody has put anywhere: dry, on board, and clear of what is there."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import spaced
from game.atlas.model.marks import Mark, Terrain, Wash
from game.atlas.rendering.regions import cells_inside
from game.table.spot import HEIGHT, WIDTH, Spot

_CELL = 40
_EDGE = 90
_MOST_READ = 150  # marks; the land is drawn first
# What a place would hide, or be lost among.
_BUSY = {"mountains", "river", "forest", "pines", "pods", "planters", "machinery", "cargo", "corridor"}
_BUSY_COST = 170  # as bad as being this far from where it was wanted
_APART = (135, 100, 70)  # from other places, as room allows

Cells = frozenset[tuple[int, int]]


@lru_cache(maxsize=2 * _MOST_READ)
def _cells(mark: Wash | Terrain) -> tuple[Cells, Cells]:
    """The grid cells that a mark encloses, and the cells along its line."""
    points = points_of(mark)
    along = frozenset((round(at.real / _CELL), round(at.imag / _CELL)) for at in spaced(points, _CELL / 2))
    return frozenset(cells_inside(points, complex(_CELL, _CELL)) if mark.filled else ()), along


def _around(cells: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    return {(x + dx, y + dy) for x, y in cells for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))}


@lru_cache(maxsize=8)
def _room(ground: tuple[Mark, ...]) -> tuple[tuple[complex, int], ...]:
    """Each free place on a grid, and how unwelcome it is."""
    columns, rows = (range(_EDGE // _CELL + 1, (side - _EDGE) // _CELL + 1) for side in (WIDTH, HEIGHT))
    every = {(x, y) for x in columns for y in rows}
    wet, islands, hulls, busy = (set[tuple[int, int]]() for _ in range(4))
    for mark in ground:
        if isinstance(mark, Wash) and mark.colour == "water":
            wet.update(_cells(mark)[0], _around(_cells(mark)[1]))
        elif isinstance(mark, Terrain) and mark.brush in ("coast", "hull"):
            (islands if mark.brush == "coast" else hulls).update(_cells(mark)[0] - _around(_cells(mark)[1]))
        elif isinstance(mark, Terrain) and mark.brush in _BUSY:
            inside, along = _cells(mark)
            busy.update(inside, _around(_around(along)) if mark.brush == "mountains" else along)
    free = (every & hulls) or (every & islands if islands and not wet else (every - wet) | (every & islands))
    return tuple((complex(x, y) * _CELL, _BUSY_COST * ((x, y) in busy)) for x, y in sorted(free or every))


def open_spot(wanted: Spot, ground: Sequence[Mark], taken: Sequence[tuple[complex, float]]) -> Spot:
    """The best place near `wanted`. `taken` is the middle and the size of each thing already there."""
    aim = complex(wanted.x, wanted.y)
    # Once the land is full, a place off its shore is better than one on top of another.
    for room in (_room(tuple(ground[:_MOST_READ])), _room(())):
        nearest = sorted(room, key=lambda cell: abs(cell[0] - aim) + cell[1])
        for apart, (at, _cost) in product(_APART, nearest):
            # Names run across, so there must be more room that way.
            if all(abs((at - it) - 0.25 * (at - it).real) >= apart - 32 + size / 2 for it, size in taken):
                return Spot(round(at.real), round(at.imag))
    return wanted
