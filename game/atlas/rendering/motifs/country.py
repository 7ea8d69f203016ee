"""The parchment's motifs."""

from functools import cache
from math import sin
from random import Random

from game.atlas.model.brushes import Motif
from game.atlas.model.curves import Points, lattice_in, roughened, softened, spaced
from game.atlas.rendering import sprites
from game.atlas.rendering.motifs.shapes import Brushed, Draw, colour_of, edged, middle_of, placed
from game.atlas.rendering.paints import (
    INK,
    INKS,
    LIGHT,
    PAPER,
    TINTS,
    disc,
    flat,
    outlined,
    path,
    stroked,
    traced,
)
from game.atlas.rendering.planting import Sprite, planted, stacked
from game.atlas.rendering.water import Pieces

_LOTS = (-9 - 9j, 13 - 7j, -16 + 8j, 4 + 12j)  # of the houses in a quarter, from the back to the front


@cache
def _tuft(variant: int) -> Sprite:
    blades = ("M-3 0l-2-4M0 0v-6M3 0l2-4", "M-2 0l-2-5M1 0l1-5M5 1h5", "M-5 0h3M1 0h1M5 0h3")[variant]
    return Sprite(0, ((stroked("#6b7038", 0.9, 0.5), blades),))


def _meadow(mark: Brushed, points: Points, luck: Random) -> Pieces:
    line = softened(spaced([*points, points[0]], 24), 1)
    lap = slice(len(line) // 2, len(line) // 2 + len(line))
    rings = (roughened(line * 2, luck, (4, 52), (1.4, 12))[lap] for _ in range(6))
    coats = "".join(path(traced([ring], closed=True), flat(colour_of(mark), 0.026)) for ring in rings)
    places = (at + complex(luck.uniform(-18, 18), luck.uniform(-10, 10)) for at in lattice_in(line, 46, 30))
    grassy = (at for at in places if luck.random() < 0.2 + 0.5 * sin(at.real / 83) * sin(at.imag / 59))
    return [("tints", coats + planted((at, _tuft(luck.randrange(3))) for at in grassy))]


def _farmland(_mark: Brushed, points: Points, luck: Random) -> Pieces:
    """A patchwork of furrowed fields."""
    middle, lean = middle_of(points), luck.uniform(-0.22, 0.22)
    grid = [
        [
            middle + complex(x - y * 0.35 + luck.uniform(-4, 4), y + x * lean + luck.uniform(-2, 2))
            for x in (-42, -15, 13, 41)
        ]
        for y in (-22, 0, 22)
    ]
    plots, furrows = "", list[list[complex]]()
    for row, column in luck.sample([(row, column) for row in range(2) for column in range(3)], 5):
        corners = [*grid[row][column : column + 2], *reversed(grid[row + 1][column : column + 2])]
        crop = luck.choice(("#e3c873", "#e3c873", "#c3c683", "#dcb87c", "#b1ba7a"))
        plots += path(traced([corners], closed=True), f'fill="{crop}" stroke="#7a6234" stroke-width=".8"')
        a, b, c, d = corners if (row + column) % 2 else [*corners[1:], corners[0]]
        furrows += ([a + (b - a) * n / 5, d + (c - d) * n / 5] for n in range(1, 5))
    return [("fields", plots + path(traced(furrows), stroked("#7a6234", 0.6, 0.6)))]


def _clearing(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    """Fades the trees round a place that stands in a wood."""
    middle = middle_of(points)
    rings = (
        traced([[middle + (at - middle) * share for at in points]], True) for share in (1.1, 1, 0.9, 0.8, 0.7)
    )
    return [("peaks", "".join(path(ring, flat("#e2deb4", 0.42)) for ring in rings))]


def _highway(mark: Brushed, points: Points, _luck: Random) -> Pieces:
    data = traced([softened(points)])
    if mark.breadth == 0:
        return [
            ("ways", path(data, stroked(PAPER, 6, 0.7)) + path(data, stroked("#7a4423", 2.5, dashes="0.1 6")))
        ]
    return [
        ("ways", path(data, stroked(PAPER, 8, 0.8)) + path(data, stroked("#7a4423", 2.6, dashes="10 6.5")))
    ]


def _ferry(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    return [("rhumbs", path(traced([softened(points)]), stroked("#24566b", 1.8, 0.8, "2 8")))]


def _realm(mark: Brushed, points: Points, luck: Random) -> Pieces:
    """It lies under the water, so it stops at every shore."""
    ring = roughened(softened(spaced([*points, points[0]], 9), 2), luck, (5, 7), (1.7, 2))
    line = path(traced([ring], closed=True), stroked(INKS["red"], 2.2, dashes="13 6 0.1 6"))
    return [("fields", edged(mark, ring, 0.085, 26, 15, 6) + line)]


def _march(mark: Brushed, points: Points, luck: Random) -> Pieces:
    ring = roughened(softened(spaced([*points, points[0]], 9), 2), luck, (5, 7), (1.7, 2))
    data = traced([ring], closed=True)
    line = path(data, stroked(INK, 1.5, 0.7, "9 5 0.1 5"))
    return [("fields", path(data, flat(colour_of(mark), 0.16)) + edged(mark, ring, 0.12, 20, 8) + line)]


@cache
def _cottage(variant: int) -> Sprite:
    high, roof = 8 + variant % 2 * 3, TINTS[("roof", "roof", "slate", "gold")[variant]]
    return Sprite(
        10,
        (
            (outlined(LIGHT, 1), f"M-9 0v-{high}l4-7 4 7H9V0z"),
            (flat("#5c3f22", 0.3), f"M-1 0v-{high}H9V0z"),
            (outlined(roof, 1), f"M-5-{high + 7}h10l5 7H-1z"),
            (stroked(INK, 1.7), "M-5-1v-3M4-5v1"),
        ),
    )


@cache
def _shell(variant: int) -> Sprite:
    walls = ("M-9 0v-9l4-6 2 4v4h3v3h4v-4l3 1 2-2V0z", "M-8 0v-6l3 1v-4h3v5l4-1v-8l3-3 3 5V0z")[variant % 2]
    return Sprite(
        10,
        (
            (outlined(LIGHT, 1), walls),
            (flat("#5c3f22", 0.3), "M2 0v-4h7v4z"),
            (stroked(INK, 1.6), "M-5-1v-2M-13 1h.1M12 1h1"),
        ),
    )


def _quarter(mark: Brushed, points: Points, luck: Random) -> Pieces:
    home = _cottage if mark.motif == "houses" else _shell
    lots = [(lot + luck.randint(-2, 2) + 6j, home(luck.randrange(4))) for lot in _LOTS]
    if mark.motif == "ruins":
        del lots[2]
    if luck.random() < 0.5:
        lots[1] = (lots[1][0] + 3j, sprites.tree(luck.randrange(3)))
    return [("ways", placed(points, f'<g transform="scale(1.18)">{stacked(lots)}</g>'))]


def _battle(_mark: Brushed, points: Points, _luck: Random) -> Pieces:
    sword = (
        path("M-2.6 9V-19L0-25l2.6 6V9z", outlined(LIGHT, 1.2))
        + path("M0 10v10", stroked(INK, 3.4))
        + path(f"M-8 8h16v3h-16zM0 0{disc(2.6, 22j)}", outlined(TINTS["gold"], 1))
    )
    ground = path(disc(27), flat("#c4503f", 0.13)) + path(disc(19), flat("#c4503f", 0.15))
    return [
        (
            "ways",
            placed(points, ground + "".join(f'<g transform="rotate({t})">{sword}</g>' for t in (-42, 42))),
        )
    ]


MOTIFS: dict[Motif, Draw] = {
    "meadow": _meadow,
    "farmland": _farmland,
    "clearing": _clearing,
    "highway": _highway,
    "ferry": _ferry,
    "realm": _realm,
    "march": _march,
    "houses": _quarter,
    "ruins": _quarter,
    "battle": _battle,
}
