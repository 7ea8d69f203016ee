"""The small drawings that terrain brushes repeat: peaks, hills, trees, reeds, dunes, fields and stars.

Each stands on 0,0 and is lit from the left. There are a few of each, made once.
"""

from cmath import rect
from functools import cache
from math import pi, sin, tau
from random import Random

from game.atlas.model.curves import ribbon, softened, spaced
from game.atlas.rendering.paints import DEEP, INK, LIGHT, TINTS, flat, outlined, stroked, traced
from game.atlas.rendering.planting import Sprite

VARIANTS = 12
_SHADE = flat("#7a5a36", 0.36)


def _sliver(start: complex, end: complex, width: float) -> list[complex]:
    """One flick of the pen."""
    side = (end - start) * 0.5j * width / (abs(end - start) or 1)
    return [start + side, end, start - side]


def _slope(apex: complex, foot: complex, luck: Random) -> list[complex]:
    """A skyline from a summit down to the plain: steep at first, with a shoulder on the way."""
    run, shoulder = foot - apex, 2 + int(luck.random() * 3)
    line = [apex]
    for step in range(1, 7):
        part = step / 7
        lift = luck.uniform(0.07, 0.15) if step == shoulder else luck.uniform(-0.025, 0.025)
        line.append(apex + complex(run.real * part, run.imag * (part**0.84 - lift)))
    return [*line, foot]


@cache
def peak(height: int, variant: int) -> Sprite:
    luck = Random(height * 100 + variant)
    half = height * luck.uniform(0.78, 0.98)
    apex = complex(half * luck.uniform(-0.14, 0.14), -height)
    left, right = _slope(apex, -half, luck), _slope(apex, half, luck)
    spine = [apex] + [
        apex + complex(half * (0.03 * step + (-1) ** step * luck.uniform(0.03, 0.1)), height * step / 5.6)
        for step in range(1, 7)
    ]
    weight = 0.55 + height / 90
    ink = [ribbon(side, lambda t: weight * (1.02 - t * t * 0.9)) for side in (left, right)]
    ink.append(ribbon(spine[:-1], lambda t: weight * 0.7 * (1.05 - t)))
    for start in spaced(spine[:-1], 4.2)[1:]:
        depth = (start.imag + height) / height
        reach = half * (0.1 + 0.42 * sin(depth * 2.4)) * luck.uniform(0.65, 1)
        ink.append(_sliver(start, start + complex(reach, min(reach * 0.8, 2 - start.imag)), 1.15))
    for start in (left[2], left[4]):
        ink.append(_sliver(start, start + complex(luck.uniform(0, 0.1), 0.26) * height, 1))
    body = [*reversed(left), *right[1:], complex(half * 0.5, 1), spine[-1], complex(-half * 0.45, 1)]
    shade = [*right, complex(half * 0.5, 1), *reversed(spine)]
    return Sprite(
        half,
        (
            (flat("#f1e4c4"), traced([body], closed=True)),
            (_SHADE, traced([shade], closed=True)),
            (flat(INK), traced(ink, closed=True)),
        ),
    )


@cache
def hill(height: int, variant: int) -> Sprite:
    luck = Random(height * 100 + variant)
    half, lean = height * luck.uniform(1.5, 1.9), luck.uniform(0.85, 1.2)
    brow = [complex(half * (i / 6 - 1), -height * sin(pi * (i / 12) ** lean) ** 1.25) for i in range(12)]
    brow.append(half)
    ink = [ribbon(brow, lambda t: 0.12 + 0.8 * sin(pi * t))]
    ink += [_sliver(p, p + complex(-0.35, 0.62) * -p.imag, 1) for p in spaced(brow[7:12], 4)]
    shade = [*brow[6:], complex(half * 0.1, 0), complex(half * 0.22, -height * 0.5)]
    return Sprite(
        half,
        (
            (flat("#e6dcae"), traced([brow], closed=True)),
            (flat("#7a6a36", 0.25), traced([shade], closed=True)),
            (flat(INK), traced(ink, closed=True)),
        ),
    )


@cache
def tree(variant: int) -> Sprite:
    luck = Random(variant)
    radius = luck.uniform(8, 10.6)
    centre = complex(0, -radius - 3.5)
    turns = [tau * (i + luck.uniform(-0.2, 0.2)) / 7 + variant for i in range(7)]
    lobes = [centre + rect(radius * luck.uniform(0.84, 1), turn) for turn in turns]
    crown = f"m{lobes[0].real:.1f} {lobes[0].imag:.1f}"
    for here, there in zip(lobes, [*lobes[1:], lobes[0]], strict=True):
        crown += f"a5 5 0 0 1 {(there - here).real:.1f} {(there - here).imag:.1f}"
    shade = [centre + rect(radius * 0.96, turn) for turn in (-0.8, -0.1, 0.6, 1.3, 2.1)]
    shade += [centre + rect(radius * 0.42, turn) for turn in (1.3, 0.2)]
    green = (TINTS["leaf"], "#c4c588", "#a3b174")[variant % 3]
    return Sprite(
        radius + 1,
        (
            (stroked(INK, 1.6), traced([[0, -6j]])),
            (outlined(green, 1.05), f"{crown}z"),
            (flat("#33491f", 0.34), traced([shade], closed=True)),
        ),
    )


