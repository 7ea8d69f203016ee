"""The star chart's motifs."""

from cmath import rect
from math import pi, tau
from random import Random

from game.atlas.model.brushes import Motif
from game.atlas.model.curves import Points, lattice_in, normals, on_paper, simplified, softened, spaced
from game.atlas.rendering import sprites
from game.atlas.rendering.motifs.shapes import Brushed, Draw, burst, colour_of, edged, middle_of, placed
from game.atlas.rendering.paints import (
    GLOWS,
    INK,
    INKS,
    LIGHT,
    PAPER,
    SIGNAL,
    TINTS,
    disc,
    flat,
    oblong,
    outlined,
    path,
    stroked,
    traced,
)
from game.atlas.rendering.planting import glow, planted
from game.atlas.rendering.regions import bounds
from game.atlas.rendering.water import Pieces


def _radius(points: Points) -> float:
    low, high = bounds(points)
    return max((high - low).real, (high - low).imag) / 2


def _far_stars(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    """A thinner field than the brush's, so that names can be read on it."""
    places = (at + complex(luck.uniform(-40, 40), luck.uniform(-30, 30)) for at in lattice_in(points, 84, 64))
    return [
        (
            "fields",
            planted((at, sprites.star(luck.choice((1, 2, 3, 3, 4, 5, 5, 6, 7, 8, 4, 7)))) for at in places),
        )
    ]


def _constellation(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    corners = simplified(points, 4)
    stars = planted((at, sprites.star(luck.choice((0, 1, 1)))) for at in dict.fromkeys(corners))
    halos = path(traced([at] for at in corners), stroked(GLOWS["gold"], 20, 0.1))
    return [("rhumbs", path(traced([corners]), stroked(INKS["gold"], 1.1, 0.6)) + halos), ("growth", stars)]


def _belt(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    line = spaced(points, 4)
    rocks = [
        (at + side * luck.gauss(0, 22), sprites.rock(luck.choice((0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 9, 9))))
        for at, side in zip(line, normals(line, 4), strict=True)
        for _ in range(2)
    ]
    data = traced([softened(spaced(points, 20), 2)])
    dust = "".join(path(data, stroked(TINTS["earth"], width, 0.05)) for width in (110, 80, 52, 26))
    return [("tints", dust), ("growth", planted(rock for rock in rocks if on_paper(rock[0])))]


def _galaxy(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    radius = _radius(points)

    def arm(turn: float) -> list[complex]:
        return [rect(radius * (0.1 + n / 36), turn + n / 6.5) for n in range(36)]

    arms = [arm(0), arm(pi)]
    sparks = traced([at + complex(luck.gauss(0, 5), luck.gauss(0, 5))] for line in arms * 3 for at in line)
    spiral = (
        path(disc(radius * 1.5), glow(GLOWS["violet"], 0.5))
        + "".join(path(traced(arms), stroked(GLOWS["teal"], width, 0.13)) for width in (20, 11, 4))
        + path(sparks, stroked(INK, 1.7, 0.85))
        + path(disc(radius * 0.55), glow(GLOWS["gold"], 1))
    )
    return [
        (
            "rhumbs",
            placed(points, f'<g transform="rotate({luck.randint(-35, 35)}) scale(1 .58)">{spiral}</g>'),
        )
    ]


def _sun(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    radius = _radius(points)
    rays = traced(
        [rect(radius + far, tau * n / 96) for far in (12, 26 if n % 2 else 58 if n % 4 else 84)]
        for n in range(96)
    )
    sun = (
        path(disc(radius * 3.4), glow(GLOWS["rose"], 0.5))
        + path(disc(radius * 2.2), glow(GLOWS["gold"], 0.95))
        + path(rays, stroked(INKS["gold"], 1.3, 0.7))
        + path(disc(radius), flat(TINTS["gold"]))
        + path(disc(radius), glow(INKS["black"], 0.85))
        + path(disc(radius - 9), stroked(PAPER, 1, 0.35))
    )
    return [("rhumbs", placed(points, sun))]


def _moons(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    """An orbit round a settlement. Its moons keep to the top half, clear of the name."""
    middle = middle_of(points)
    high = [at for at in points if at.imag < middle.imag] or list(points)
    moons = "".join(
        path(
            disc(luck.choice((3.5, 5, 6)), at),
            outlined(TINTS[luck.choice(("leaf", "water", "gold", "roof"))], 1),
        )
        for at in luck.sample(high, min(2, len(high)))
    )
    ring = traced([softened(points)], closed=True)
    return [("rhumbs", path(ring, flat(SIGNAL, 0.04)) + path(ring, stroked(SIGNAL, 1, 0.55)) + moons)]


def _sphere(mark: Brushed, points: Points, _luck: Random) -> Pieces:
    ring = softened(spaced([*points, points[0]], 12), 4)
    data, colour = traced([ring], closed=True), colour_of(mark)
    line = path(data, stroked(colour, 1.6, 0.85)) + path(data, stroked(colour, 7, 0.7, "0.1 44"))
    return [("fields", path(data, flat(colour, 0.045)) + edged(mark, ring, 0.045, 40, 24, 10) + line)]


def _habitat(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    wings = oblong(-25, -6, 14, 12) + oblong(11, -6, 14, 12)
    station = (
        path(disc(26), glow(GLOWS["gold"], 0.35))
        + path("M-30 0h60", stroked(INK, 1.4))
        + path(wings, outlined(TINTS["water"], 0.9))
        + path("M-18-6v12M18-6v12", stroked(INK, 0.7))
        + path(disc(7.5), outlined(LIGHT, 1.3))
        + path(disc(3), flat(TINTS["gold"]))
    )
    return [("ways", placed(points, station, turned=True))]


def _debris(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    bits = traced([complex(luck.uniform(-28, 28), luck.uniform(-11, 11))] for _ in range(9))
    wreck = (
        path("M-26-3l12-5 4 10-12 5zM14 2l9 1-3 8-8-3z", stroked(INKS["brown"], 1, 0.8))
        + path("M3-7A7.5 7.5 0 1 0 5 5L0 1 3-2z", outlined(PAPER, 1))
        + path(bits, stroked(INKS["brown"], 1.8, 0.8))
    )
    return [("ways", placed(points, wreck, turned=True))]


def _starburst(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    flash = (
        path(disc(44), glow(GLOWS["rose"], 0.6))
        + path(disc(26), stroked(INKS["red"], 1.3, dashes="6 7.6"))
        + path(burst(8, 6, 23, luck), flat(INKS["red"]))
        + path(burst(4, 3, 12, luck), flat(INK))
    )
    return [("ways", placed(points, flash))]


MOTIFS: dict[Motif, Draw] = {
    "far-stars": _far_stars,
    "constellation": _constellation,
    "belt": _belt,
    "galaxy": _galaxy,
    "sun": _sun,
    "moons": _moons,
    "sphere": _sphere,
    "habitat": _habitat,
    "debris": _debris,
    "starburst": _starburst,
}
