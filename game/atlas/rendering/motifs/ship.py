"""The blueprint's motifs."""

from functools import cache
from itertools import pairwise
from random import Random

from game.atlas.model.brushes import Motif
from game.atlas.model.curves import Points, area, simplified, softened, spaced
from game.atlas.rendering.motifs.shapes import (
    Brushed,
    Draw,
    burst,
    colour_of,
    edged,
    hatching,
    middle_of,
    placed,
)
from game.atlas.rendering.paints import (
    DECK,
    FLOOR,
    GLOWS,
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
from game.atlas.rendering.planting import Sprite, glow, planted
from game.atlas.rendering.regions import SQUARE, bounds, cells_within, clipped
from game.atlas.rendering.water import Pieces

_DOOR = 13  # half of its width


def _walls(points: Points) -> list[tuple[complex, complex, complex]]:
    """Each straight wall of a room: its two ends, and the unit vector that points into the room."""
    inward = 1j if area(points) > 0 else -1j
    corners = simplified([*points, points[0]], 2.5)
    return [(a, b, (b - a) / abs(b - a) * inward) for a, b in pairwise(corners) if a != b]


def _furniture(points: Points, luck: Random) -> str:
    """Path data for lockers and bunks along the walls that have no door."""
    pieces = []
    for start, end, inward in _walls(points)[1:-1]:
        way = (end - start) / abs(end - start) * 9
        for at in spaced([start, end], 24)[1:-1] if abs(end - start) > 60 else ():
            if luck.random() < 0.66:
                deep, foot = inward * luck.choice((7, 7, 12)), at + inward * 5
                pieces.append([foot - way, foot + way, foot + way + deep, foot - way + deep])
    return traced(pieces, closed=True)


def _booth(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """Walled floor that lies over a room's fittings, so that a stamp can be seen among them."""
    return [("ways", f"<g {SQUARE}>{path(traced([points], closed=True), outlined(FLOOR, 1.6))}</g>")]


def _cabin(mark: Brushed, points: Points, luck: Random) -> Pieces:
    """A room with a door where its outline begins."""
    walls, data = _walls(points), traced([points], closed=True)
    floor = f"<g {SQUARE}>{path(data, outlined(FLOOR, 2.4))}</g>"
    if not walls:
        return [("rooms", floor)]
    door, end, inward = walls[0]
    along = (end - door) / abs(end - door) * _DOOR
    leaf = door - along + inward * 2 * _DOOR
    swing = [
        door - along + (inward * n + along / _DOOR * (4 - n)) / abs(complex(n, 4 - n)) * 2 * _DOOR
        for n in range(5)
    ]
    way_in = path(traced([[door - along, door + along]]), stroked(FLOOR, 5)) + path(
        traced([[door - along, leaf], swing]), stroked(INK, 0.8, 0.6)
    )
    lining = clipped(mark, points, path(data, stroked(INK, 11, 0.14)))
    lining += path(_furniture(points, luck), stroked(INK, 0.8, 0.34))
    return [("rooms", floor + lining + f"<g {SQUARE}>{way_in}</g>")]


@cache
def _desks() -> Sprite:
    tops = oblong(-15, -9, 30, 9) + oblong(-15, 0, 30, 9)
    chairs = "".join(f"M0 0{disc(3.4, x + y)}" for x in (-7, 7) for y in (-14j, 14j))
    return Sprite(
        0, ((outlined(DECK, 0.9), tops + chairs), (stroked(SIGNAL, 2), "M-10-3h6M4-3h6M-10 3h6M4 3h6"))
    )


def _office(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    return [("growth", planted((at, _desks()) for at in cells_within(points, 44 + 48j, 30)))]


def _panels(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    low, high = bounds(points)
    size, middle = high - low, middle_of(points)
    cells = "".join(f"M{low.real:g} {y}h{size.real:g}" for y in range(round(low.imag), round(high.imag), 15))
    cells += "".join(f"M{low.real + size.real * n / 6:.0f} {low.imag:g}v{size.imag:g}" for n in range(1, 6))
    frame = path(traced([points], closed=True), f'{outlined(SIGNAL, 1.6)} fill-opacity=".12"')
    boom = path(f"M{middle.real:g} {low.imag - 22:g}v{size.imag + 44:g}", stroked(INK, 4))
    return [("hulls", frame + path(cells, stroked(SIGNAL, 0.7, 0.6)) + boom)]


def _exhaust(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    low, high = bounds(points)
    size = high - low
    streaks = "".join(f"M{low.real:g} {low.imag + size.imag * n / 8:.0f}h{size.real:g}" for n in range(1, 8))
    light = placed(points, path(disc(size.imag * 0.8), glow(GLOWS["teal"], 0.5)))
    return [("shores", light + path(streaks, stroked(SIGNAL, 1, 0.7, "22 7 4 7")))]


def _measure(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    start, end = points[0], points[-1]
    way = (end - start) / (abs(end - start) or 1)
    ticks = [[at - 4j * way, at + 4j * way] for at in spaced([start, end], 80)]
    heads = [
        [at + way * back + 5j * way, at, at + way * back - 5j * way] for at, back in ((start, 16), (end, -16))
    ]
    stops = [[at - 14j * way, at + 14j * way] for at in (start, end)]
    return [("rhumbs", path(traced([[start, end], *ticks, *heads, *stops]), stroked(INK, 1, 0.7)))]


def _lit_room(mark: Brushed, points: Points, luck: Random) -> Pieces:
    """A room that is in use. Its lamps are on, and in a broad one its furniture is picked out."""
    lamp = path(traced([points], closed=True), flat(colour_of(mark), 0.1)) + edged(mark, points, 0.05, 22, 10)
    return [
        ("kerbs", lamp + (path(_furniture(points, luck), stroked(INKS["gold"], 1.1)) if mark.breadth else ""))
    ]


def _perimeter(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    ring = softened(spaced([*points, points[0]], 14), 6)
    data, beacons = traced([ring], closed=True), traced([at] for at in spaced(ring, 240)[:-1])
    line = path(data, stroked(INKS["gold"], 12, 0.07)) + path(
        data, stroked(INKS["gold"], 1.5, 0.9, "22 6 3 6")
    )
    return [("shores", line + path(beacons, stroked(INKS["gold"], 10)) + path(beacons, stroked(DECK, 6)))]


def _vessel(mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """Another hull, of which only a corner is on the sheet."""
    data, colour = traced([simplified([*points, points[0]], 3)], closed=True), colour_of(mark)
    inside = (
        path(hatching(points, 12), stroked(colour, 0.9, 0.3))
        + path(data, stroked(colour, 31))
        + path(data, stroked(DECK, 28))
        + path(data, stroked(colour, 28, 0.8, "1 7"))
    )
    skin = f"<g {SQUARE}>{clipped(mark, points, inside)}{path(data, stroked(colour, 2.6))}</g>"
    return [("shores", path(data, flat(DECK)) + skin)]


def _module(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    console = (
        path("M-23-9h46l-4 18h-38z", f'{outlined(INKS["gold"], 1.2)} fill-opacity=".2"')
        + path("M-16-3h8M-4-3h8M8-3h8", stroked(INKS["gold"], 3))
        + path("M-13 4h26", stroked(INK, 1.6, dashes="0.1 5.2"))
    )
    return [("ways", placed(points, console, turned=True))]


def _scrap(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    struck = path("M-23-9h46l-4 18h-38z", stroked(INK, 1, 0.55, "4 4")) + path(
        "M-9-6 9 6M9-6-9 6", stroked(INKS["red"], 1.4, 0.9)
    )
    return [("ways", placed(points, struck, turned=True))]


def _blast(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    scorch = (
        path(burst(9, 15, 31, luck), f'fill="{DECK}" stroke="{INKS["red"]}" stroke-width="1.5"')
        + path("M0-12 12 9h-24z", flat(INKS["red"]))
        + path("M0-4v6M0 6h.1", stroked(DECK, 2.4))
    )
    return [("ways", placed(points, scorch))]


MOTIFS: dict[Motif, Draw] = {
    "cabin": _cabin,
    "booth": _booth,
    "desks": _office,
    "panels": _panels,
    "exhaust": _exhaust,
    "measure": _measure,
    "lit-room": _lit_room,
    "perimeter": _perimeter,
    "vessel": _vessel,
    "module": _module,
    "scrap": _scrap,
    "blast": _blast,
}
