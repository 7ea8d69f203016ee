"""What gathers round a place: fields, moons, lamps or a square, the capital's quarters, and battle marks."""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from math import pi, radians, tau
from zlib import crc32

from game.atlas.growth.land import SETTLEMENTS, Addition, Land, Place
from game.atlas.growth.strokes import Line, brushed, washed
from game.atlas.model.brushes import Brush, Motif
from game.atlas.model.centreline import points_of
from game.atlas.model.curves import on_paper
from game.atlas.model.history import Turn
from game.atlas.model.marks import Terrain, Wash
from game.atlas.places.survey import Cell, Survey, cell_of, covered

MOST_QUARTERS = 10
# For each scene: the nearest brush, and how a quarter looks standing and fallen, and a battle.
_LOOKS: dict[str, tuple[Brush, Motif, Motif, Motif]] = {
    "parchment": ("wall", "houses", "ruins", "battle"),
    "stars": ("orbit", "habitat", "debris", "starburst"),
    "blueprint": ("bulkhead", "module", "scrap", "blast"),
    "streets": ("wall", "high-rise", "vacant", "incident"),
}
_BEARINGS = (0, 180, -30, -150, 30, 150, -60, -120, -90, 60, 120, 90)  # in degrees; the sides fill first
_FIELD, _QUARTER = 40 + 22j, 23 + 20j  # half of the size of each
_RINGED = ("stars", "blueprint")  # where the quarters make a ring


def _is_bare(survey: Survey, at: complex, half: complex) -> bool:
    """Whether a plot is dry, and has nothing on it. With no size, only its middle counts."""
    cells = {cell_of(at + corner * 0.8) for corner in (0, half, -half, half.conjugate(), -half.conjugate())}
    return (
        on_paper(at, 60)
        and not any(map(survey.costs.get, cells))
        and all(survey.is_inland(c, 1) for c in cells)
    )


def _plots(land: Land, spots: Iterable[complex], half: complex) -> Iterator[complex]:
    """Takes each of the spots that is still free."""
    for at in spots:
        if land.is_free(at, half):
            land.take(at, half * 0.8)
            yield at


@lru_cache(maxsize=8)
def _spots_for_quarters(survey: Survey, scene: str, capital: Place) -> Line:
    is_a_ring = scene in _RINGED
    spots = (
        capital.at
        + rect(capital.radius + 30 + out + 8 * is_a_ring, radians(bearing + twist))
        + 14j * (not is_a_ring)
        for out, twist in ((0, 0), (48, 14), (92, 0))
        for bearing in _BEARINGS
    )
    if is_a_ring:
        return tuple(at for at in spots if on_paper(at, 60))
    return tuple(at for at in spots if _is_bare(survey, at, _QUARTER if scene == "parchment" else 0))


@lru_cache(maxsize=64)
def _spots_for_fields(survey: Survey, place: Place) -> Line:
    reach, first = place.radius + (120 if place.kind == "capital" else 52), crc32(place.key.encode()) % 12
    rays = (rect(reach + out, tau * (first + step) / 12) for step in range(12) for out in (0, 46))
    spots = (place.at + complex(ray.real * 1.12, ray.imag * 0.86) for ray in rays)
    return tuple(at for at in spots if _is_bare(survey, at, _FIELD))