@cache
def pine(variant: int) -> Sprite:
    luck = Random(variant)
    height, half = luck.uniform(23, 31), luck.uniform(6.4, 8)
    tiers = ((0.55, 0.62), (0.26, 0.63), (0.8, 0.36), (0.42, 0.38), (1, 0.11))
    right = [complex(half * out, -height * up) for out, up in tiers]
    left = [-point.conjugate() + luck.uniform(-0.6, 0.6) for point in reversed(right)]
    top = complex(luck.uniform(-0.7, 0.7), -height)
    return Sprite(
        half,
        (
            (stroked(INK, 1.5), traced([[0, -5j]])),
            (outlined(TINTS["pine"], 1), traced([[top, *right, *left]], closed=True)),
            (flat("#1f3a26", 0.36), traced([[top, *right, -0.11j * height]], closed=True)),
        ),
    )


@cache
def reeds(variant: int) -> Sprite:
    luck = Random(variant)
    blades = [
        _sliver(i * 1.7, complex(i * 3.8, -luck.uniform(10, 15) + abs(i) * 2.6), 1.4) for i in range(-2, 3)
    ]
    pool = [[-12 + 1j, luck.uniform(8, 14) + 1j], [luck.uniform(-8, -2) + 5j, 7 + 5j]]
    return Sprite(12, ((stroked(DEEP, 1.1), traced(pool)), (flat("#44502a"), traced(blades, True))))


@cache
def dune(variant: int) -> Sprite:
    luck = Random(variant)
    half, height = luck.uniform(26, 38), luck.uniform(10, 15)
    top = complex(half * 0.15, -height)
    crest = [
        *softened([-half, -half * 0.6 - 0.2j * height, -half * 0.2 - 0.9j * height, top]),
        half * 0.5 - 3j,
    ]
    crest.append(half)
    lee = [top, top + 1 + 0.5j * height, -3 + 2j, half * 0.2 + 3j, half, crest[-2]]
    grains = [[complex(luck.uniform(-half, half), luck.uniform(3, 10))] for _ in range(6)]
    return Sprite(
        half,
        (
            (flat("#b98234", 0.4), traced([lee], closed=True)),
            (flat("#6b4820"), traced([ribbon(crest, lambda t: 0.1 + 0.7 * sin(pi * t))], closed=True)),
            (stroked("#85602c", 1.2), traced(grains)),
        ),
    )


@cache
def field(variant: int) -> Sprite:
    luck = Random(variant)
    corners = (-12 - 16j, 17 - 16j, 12 + 0j, -17 + 0j)
    a, b, c, d = (p + complex(luck.uniform(-1.5, 1.5), luck.uniform(-1.5, 1.5)) for p in corners)
    if variant % 2:
        a, b, c, d = b, c, d, a
    count = 6 - variant % 2 * 2
    furrows = [[a + (b - a) * i / count, d + (c - d) * i / count] for i in range(1, count)]
    crop = ("#e3c873", "#c3c683", "#dcb87c")[variant % 3]
    plot = f'fill="{crop}" stroke="#7a6234" stroke-width=".8"'
    return Sprite(0, ((plot, traced([[a, b, c, d]], True)), (stroked("#7a6234", 0.6, 0.7), traced(furrows))))


@cache
def star(variant: int) -> Sprite:
    radius = (12, 8, 6, 5)[variant] if variant < 4 else 0
    if not radius:
        return Sprite(0, ((stroked(INK, 1.2 + variant % 3 * 0.9), traced([[0]])),))
    rays = 8 if variant == 0 else 4
    tips = [
        rect(radius * (0.3 if i % 2 else 0.65 if i % 4 and rays > 4 else 1), pi * i / rays)
        for i in range(2 * rays)
    ]
    return Sprite(0, ((outlined(TINTS["gold"] if variant < 2 else LIGHT, 0.9), traced([tips], True)),))


@cache
def rock(variant: int) -> Sprite:
    luck = Random(variant)
    radius = (9, 6.5, 5, 4, 3.2, 2.6)[variant] if variant < 6 else 0
    if not radius:
        return Sprite(0, ((stroked(TINTS["earth"], 1.4 + variant % 3 * 0.8), traced([[0]])),))
    edge = [rect(radius * luck.uniform(0.72, 1.1), tau * i / 8) for i in range(8)]
    night = [*edge[:4], complex(-0.1, 0.2) * radius, edge[7]]
    return Sprite(
        radius,
        ((outlined(TINTS["earth"], 0.7), traced([edge], True)), (_SHADE, traced([night], True))),
    )
