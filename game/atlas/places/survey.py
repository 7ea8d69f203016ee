"""What lies where on a map: its water, heights, woods and rooms, and the room that is left among them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, wraps
from itertools import product
from math import hypot
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import area, on_paper, spaced
from game.atlas.model.marks import Mark, Terrain, Wash
from game.atlas.naming.kinds import Ground
from game.atlas.places.extents import STAMP_FILL, extent_of
from game.atlas.rendering.brushes import BRUSHES, RADII
from game.atlas.rendering.regions import cells_inside
from game.atlas.rendering.water import SEA_AREA, meandering
from game.table.spot import HEIGHT, WIDTH

P = ParamSpec("P")
R = TypeVar("R")
Cell = tuple[int, int]
Feature = Terrain | Wash
Taken = tuple[complex, float]  # the middle and the size of something that stands on the map

CELL = 20
FITTINGS = ("pods", "planters", "machinery", "cargo", "desks")
_BLOCK = 100
_EDGE = 80
_WALL = 900  # the cost of standing on the wall of a room
_ISLET = 150  # cells
_MOST_READ = 200  # marks; the land is drawn first
_APART = {135: 0, 100: 220, 70: 520}  # how far from other places, and the cost of being no further
_TIGHT = {56: 0, 48: 600}  # the same on a crowded map, where a stamp is made smaller to fit
_SCENERY = ("measure", "exhaust", "panels", "square", "sun", "galaxy", "constellation", "desks", "tunnel")
# How much a place dislikes standing on each brush: as much as being this far from where it was wanted.
_COSTS = {
    **dict.fromkeys(("mountains", "river", "wall", "bulkhead", "corridor", "sun", "galaxy"), 420),
    **dict.fromkeys(FITTINGS, 900),
    **dict.fromkeys(
        ("forest", "pines", "marsh", "asteroids", "railway", "road", "park", "constellation"), 210
    ),
    **dict.fromkeys(("hills", "dunes", "fields", "street"), 50),
}
_GRID = [
    (x, y) for x in range(4, (WIDTH - _EDGE) // CELL + 1, 2) for y in range(4, (HEIGHT - _EDGE) // CELL, 2)
]


def cell_of(point: complex) -> Cell:
    return round(point.real / CELL), round(point.imag / CELL)


def point_of(cell: Cell) -> complex:
    return complex(*cell) * CELL


def brush_of(mark: Feature) -> str:
    """Its brush, as the kinds name it. A mark that is only scenery goes by its motif."""
    if mark.motif in _SCENERY:
        return mark.motif
    if isinstance(mark, Terrain):
        return mark.brush
    return "water" if mark.colour == "water" else f"{mark.colour}-wash"


@lru_cache(maxsize=_MOST_READ)
def is_sea(mark: Feature) -> bool:
    return brush_of(mark) == "water" and mark.filled and abs(area(points_of(mark))) > SEA_AREA


def is_a_quay(cell: Cell, wet: frozenset[Cell]) -> bool:
    """Whether a port's houses would be on land there, and its boat, at their lower right, afloat."""
    x, y = cell
    return cell not in wet and (x + 1, y + 1) in wet and (x + 2, y + 1) in wet


def _all_round(cell: Cell, by: int) -> tuple[Cell, ...]:
    x, y = cell
    west, east, north, south = x - by, x + by, y - by, y + by
    sides = (west, y), (east, y), (x, north), (x, south)
    return cell, *sides, (west, north), (east, north), (west, south), (east, south)


def _widened(cells: Iterable[Cell], by: int) -> set[Cell]:
    steps = [(i, j) for i, j in product(range(-by, by + 1), repeat=2) if i * i + j * j <= by * by + by / 2]
    return {(x + i, y + j) for x, y in cells for i, j in steps}


@lru_cache(maxsize=2 * _MOST_READ)
def covered(mark: Feature) -> frozenset[Cell]:
    """The cells that a mark fills, or that its stroke sweeps."""
    points, brush = points_of(mark), brush_of(mark)
    if mark.filled:
        return frozenset(cells_inside(points, complex(CELL, CELL)))
    is_line = isinstance(mark, Terrain) and BRUSHES[mark.brush].line
    is_line = is_line and not (mark.motif == "waterway" and mark.breadth == 2)
    radius = 1 if is_line else 2 if brush == "river" else RADII[mark.breadth] // CELL + (brush == "mountains")
    return frozenset(_widened({cell_of(at) for at in spaced(points, CELL) if on_paper(at, -60)}, radius))