def size_of_capital(nth: int, turn: Turn) -> int:
    """How many quarters stand in the nth turn. Time builds six, and the stats decide the rest."""
    return min(max(min(nth, 6) + turn.fortune // 2, 1), MOST_QUARTERS)


def quarters(land: Land, roads: set[Cell]) -> Iterator[Addition]:
    """The capital's quarters, from the inside out. One that is given up lies in ruins until it is rebuilt."""
    if (capital := land.capital) is None or capital.ruined:
        return
    brush, standing, fallen, _battle = _LOOKS[land.scene]
    is_a_ring = land.scene in _RINGED
    spots = _spots_for_quarters(land.survey, land.scene, capital)
    clear = (at for at in spots if is_a_ring or cell_of(at) not in roads)
    sizes = [(size_of_capital(n, turn), turn.year) for n, turn in enumerate(land.history.turns, 1)]
    for n, at in enumerate(islice(_plots(land, clear, 11 + 11j if is_a_ring else _QUARTER), max(sizes)[0])):
        across = (at - capital.at) * 1j / abs(at - capital.at) * 14 if is_a_ring else 14 + 0j
        line = (at - across, at + across)
        states = [(stands, next(run)[1]) for stands, run in groupby(sizes, lambda size: size[0] > n)]  # noqa: B023
        states = states[not states[0][0] :]
        for (stands, year), until in zip(states, [*(year for _, year in states[1:]), None], strict=True):
            yield Addition(f"quarter/{n}", brushed(line, brush, standing if stands else fallen), year, until)


def _fields(land: Land, place: Place, turns: Sequence[Turn]) -> Iterator[tuple[Wash | Terrain, int]]:
    """One more every second turn, side by side where there is room."""
    due = turns[: 12 if place.kind == "capital" else 6 : 2]
    for turn, at in zip(due, _plots(land, _spots_for_fields(land.survey, place), _FIELD), strict=False):
        yield brushed((at - 20, at + 20 + 3j), "fields", "farmland", 0), turn.year


@lru_cache(maxsize=128)
def _ring(middle: complex, across: float, down: float) -> Line:
    rays = (rect(1, tau * n / 32 - pi / 2) for n in range(33))
    return tuple(middle + complex(ray.real * across, ray.imag * down) for ray in rays)


@lru_cache(maxsize=64)
def _room_at(survey: Survey, at: complex) -> Line:
    return next((tuple(points_of(room)) for room in survey.of("room") if cell_of(at) in covered(room)), ())


def _round_about(land: Land, place: Place, turns: Sequence[Turn]) -> Iterator[tuple[Wash | Terrain, int]]:
    """What one place gains, each with its year."""
    is_settled, at, radius = place.kind in SETTLEMENTS and place.is_built, place.at, place.radius
    if land.scene == "parchment":
        if sum(cell_of(at + aside) in land.woods for aside in (0, 30, -30, 30j, -20j)) > 1:
            yield washed(_ring(at, radius + 26, radius + 20), "forest", "clearing"), place.year
        yield from _fields(land, place, turns) if is_settled else ()
    elif land.scene == "stars":
        gaps = (38, 78) if place.kind == "capital" else (16, 36) if is_settled else ()
        for gap, turn in zip(gaps, turns[::4], strict=False):
            yield brushed(_ring(at, radius + gap, radius + gap), "orbit", "moons"), turn.year
    elif land.scene == "blueprint":
        if turns and place.is_built and (room := _room_at(land.survey, at)):
            yield washed(room, "teal", "lit-room", 1 if place.kind == "city" else 0), turns[0].year
    elif place.kind != "capital" and land.survey.is_inland(cell_of(at), 1) and cell_of(at) not in land.rivers:
        wide = radius + (24 if is_settled else 9)
        yield washed(_ring(at, wide, wide), "grey", "garden", 1 if is_settled else 0), place.year


def surroundings(land: Land) -> Iterator[Addition]:
    for place in land.places:
        for n, (mark, year) in enumerate(_round_about(land, place, land.turns_after(place.year))):
            yield Addition(f"round/{place.key}/{mark.motif}/{n}", mark, year, place.gone)


def battles(land: Land) -> Iterator[Addition]:
    """A mark on the nearest free spot to where each was fought."""
    brush, *_quarter, motif = _LOOKS[land.scene]
    for year, fought in groupby(land.history.battles, lambda battle: battle.year):
        fields = dict.fromkeys(complex(battle.spot.x, battle.spot.y) for battle in fought)
        for n, field in enumerate(islice(fields, 3)):
            spots = (field + rect(far, tau * step / 8) for far in (0, 40, 75, 110) for step in range(8))
            at = next((at for at in spots if on_paper(at, 56) and land.is_free(at, 26 + 26j)), field)
            land.take(at, 26 + 26j)
            yield Addition(f"battle/{year}/{n}", brushed((at - 14, at + 14), brush, motif), year)
