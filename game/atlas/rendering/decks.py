"""The blueprint's brushes: hulls, rooms and corridors, and what stands in them.

Walls are inked in a layer under the floors, as banks are under water. So two hulls that overlap become one,
and a corridor opens a door in any room that it reaches.
"""

from cmath import rect
from collections.abc import Callable
from functools import cache
from math import tau
from random import Random

from game.atlas.model.curves import Points, length, spaced
from game.atlas.model.marks import Terrain
from game.atlas.rendering.paints import (
    DECK,
    FLOOR,
    INK,
    INKS,
    SIGNAL,
    disc,
    flat,
    oblong,
    outlined,
    path,
    stroked,
    traced,
)
from game.atlas.rendering.planting import Sprite, planted
from game.atlas.rendering.regions import SQUARE, bounds, cells_within, clipped, ring_of
from game.atlas.rendering.water import Pieces
from game.table.spot import HEIGHT, WIDTH


def _squared(*drawn: str) -> str:
    return f"<g {SQUARE}>{''.join(drawn)}</g>"


def hull(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    data, skin = traced([points], mark.filled), (5, 8, 12)[mark.breadth] * (2 if mark.filled else 1)
    plating = [
        ("hulls", path(data, stroked(INK, skin + 5))),
        ("plating", path(data, stroked(DECK, skin)) + _squared(path(data, stroked(INK, skin, 0.7, "1 7")))),
    ]
    if not mark.filled:
        return plating
    low, high = bounds(points)
    frames = "".join(
        f"M{x} 0V{HEIGHT}" for x in range(0, WIDTH, 40) if low.real < x < high.real
    )  # the ribs show through the deck
    inside = clipped(mark, points, path(frames, stroked(INK, 0.7, 0.2)))
    return [*plating, ("hulls", path(data, stroked(INK, 2))), ("decks", path(data, flat(DECK)) + inside)]


def room(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    data = traced([ring_of(mark, points)], closed=True)
    return [("rooms", _squared(path(data, outlined(FLOOR, (1.6, 2.6, 4)[mark.breadth]))))]


def corridor(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    line, width = points if length(points) else [points[0] - 8, points[0] + 8], (11, 18, 30)[mark.breadth]
    data = traced([line])
    # The floor runs on a little past the walls, through the wall of a room where it ends.
    floor = path(data, f'{stroked(FLOOR, width)} stroke-linecap="butt"') + path(
        traced([[line[0]], [line[-1]]]), stroked(FLOOR, width)
    )
    return [
        ("kerbs", _squared(path(data, stroked(INK, width + 4)))),
        ("streets", f'<g stroke-linejoin="miter">{floor}</g>'),
        ("markings", path(data, stroked(INK, 0.8, 0.55, "14 4 1 4")) if mark.breadth else ""),
    ]


def bulkhead(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    data, width = traced([points]), (3, 6, 10)[mark.breadth]
    hatching = path(data, stroked(DECK, width - 3, dashes="5 3")) if mark.breadth else ""
    return [("ways", path(data, stroked(INK, width)) + _squared(hatching))]


def conduit(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    data, width = traced([points]), (3.6, 5.5, 8)[mark.breadth]
    colour = (SIGNAL, INKS["gold"], INKS["red"])[mark.breadth]
    valves = traced([point] for point in spaced(points, 150))
    return [
        (
            "ways",
            _squared(path(data, stroked(colour, width + 4, dashes="1.6 22")))
            + path(data, stroked(colour, width))
            + path(data, stroked(DECK, width - 2.2))
            + path(valves, stroked(colour, width + 7))
            + path(valves, stroked(DECK, width + 4.4))
            + path(valves, stroked(colour, 3)),
        )
    ]


@cache
def _pod(variant: int) -> Sprite:
    shell = "M-6-8a6 6 0 0 1 12 0V8A6 6 0 0 1-6 8z"
    sleeper = ((flat(SIGNAL), disc(2.3, -7j)), (stroked(SIGNAL, 4.2, 0.8), "M0-1V8")) if variant else ()
    return Sprite(0, ((outlined(DECK, 1), shell), *sleeper))


@cache
def _planter(variant: int) -> Sprite:
    luck = Random(variant)
    leaves = [
        [x + rect(size, turn + tau * n / 6), x - rect(size, turn + tau * n / 6)]
        for x, size, turn in ((x, luck.uniform(2.6, 4.6), luck.random()) for x in (-11, 0, 11))
        for n in range(3)
    ]
    bed = f'{outlined(INKS["green"], 0.9)} fill-opacity=".14"'
    return Sprite(0, ((bed, oblong(-18, -7, 36, 14)), (stroked(INKS["green"], 1.3), traced(leaves))))


@cache
def _machine(variant: int) -> Sprite:
    spokes = traced([rect(4, tau * n / 8), rect(13, tau * n / 8 + 0.5)] for n in range(8))
    fins = "".join(f"M{x} -10v20" for x in range(-10, 11, 4))
    tanks = "".join(f"M0 0{disc(6.5, at)}" for at in (-8 - 8j, 8 - 8j, -8 + 8j, 8 + 8j))
    body, detail = (
        (disc(16), f"{spokes}M0 0{disc(4)}M0 0{disc(13)}"),
        (oblong(-15, -14, 30, 28), fins),
        (tanks, "M-8-8H8V8H-8z"),
        (oblong(-15, -15, 30, 30), f"{disc(10)}M-7-7 7 7M7-7-7 7"),
    )[variant % 4]
    return Sprite(
        0, ((stroked(INK, 1), "M-20 0h40M0-20v40"), (outlined(DECK), body), (stroked(INK, 0.8), detail))
    )


@cache
def _crate(variant: int) -> Sprite:
    if variant % 6 == 0:
        drums = "".join(f"M0 0{disc(4.4, at)}" for at in (-5 - 5j, 5 - 5j, -5 + 5j, 5 + 5j))
        return Sprite(0, ((stroked(INKS["gold"], 1), drums),))
    colour = INKS["gold"] if variant % 3 == 1 else INK
    marks = "M-10-10 10 10M10-10-10 10" if variant % 2 else "M-5-10v20M0-10v20M5-10v20"
    lid = f'fill="{colour}" fill-opacity=".14" stroke="{colour}" stroke-width="1.1"'
    return Sprite(0, ((lid, oblong(-10, -10, 20, 20)), (stroked(colour, 0.7), marks)))


# For each brush that fits out a room: its sprite, their spacing, and how far they keep from its edge.
_FITTINGS: dict[str, tuple[Callable[[int], Sprite], complex, float]] = {
    "pods": (lambda variant: _pod(min(1, variant)), 17 + 35j, 17),
    "planters": (_planter, 41 + 20j, 19),
    "machinery": (_machine, 40 + 40j, 19),
    "cargo": (_crate, 25 + 25j, 14),
}


def fittings(mark: Terrain, points: Points, luck: Random) -> Pieces:
    sprite, size, margin = _FITTINGS[mark.brush]
    places = cells_within(ring_of(mark, points), size, margin)
    return [("growth", planted((at, sprite(luck.randrange(12))) for at in places))]
