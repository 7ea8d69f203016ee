"""What one stroke of a terrain brush lays down on dry land."""

from cmath import rect
from collections.abc import Callable
from math import pi, sin, tau
from random import Random

from game.atlas.model.curves import (
    Points,
    lattice_along,
    lattice_in,
    length,
    noise,
    normals,
    on_paper,
    ribbon,
    roughened,
    softened,
    spaced,
)
from game.atlas.model.marks import Terrain
from game.atlas.rendering import sprites
from game.atlas.rendering.brushes import BRUSHES, RADII
from game.atlas.rendering.paints import INK, INKS, LIGHT, PAPER, WASHES, flat, path, stroked, traced
from game.atlas.rendering.planting import Sprite, planted
from game.atlas.rendering.sprites import VARIANTS

Placed = list[tuple[complex, Sprite]]

# For each brush that scatters: its sprite, the gaps across and down, and the share of places it takes.
_SCATTERS: dict[str, tuple[Callable[[int], Sprite], float, float, float]] = {
    "forest": (sprites.tree, 22, 13, 0.9),
    "pines": (sprites.pine, 19, 15, 0.88),
    "hills": (lambda variant: sprites.hill(12 + variant % 4 * 3, variant), 58, 21, 0.88),
    "marsh": (sprites.reeds, 40, 19, 0.85),
    "dunes": (sprites.dune, 84, 27, 0.9),
    "fields": (sprites.field, 32, 19, 0.92),
    "stars": (sprites.star, 44, 34, 0.7),
    "asteroids": (sprites.rock, 21, 17, 0.62),
}
_GROUNDS = {"forest": "#6f9440", "pines": "#4f7d52", "marsh": "#5f9480", "dunes": "#d9a441"}
_GROUNDS |= {"mountains": "#a07c4c", "hills": "#a3a04c"}
# A loop drawn with one of these is filled in.
FILLING = frozenset(name for name, brush in BRUSHES.items() if brush.grain)


def _variant(luck: Random) -> int:
    return int(luck.random() * VARIANTS)


def _shaken(luck: Random, across: float, down: float) -> complex:
    return complex(2 * across * luck.random() - across, 2 * down * luck.random() - down)


def scatter(mark: Terrain, points: Points, luck: Random) -> str:
    sprite, across, down, share = _SCATTERS[mark.brush]
    radius = max(RADII[mark.breadth] / (2 if mark.filled else 1), down * 1.2)
    places = lattice_along(points, radius, across, down)
    if mark.filled:
        places |= dict.fromkeys(lattice_in(points, across, down), 0)
    # Three slow waves open glades, and fray the edge, where they rise together.
    a, b, c = [rect(1 / luck.uniform(15, 26), luck.uniform(0, tau)) for _ in range(3)]

    def glade(place: complex) -> float:
        return (sin((place * a).real) + sin((place * b).real) + sin((place * c).real)) / 3

    shake = {"fields": 0, "stars": 0.5, "asteroids": 0.42}.get(mark.brush, 0.26)
    placed = [
        (place + _shaken(luck, across * shake, down * shake) + 7j, sprite(_variant(luck)))
        for place, out in places.items()
        if luck.random()
        < share * min(1, 2.9 - 2.4 * out - (1.5 * glade(place) if out else 4 * glade(place) ** 3))
    ]
    return planted([item for item in placed if on_paper(item[0])] or [(points[0], sprite(0))])


