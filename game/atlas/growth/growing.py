"""Puts together all that history adds to a map, less what the players have erased."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from zlib import crc32

from game.atlas.growth import plots
from game.atlas.growth.border import border
from game.atlas.growth.land import Addition, Land, places_among
from game.atlas.growth.neighbours import Neighbours
from game.atlas.growth.ways import ways
from game.atlas.model.centreline import points_of
from game.atlas.model.history import History
from game.atlas.model.map_state import Span, standing
from game.atlas.model.marks import FIRST_GROWN, Mark, Terrain, Wash
from game.atlas.model.sites import Site
from game.atlas.places.captions import with_captions_placed
from game.atlas.places.layout import Layout
from game.atlas.places.survey import Cell, cell_of
from game.table.values import replace

_IDS = 10_000


@lru_cache(maxsize=128)
def _cells_along(way: Terrain) -> frozenset[Cell]:
    return frozenset(cell_of(at + aside) for at in points_of(way) for aside in (0, 12, -12, 12j, -12j))


def _additions(land: Land, only_now: bool) -> Iterator[Addition]:
    """What needs room most comes first."""
    neighbours = Neighbours(land)
    yield from neighbours.additions()
    yield from border(land, neighbours, only_now)
    yield from plots.battles(land)
    yield from (roads := list(ways(land, neighbours.seats())))
    standing = (way.mark for way in roads if way.until is None and isinstance(way.mark, Terrain))
    yield from plots.quarters(land, set[Cell]().union(*map(_cells_along, standing)))
    yield from plots.surroundings(land)


@lru_cache(maxsize=512)
def _signed(mark: Mark, number: int, year: int) -> Mark:
    return replace(mark, id=f"0-{FIRST_GROWN + number}", year=year)


def grown(
    history: History, sites: Iterable[Site], layout: Layout, erased: Mapping[str, int], only_now: bool = False
) -> list[Span]:
    """Every mark that history has added, or with `only_now` those that still stand.

    `erased` is the year in which each id was erased.
    """
    pictures = with_captions_placed(standing(layout.spans))
    ground = tuple(mark for mark in layout.ground() if isinstance(mark, Wash | Terrain))
    land = Land(history, places_among(sites, layout.drawings), ground, pictures, layout.paper.id)
    numbers: dict[str, int] = {}
    used: set[int] = set()
    spans = []
    # An id is a hash of what the mark shows, so an erasure outlasts an undo. The older of two keeps a hash.
    for it in sorted(_additions(land, only_now), key=lambda it: it.year * (it.key != "border")):
        if it.key not in numbers:
            number = crc32(it.key.encode()) % _IDS
            while number in used:
                number = (number + 1) % _IDS
            numbers[it.key] = number
            used.add(number)
        mark = _signed(it.mark, numbers[it.key], it.year)
        until = min((year for year in (it.until, erased.get(mark.id)) if year is not None), default=None)
        if until is None or (until > it.year and not only_now):
            spans.append(Span(mark, until))
    return spans