@lru_cache(maxsize=_MOST_READ)
def centre_of(mark: Feature) -> complex:
    """The middle of a filled mark's area."""
    cells = covered(mark)
    return sum(map(point_of, cells)) / len(cells) if cells else extent_of([mark]).middle


@lru_cache(maxsize=4)
def _findings(features: tuple[Feature, ...]) -> dict[object, Any]:
    return {}


def _shared(method: Callable[Concatenate["Survey", P], R]) -> Callable[Concatenate["Survey", P], R]:
    """Keeps a result that depends only on the features, for every survey of the same ones."""

    @wraps(method)
    def once(survey: "Survey", /, *args: P.args, **named: P.kwargs) -> R:
        if (key := (method, args)) not in survey.findings:
            survey.findings[key] = method(survey, *args, **named)
        return cast(R, survey.findings[key])

    return once


class Survey:
    def __init__(self, features: Sequence[Feature], taken: Sequence[Taken]) -> None:
        self.features, self.taken = features[:_MOST_READ], taken
        self._nearby: dict[tuple[float, float], list[Taken]] = {}  # what stands in or near each block
        self.findings = _findings(tuple(self.features))

    @classmethod
    def of_marks(cls, marks: Iterable[Mark], taken: Sequence[Taken] = ()) -> "Survey":
        return cls([mark for mark in marks if isinstance(mark, Feature)], taken)

    def of(self, *brushes: str) -> list[Feature]:
        return [mark for mark in self.features if brush_of(mark) in brushes]

    @_shared
    def cells(self, *brushes: str) -> frozenset[Cell]:
        return frozenset[Cell]().union(*map(covered, self.of(*brushes)))

    @_shared
    def under(self, *brushes: str) -> frozenset[Cell]:
        """The cells that the centre lines of these brushes run through."""
        return frozenset(
            cell_of(at) for mark in self.of(*brushes) for at in spaced(points_of(mark), CELL / 2)
        )

    def scene(self, paper: str) -> str:
        """The paper that the land suits. A table may sketch a ship or a sky on the parchment."""
        if paper != "parchment":
            return paper
        signs = (("hull", "blueprint"), ("stars", "stars"), ("blocks", "streets"))
        return next((scene for brush, scene in signs if self.of(brush)), paper)

    @cached_property
    @_shared
    def sea(self) -> frozenset[Cell]:
        return frozenset[Cell]().union(*(covered(m) for m in self.features if is_sea(m))) - self.cells(
            "coast"
        )

    @cached_property
    @_shared
    def wet(self) -> frozenset[Cell]:
        return self.sea.union(*(covered(mark) for mark in self.of("water") if not is_sea(mark)))

    @cached_property
    def _bounds(self) -> frozenset[Cell]:
        """The hull, or the islands of a map with no sea. Empty if all the paper is land."""
        islands = self.cells("coast")
        return self.cells("hull") or (islands if len(islands) > 400 and not self.sea else frozenset())

    @cached_property
    def _rivers(self) -> frozenset[Cell]:
        return self.cells("river")

    def is_land(self, cell: Cell) -> bool:
        return cell not in self.wet and (not self._bounds or cell in self._bounds)

    def is_inland(self, cell: Cell, by: int = 2) -> bool:
        cells = _all_round(cell, by)
        return self.wet.isdisjoint(cells) and (not self._bounds or self._bounds.issuperset(cells))

    def is_dry(self, cell: Cell, by: int = 2) -> bool:
        """Whether it is inland, and in no river."""
        return cell not in self._rivers and self.is_inland(cell, by)

    def is_afloat(self, cell: Cell, by: int = 1) -> bool:
        return self.wet.issuperset(_all_round(cell, by))

    @cached_property
    @_shared
    def costs(self) -> dict[Cell, int]:
        costs: dict[Cell, int] = {}
        for brush, cost in sorted(_COSTS.items(), key=lambda pair: pair[1]):
            costs |= dict.fromkeys(self.cells(brush), cost)
        for room in self.of("room"):
            costs |= dict.fromkeys(map(cell_of, spaced(points_of(room), CELL)), _WALL)
        return costs

    def _cost_round(self, cell: Cell) -> float:
        """For a stamp, which covers more than its own cell."""
        return (self.costs.get(cell, 0) + max(self.costs.get(each, 0) for each in _all_round(cell, 1))) / 2

    def room_at(self, at: complex) -> float:
        """The gap to the nearest thing that stands on the map. Names run across, so that way counts less.

        It is exact up to the widest gap that a place asks for.
        """
        x, y = at.real, at.imag
        if (block := (x // _BLOCK, y // _BLOCK)) not in self._nearby:
            middle, reach = (complex(*block) + 0.5 + 0.5j) * _BLOCK, _BLOCK + max(_APART)
            self._nearby[block] = [(it, size) for it, size in self.taken if abs(it - middle) < reach + size]
        gaps = [hypot((x - it.real) * 0.75, y - it.imag) - size / 2 for it, size in self._nearby[block]]
        return 32 + min(gaps, default=WIDTH)

    def is_clear(self, at: complex, apart: float) -> bool:
        return self.room_at(at) >= apart

    def rooms(self) -> list[Feature]:
        """The rooms that have nothing in them."""
        fitted = self.cells(*FITTINGS)
        taken = {cell_of(at) for at, _size in self.taken}
        return [
            room
            for room in self.of("room")
            if room.filled and cell_of(centre_of(room)) not in fitted and taken.isdisjoint(covered(room))
        ]

    @_shared
    def bare_deck(self) -> list[complex]:
        """The spots inside the hull that are in no room or corridor."""
        built = self.cells("room", "corridor", "conduit", *FITTINGS)
        bare = (cell for cell in _GRID if cell not in built and built.isdisjoint(_all_round(cell, 2)))
        return [point_of(cell) for cell in bare if self.is_inland(cell)]

    @_shared
    def _islets(self) -> frozenset[Cell]:
        small = (cells for cells in map(covered, self.of("coast")) if len(cells) < _ISLET)
        return frozenset[Cell]().union(*small)

    def _spots(self, ground: str) -> Iterator[tuple[complex, float]]:
        """The spots that suit a ground, each with its cost."""
        match ground:
            case "shore":
                islets = self._islets()
                for x, y in self.wet:
                    for cell in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)):
                        if cell not in self.wet and cell not in self._rivers:
                            is_aside = (x, y) not in self.sea or cell in islets
                            yield point_of(cell), self.costs.get(cell, 0) / 2 + 600 * is_aside
            case "quay":
                unfit = self._rivers | self._islets()
                for x, y in self.sea or self.wet:
                    if is_a_quay(cell := (x - 1, y - 1), self.wet) and cell not in unfit:
                        cost = self.costs.get(cell, 0) / 2
                        yield point_of(cell), cost + 350 * ((x - 2, y) in self.wet)  # under its houses
            case "water":
                afloat = (cell for cell in self.wet if (cell[0] + cell[1]) % 2 == 0 and self.is_afloat(cell))
                yield from ((point_of(cell), 500 * (not self.is_afloat(cell, 3))) for cell in afloat)
            case "river":
                ranges = self.cells("mountains")
                for river in self.of("river"):
                    course = spaced(points_of(river), 4) if river.motif else meandering(river)
                    for at in course[len(course) // 5 :: 6]:
                        if self.is_inland(cell_of(at), 1):
                            yield at, 300 * (cell_of(at) in ranges) + 120 * (2 - river.breadth)
            case "heights":
                ranges = self.cells("mountains")
                yield from self._among((_widened(ranges, 1) - ranges) | self.cells("hills"))
            case "woods":
                yield from self._among(self.cells("forest", "pines", "park"))
            case "wetland":
                yield from self._among(self.cells("marsh"))
            case "outside":
                hull = self.cells("hull")
                yield from ((point_of(c), 0) for c in _GRID if hull.isdisjoint(_all_round(c, 2)))
            case "open":
                yield from ((point_of(c), self._cost_round(c)) for c in _GRID if self.is_dry(c))
            case "any land":
                cells = (cell for x, y in _GRID for cell in ((x, y), (x + 1, y + 1)))
                yield from ((point_of(c), self.costs.get(c, 0)) for c in cells if self.is_dry(c, 1))

    def _among(self, cells: Iterable[Cell]) -> Iterator[tuple[complex, float]]:
        even = (cell for cell in cells if (cell[0] + cell[1]) % 2 == 0 and self.is_dry(cell))
        return ((point_of(cell), self.costs.get(cell, 0)) for cell in even)

    @_shared
    def _spots_on_paper(self, ground: str) -> list[tuple[complex, float]]:
        return [(at, cost) for at, cost in self._spots(ground) if on_paper(at, _EDGE)]

    def has(self, ground: Ground) -> bool:
        return bool(self._spots_on_paper(ground))

    def spot_on(self, ground: str, near: complex, tight: bool = False) -> complex | None:
        """The free spot on that ground that is nearest to `near`, if there is one."""
        indoors = ground == "indoors"
        spots = [(centre_of(room), 0.0) for room in self.rooms()] if indoors else self._spots_on_paper(ground)
        gaps, best, found = {50: 0} if indoors else _TIGHT if tight else _APART, float("inf"), None
        for cost, x, y in sorted((abs(at - near) + cost, at.real, at.imag) for at, cost in spots):
            if cost >= best:
                break
            room = self.room_at(complex(x, y))
            cost += next((more for apart, more in gaps.items() if room >= apart), best)
            best, found = (cost, complex(x, y)) if cost < best else (best, found)
        return found

    def open_spot(self, near: complex) -> complex:
        """`near` if it is free, or else the nearest free land. On a full land, the least crowded spot."""
        cell = cell_of(near)
        if (
            on_paper(near, 50)
            and self.is_dry(cell)
            and self._cost_round(cell) < 100
            and self.is_clear(near, 100)
        ):
            return near
        return (
            self.spot_on("open", near)
            or self.spot_on("any land", near, tight=True)
            or max((at for at, _cost in self._spots_on_paper("any land")), key=self.room_at, default=near)
        )

    def largest_stamp(self, at: complex) -> float:
        """The size of the largest stamp that could stand there and cover nothing."""
        gaps = (max(abs((at - it).real), abs((at - it).imag)) / STAMP_FILL - size for it, size in self.taken)
        return min(gaps, default=WIDTH)

    def can_take(self, mark: Feature) -> bool:
        """Whether new terrain would flood no place, strand no ship, and not itself lie in the water."""
        cells = covered(mark)
        if brush_of(mark) in ("water", "coast"):
            if any(not cells.isdisjoint(_all_round(cell_of(at), 1)) for at, _size in self.taken):
                return False
            if brush_of(mark) == "coast":
                return True
        return sum(map(self.is_land, cells)) >= 0.85 * len(cells)

    def clearing(self, near: complex, half: complex, afloat: bool = False) -> tuple[complex, complex]:
        """The middle and the half size of the barest oval near `near`. It is smaller where room is short."""
        busy = self.costs | dict.fromkeys(self.cells("conduit"), 200)
        busy |= dict.fromkeys(self.cells("nebula", "room", "street", "gold-wash", "violet-wash"), 200)
        rays = (0, 1, -1, 1j, -1j, 0.5, -0.5, 0.7 + 0.7j, 0.7 - 0.7j, -0.7 + 0.7j, -0.7 - 0.7j)
        best = (float("inf"), near, half * 0.5)
        nearest = sorted(_GRID, key=lambda cell: abs(point_of(cell) - near))
        for share in (1, 0.75, 0.55):
            size = half * share
            steps = [cell_of(complex(r.real * (size.real + 15), r.imag * (size.imag + 15))) for r in rays]
            for x, y in nearest:
                at = point_of((x, y))
                if (cost := abs(at - near) * 0.5 + (1 - share) * 700) >= best[0]:
                    break
                if not (on_paper(at - size, 40) and on_paper(at + size, 40)):
                    continue
                for cell in ((x + i, y + j) for i, j in steps):
                    fits = cell in self.wet if afloat else self.is_land(cell)
                    cost += 2 * busy.get(cell, 0) if fits else 1500
                if cost < best[0]:
                    gaps = ((at - it, 20 + wide / 2) for it, wide in self.taken)
                    cost += 2500 * sum(
                        abs(d.real) < size.real + r and abs(d.imag) < size.imag + r for d, r in gaps
                    )
                    best = min(best, (cost, at, size), key=lambda each: each[0])
        return best[1:]
