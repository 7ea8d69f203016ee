"""Seas, lakes, islands and rivers.

Every bank is inked twice as wide as it shows, in a layer under all the water. Where two waters meet, each
covers the other's bank, so a river opens into the sea and two lakes become one.
"""

from functools import lru_cache
from itertools import groupby
from random import Random

from game.atlas.model.centreline import points_of, random_for
from game.atlas.model.curves import (
    Points,
    area,
    clear_of,
    lattice_in,
    length,
    normals,
    on_paper,
    ribbon,
    roughened,
    softened,
    spaced,
)
from game.atlas.model.marks import Terrain
from game.atlas.rendering.paints import DEEP, INK, PAPER, SEA, flat, path, stroked, traced

Pieces = list[tuple[str, str]]  # a layer's name, and markup for it

SEA_AREA = 90_000  # water larger than this can hold islands
_BANK = 4
_RIPPLES = ((7, 0.9, ""), (15, 0.7, "90 4 44 3"), (25, 0.55, "40 6 18 7"), (38, 0.35, "16 10 7 12"))
_REACH = 56  # from the shore to a little beyond the last ripple


def shoreline(points: Points, luck: Random) -> list[complex]:
    """A steady hand's loop with the coves and headlands that it left out."""
    ring = softened(spaced([*points, points[0]], 4), 2)
    size = min(1, len(ring) / 160)
    return roughened(ring, luck, (15, 14 * size), (5, 6.5 * size), (1.6, 1.8))


def _ripples(ring: Points, inward: bool) -> str:
    # Run on past the start and trimmed again, the ripples close without a seam.
    coarse = list(ring[:-1:2] or ring)
    lap = min(6, len(coarse))
    lapped = softened([*coarse[-lap:], *coarse, *coarse[:lap]], 2)
    whole = slice(lap, lap + len(coarse) + 1)
    guide, ways = lapped[whole], normals(lapped, 2)[whole]
    side = 1 if (area(ring) > 0) == inward else -1
    # Much of a sea's outline lies off the paper, where its ripples would not show.
    shore = groupby(zip(guide, ways, strict=True), lambda pair: on_paper(pair[0], -_REACH))
    stretches = [list(stretch) for shows, stretch in shore if shows]
    near, markup = [point for stretch in stretches for point, _way in stretch], ""
    for distance, opacity, dashes in _RIPPLES:
        clear = clear_of(near, distance * 0.9)
        moved = ([point + way * side * distance for point, way in stretch] for stretch in stretches)
        runs = [list(run) for line in moved for kept, run in groupby(line, clear) if kept]
        data = traced(softened(run) for run in runs if len(run) > 2 and any(map(on_paper, run)))
        markup += path(data, stroked(DEEP, 14, 0.17 * opacity)) + path(
            data, stroked(DEEP, 0.9, opacity, dashes)
        )
    return markup


def _waves(ring: Points, luck: Random) -> str:
    clear = clear_of(ring[::3], 60)
    places = (p + complex(luck.uniform(-22, 22), luck.uniform(-14, 14)) for p in lattice_in(ring, 120, 62))
    crest = "q4-1 6-5q2 5 7 5q4-1 6-5q2 5 7 5"
    data = "".join(
        f"M{p.real - 13:.0f} {p.imag:.0f}{crest}" for p in places if clear(p) and luck.random() < 0.5
    )
    return path(data, stroked(DEEP, 1.1, 0.6))


def filled_water(points: Points, luck: Random) -> Pieces:
    ring = shoreline(points, luck)
    data = traced([ring], closed=True)
    sea = abs(area(ring)) > SEA_AREA
    return [
        ("banks", path(data, stroked(INK, _BANK if sea else 3))),
        ("seas" if sea else "lakes", path(data, flat(SEA))),
        ("swell" if sea else "ripples", _ripples(ring, inward=True) + _waves(ring, luck)),
    ]


def brushed_water(points: Points, width: float, luck: Random) -> Pieces:
    line = roughened(softened(spaced(points, 6), 2), luck, (5, 5), (2, 2))
    data = traced([line])
    glints = "".join(f"M{p.real - 6:.0f} {p.imag:.0f}q4-1 6-4q2 4 6 4" for p in spaced(line, 56))
    return [
        ("banks", path(data, stroked(INK, width + 3))),
        ("lakes", path(data, stroked(SEA, width))),
        ("ripples", path(glints, stroked(DEEP, 1.1, 0.6))),
    ]


def island(points: Points, luck: Random) -> Pieces:
    ring = shoreline(points, luck)
    data, rough = traced([ring], closed=True), traced([softened(ring[::4], 2)], closed=True)
    # On a blank paper an island brings a little sea of its own.
    halo = "".join(path(rough, stroked(SEA, width, 0.3)) for width in (150, 128, 106, 86, 68))
    return [
        ("shores", path(data, stroked(INK, _BANK))),
        ("land", path(data, flat(PAPER))),
        ("dry", path(data, f'stroke="#000" stroke-width="{_BANK}"')),
        ("seas", halo + path(data, stroked(SEA, 44))),
        ("swell", _ripples(ring, inward=False)),
    ]


@lru_cache(maxsize=8)  # a sketch asks again for each river that might join this one
def meandering(mark: Terrain) -> Points:
    line = softened(spaced(points_of(mark), 4), 4)
    return softened(roughened(line, random_for(mark), (12, 13), (4.5, 5.5)))


def river(mark: Terrain) -> Pieces:
    course = meandering(mark)
    mouth = (2.2, 4.4, 8)[mark.breadth] * min(1, 0.45 + length(course) / 600)
    data = traced([ribbon(course, lambda t: 0.25 + mouth * t**0.75)], closed=True)
    return [("banks", path(data, stroked("#2f4a52", 2.2))), ("lakes", path(data, flat(SEA)))]