def mountains(mark: Terrain, points: Points, luck: Random) -> str:
    """Draws a range that is tallest along the middle of the stroke, with foothills round it."""
    tallest = (38, 60, 86)[mark.breadth]
    ridge = spaced(points, tallest * 0.62)
    placed: Placed = []

    def raise_peak(at: complex, height: float) -> None:
        if on_paper(at):
            size = max(16, round(height / 6) * 6)
            placed.append((at + size * 0.35j, sprites.peak(size, _variant(luck) % 6)))

    swells = noise(len(ridge), 2.5, luck)
    for index, (at, side, swell) in enumerate(zip(ridge, normals(ridge), swells, strict=True)):
        middle = sin(pi * (index + 0.8) / (len(ridge) + 0.6)) ** 0.45
        height = tallest * middle * (0.88 + 0.16 * swell + luck.uniform(-0.16, 0.16))
        raise_peak(at + side * tallest * luck.uniform(0.08, 0.26) * (-1) ** index, height)
        for flank in (side, -side):
            # The view is oblique, so a flank spreads further across the paper than down it.
            out = complex(flank.real * 0.92, flank.imag * 0.58) * tallest
            if luck.random() < 0.7 * middle:
                raise_peak(at + out + _shaken(luck, 12, 6), height * luck.uniform(0.45, 0.66))
            if luck.random() < 0.22 and on_paper(foot := at + out * 1.4 + _shaken(luck, 14, 5) + 10j):
                placed.append((foot, sprites.hill(9 if tallest < 50 else 12, _variant(luck))))
    if mark.filled:
        for at in lattice_in(points, tallest * 1.35, tallest * 0.62):
            raise_peak(at + _shaken(luck, tallest * 0.3, 8), tallest * luck.uniform(0.7, 1.2))
    return planted(placed)


def ground(mark: Terrain, points: Points) -> str:
    """The faint colour under a wood or a range."""
    if (colour := _GROUNDS.get(mark.brush)) is None:
        return ""
    line, radius = softened(spaced(points, 14)), RADII[mark.breadth]
    luck = Random(len(line))
    if mark.filled:
        data = traced([line], closed=True)
        edges = (f'{flat(colour)} stroke="{colour}" stroke-width="{width}"' for width in (76, 58, 42, 26))
        return "".join(path(data, f'{edge} opacity=".045"') for edge in edges)

    def coat(share: float) -> str:
        body = ribbon(line, lambda t: radius * share * (0.15 + max(0.0, sin(pi * t)) ** 0.45))
        return path(traced([roughened(body, luck, (4, 9))], closed=True), flat(colour, 0.045))

    return "".join(map(coat, (1.4, 1.15, 0.9, 0.65)))


def road(mark: Terrain, points: Points, luck: Random) -> str:
    data = traced([roughened(softened(spaced(points, 6), 3), luck, (9, 2.5))])
    if mark.breadth == 2:
        return path(data, stroked("#6d4524", 6.4)) + path(data, stroked("#ecd5a2", 4))
    width, dashes = (2.4, "0.1 6") if mark.breadth == 0 else (2.2, "9 6")
    return path(data, stroked(PAPER, 7, 0.8)) + path(data, stroked("#7a4423", width, dashes=dashes))


def border(mark: Terrain, points: Points, luck: Random) -> str:
    data = traced([roughened(softened(spaced(points, 6), 2), luck, (7, 4), (2, 1.2))])
    band = (9, 15, 24)[mark.breadth]
    bands = "".join(path(data, stroked(WASHES["red"], band * share, 0.14)) for share in (1, 0.5))
    return bands + path(data, stroked(INKS["red"], 2, dashes="12 6 0.1 6"))


def wall(mark: Terrain, points: Points, _luck: Random) -> str:
    line, width = softened(spaced(points, 6), 2), 5 + 2 * mark.breadth
    data = traced([line])
    towers = traced([point] for point in spaced(line, min(64, length(line) or 1)))
    return (
        f'<g stroke-linecap="butt">{path(data, stroked(INK, width + 4, dashes="3.5 3.5"))}</g>'
        + path(data, stroked(INK, width))
        + path(data, stroked(LIGHT, width - 2.4))
        + path(towers, stroked(INK, width + 9))
        + path(towers, stroked(LIGHT, width + 6.4))
        + path(towers, stroked("#c1664a", width + 1))
    )
