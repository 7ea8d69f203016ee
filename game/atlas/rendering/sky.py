"""The star chart's brushes: nebulae, orbits and the lanes between stars."""

from functools import cache
from math import sin
from random import Random

from game.atlas.model.curves import Points, length, normals, roughened, softened, spaced
from game.atlas.model.marks import Terrain
from game.atlas.rendering import sprites
from game.atlas.rendering.paints import GLOWS, INK, PAPER, SIGNAL, disc, path, stroked, traced
from game.atlas.rendering.planting import Sprite, glow, planted
from game.atlas.rendering.regions import cells_within, ring_of
from game.atlas.rendering.water import Pieces

# Each width of the brush has its own cloud: the body, and the heart that shows through it.
_CLOUDS = (("teal", "gold"), ("violet", "rose"), ("rose", "gold"))


@cache
def _puff(hue: str, radius: int, strength: float) -> Sprite:
    return Sprite(0, ((glow(GLOWS[hue], strength), disc(radius)),))


def nebula(mark: Terrain, points: Points, luck: Random) -> Pieces:
    body, heart = _CLOUDS[mark.breadth]
    ring = ring_of(mark, points)
    phase, puffs, sparks = luck.uniform(0, 6), [], []
    for cell in cells_within(ring, 40 + 40j, 10):
        at = cell + complex(luck.uniform(-18, 18), luck.uniform(-18, 18))
        # Crossed waves gather the gas into ridges, with dark lanes between them.
        thick = sin(at.real / 61 + phase + 1.6 * sin(at.imag / 73)) * sin(
            at.imag / 57 - phase + at.real / 140
        )
        puffs.append((at, _puff(body, luck.choice((56, 72, 92)), 0.2 if thick > -0.25 else 0.07)))
        if thick > 0.3:
            puffs.append((at + luck.uniform(-16, 16), _puff(heart, luck.choice((30, 46)), 0.3)))
        if luck.random() < 0.3 + 0.4 * thick:
            sparks.append((at + luck.uniform(-20, 20) * 1j, sprites.star(luck.choice((3, 6, 6, 7, 7, 9, 9)))))
    edge = softened(spaced([*ring, ring[0]], 12), 3)
    wisps = "".join(
        path(
            traced([softened(roughened(edge, luck, (8, 26), (3, 7)))]), stroked(GLOWS[body], 0.9, 0.4, dashes)
        )
        for dashes in ("160 60 40 90", "0.1 7")
    )
    return [("tints", planted(puffs) + wisps), ("fields", planted(sparks))]


def orbit(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    closed = abs(points[0] - points[-1]) < min(60, length(points) / 8)
    line = spaced([*points, points[0]] if closed else points, 8)
    # Smoothed over three laps, a ring has no seam.
    line = softened(line[:-1] * 3, 8)[len(line) - 1 :][: len(line)] if closed and len(line) > 1 else line
    data = traced([softened(line, 0 if closed else 8)])
    if mark.breadth == 0:
        return [("rhumbs", path(data, stroked(INK, 1.5, 0.7, "0.1 7")))]
    drawn = path(data, stroked(SIGNAL, 7, 0.1)) + path(data, stroked(INK, 1.1, 0.75))
    if mark.breadth == 2:
        pairs = list(zip(line, normals(line), strict=True))[:-1:2]
        ticks = traced([at, at + side * (4 if n % 5 else 9)] for n, (at, side) in enumerate(pairs))
        drawn += path(ticks, stroked(INK, 0.9, 0.65))
    return [("rhumbs", drawn)]


def lane(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    data, width = traced([softened(spaced(points, 8), 2)]), (1.5, 2.2, 3.2)[mark.breadth]
    ends = traced([[points[0]], [points[-1]]])
    return [
        (
            "ways",
            path(data, stroked(SIGNAL, width * 4.5, 0.13))
            + path(data, stroked(SIGNAL, width, dashes=("2 7", "13 8", "")[mark.breadth]))
            + path(ends, stroked(SIGNAL, width + 9))
            + path(ends, stroked(PAPER, width + 5)),
        )
    ]
