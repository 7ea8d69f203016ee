"""The street plan's motifs."""

from cmath import rect
from math import tau
from random import Random

from game.atlas.model.brushes import Motif
from game.atlas.model.curves import Points, area, normals, on_paper, softened, spaced
from game.atlas.rendering.city import crown
from game.atlas.rendering.motifs.shapes import Brushed, Draw, burst, colour_of, hatching, middle_of, placed
from game.atlas.rendering.paints import (
    BUSH,
    DEEP,
    INK,
    INKS,
    KERB,
    LAWN,
    LIGHT,
    LOT,
    ROOFS,
    SEA,
    STREET,
    TINTS,
    disc,
    flat,
    oblong,
    outlined,
    path,
    stroked,
    traced,
)
from game.atlas.rendering.planting import planted
from game.atlas.rendering.regions import SQUARE, clipped
from game.atlas.rendering.water import Pieces

_PAVED = f'fill="{STREET}" stroke="{KERB}" stroke-width="1"'


def _square(mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """Lawns, with walks that meet in a paved circle."""
    middle, data = middle_of(points), traced([points], closed=True)
    walks = traced([middle, middle + rect(400, tau * n / 8)] for n in range(8))
    paving = path(walks, stroked(STREET, 7)) + path(disc(112, middle), flat(STREET))
    rings = path(disc(104, middle), stroked(LOT, 3)) + path(disc(84, middle), flat(LOT, 0.6))
    trees = planted(
        (at + (middle - at) / (abs(middle - at) or 1) * 22, crown(5)) for at in spaced(points, 22)
    )
    return [("districts", path(data, flat(LAWN)) + clipped(mark, points, paving + rings) + trees)]


def _harbour(mark: Brushed, points: Points, luck: Random) -> Pieces:
    """A sea with a quay for its shore, and piers with boats beside them."""
    data, shore = traced([points], closed=True), spaced([*points, points[0]], 12)
    seaward = 1 if area(points) > 0 else -1
    piers, boats = [], []
    for at, side in list(zip(shore, normals(shore, 3), strict=True))[::6]:
        if on_paper(at, 70) and luck.random() < 0.72:
            out = side * seaward
            piers.append([at - out * 4, at + out * luck.uniform(46, 84)])
            if luck.random() < 0.7:
                hull = (16 - 4j, 40 - 4j, 50, 40 + 4j, 16 + 4j)
                boats.append([at + out * (corner + 15j) for corner in hull])
    shallows = "".join(path(data, stroked(DEEP, width, 0.13)) for width in (150, 96, 48))
    quay = path(traced(piers), stroked(KERB, 14)) + path(traced(piers), stroked(LOT, 11.5))
    return [
        (
            "banks",
            path(data, stroked(KERB, 32)) + path(data, stroked(STREET, 29)) + path(data, stroked(INK, 2.4)),
        ),
        ("seas", path(data, flat(SEA))),
        ("swell", clipped(mark, points, shallows)),
        ("rhumbs", f"<g {SQUARE}>{quay}</g>" + path(traced(boats, closed=True), outlined(LIGHT, 0.9))),
    ]


def _waterway(mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """A river between embankments, with a green walk along each."""
    data, width = traced([softened(spaced(points, 10), 3)]), (22, 44, 78)[mark.breadth]
    walks = path(data, stroked(KERB, width + 38)) + path(data, stroked(STREET, width + 36))
    return [
        ("tints", walks + path(data, stroked(LAWN, width + 22))),
        ("banks", path(data, stroked(INK, width + 2))),
        ("lakes", path(data, stroked(SEA, width))),
        (
            "ripples",
            path(data, stroked(DEEP, width * 0.55, 0.2)) + path(data, stroked(LIGHT, 1.2, 0.6, "26 40")),
        ),
    ]


def _garden(mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """A round place cleared in the blocks. A broad one has a ring of lawn and trees."""
    data, middle = traced([softened(points)], closed=True), middle_of(points)
    if mark.breadth == 0:
        return [("avenues", path(data, _PAVED))]
    inner = [middle + (at - middle) * 0.86 for at in points]
    lawn = path(traced([softened(inner)], closed=True), stroked(LAWN, 13))
    return [("avenues", path(data, _PAVED) + lawn + planted((at, crown(5)) for at in spaced(inner, 19)))]


def _turf(mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """A band inside the streets that bound it. It lies under the water, so it stops at the shore."""
    data = traced([points], closed=True)
    bands = "".join(path(data, stroked(colour_of(mark), width, 0.11)) for width in (92, 56))
    line = path(data, stroked(INKS["red"], 25, 0.8))
    return [("tints", clipped(mark, points, bands + line))]


def _hatched(mark: Brushed, points: Points, _luck: Random) -> Pieces:
    data, colour = traced([points], closed=True), colour_of(mark)
    inside = path(hatching(points, 15), stroked(colour, 2, 0.3)) + path(data, stroked(colour, 27, 0.75))
    return [
        (
            "tints",
            path(data, flat(LIGHT, 0.35)) + path(data, flat(colour, 0.14)) + clipped(mark, points, inside),
        )
    ]


def _high_rise(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    towers = ""
    for left, foot in ((-17, 14), (0, 19)):
        high, tint = luck.randint(26, 44), luck.choice((TINTS["slate"], LIGHT, TINTS["gold"], ROOFS[0]))
        floors = "".join(f"M{left + 4} {foot - up}h9" for up in range(7, high - 2, 6))
        towers += (
            path(oblong(left, foot - high, 17, high), outlined(tint, 1.1))
            + path(oblong(left + 12, foot - high, 5, high), flat(INK, 0.18))
            + path(floors, stroked(INK, 1.5, dashes="1 3"))
        )
    return [("ways", placed(points, towers))]


def _vacant(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    weeds = traced([complex(luck.uniform(-15, 15), luck.uniform(-10, 10))] for _ in range(6))
    lot = (
        path(
            oblong(-19, -14, 38, 28),
            f'fill="{ROOFS[2]}" stroke="{INK}" stroke-width="1" stroke-dasharray="3 3"',
        )
        + path("M-12 8V-7l5 2v4h5v5l5-2v6z", outlined(LOT, 0.9))
        + path(weeds, stroked(BUSH, 3.5))
    )
    return [("ways", placed(points, lot))]


def _incident(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    """A flash inside a ring of police tape."""
    tape = (
        path(disc(25), stroked(TINTS["gold"], 6))
        + f"<g {SQUARE}>{path(disc(25), stroked(INK, 6, dashes='5 8.1'))}</g>"
    )
    flash = path(burst(8, 7, 18, luck), flat(INKS["red"]))
    return [("ways", placed(points, path(disc(25), flat(LIGHT, 0.9)) + tape + flash))]


def _tunnel(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """Two broken lines, as a plan shows what lies underground, with an arch at each end."""
    line = softened(spaced(points, 8), 4)
    sides = ([at + way * out for at, way in zip(line, normals(line, 2), strict=True)] for out in (5, -5))
    walls = path(traced([line]), stroked(LIGHT, 14, 0.7)) + path(
        traced(sides), stroked(INK, 1.8, dashes="7 6")
    )
    mouth = path("M-11 9V0a11 11 0 0 1 22 0V9z", outlined(LIGHT, 1.4)) + path(
        "M-6 9V0A6 6 0 0 1 6 0V9z", flat(INK)
    )
    return [("ways", walls + placed(points[:1], mouth) + placed(points[-1:], mouth))]


def _dyke(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """A bank of earth, hatched down both sides of its crest."""
    line = softened(spaced(points, 6), 2)
    slopes = traced([at - way * 8, at + way * 8] for at, way in zip(line, normals(line, 2), strict=True))
    data = traced([line])
    bank = path(data, stroked(TINTS["earth"], 16, 0.5)) + path(slopes, stroked(INK, 1))
    return [("ways", bank + path(data, stroked(INK, 6)) + path(data, stroked(LIGHT, 3.6)))]


MOTIFS: dict[Motif, Draw] = {
    "tunnel": _tunnel,
    "dyke": _dyke,
    "square": _square,
    "harbour": _harbour,
    "waterway": _waterway,
    "garden": _garden,
    "turf": _turf,
    "hatched": _hatched,
    "high-rise": _high_rise,
    "vacant": _vacant,
    "incident": _incident,
}
