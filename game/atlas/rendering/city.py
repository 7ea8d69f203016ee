"""The street plan's brushes: districts of blocks, parks, streets and rails.

A district lies under any water, and a street over it, so a river cuts through a city and a street bridges it.
"""

from cmath import phase, rect
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import degrees, radians, sin
from random import Random

from game.atlas.model.curves import Points, roughened, softened, spaced
from game.atlas.model.marks import Terrain
from game.atlas.rendering.paints import (
    AVENUE,
    BUSH,
    INK,
    INKS,
    KERB,
    LAWN,
    LOT,
    ROOFS,
    STREET,
    TINTS,
    disc,
    flat,
    oblong,
    path,
    stroked,
    traced,
)
from game.atlas.rendering.planting import Sprite, planted
from game.atlas.rendering.regions import SQUARE, bounds, cells_over, cells_within, clipped, ring_of
from game.atlas.rendering.water import Pieces

Box = tuple[float, float, float, float]  # left, top, width, height
_LANE = 8  # between two blocks
_SHADOW = flat(INK, 0.2)


def _edged(fill: str, width: float = 0.6) -> str:
    return f'fill="{fill}" stroke="{KERB}" stroke-width="{width}"'


def _lot(width: float, height: float, fill: str = LOT) -> tuple[str, str]:
    return _edged(fill, 0.7), oblong(-width / 2, -height / 2, width, height)


def _boxes(boxes: list[Box], shift: float = 0) -> str:
    return "".join(oblong(left + shift, top + shift, width, height) for left, top, width, height in boxes)


def _bushes(places: list[complex], radius: float) -> tuple[str, str]:
    return flat(BUSH), "".join(f"M0 0{disc(radius, at)}" for at in places)


def _cuts(start: float, end: float, count: int, luck: Random) -> list[tuple[float, float]]:
    step = (end - start) / count
    return list(
        pairwise([start, *(start + step * (n + luck.uniform(-0.3, 0.3)) for n in range(1, count)), end])
    )


@cache
def _block(variant: int) -> Sprite:
    """Buildings shoulder to shoulder round a yard."""
    luck = Random(variant)
    if variant == 0:
        trees = [complex(x, y) for x in (-22, -11, 11, 22) for y in (-12, 12)]
        paths = (stroked(STREET, 2.2), f"M-29 0h58M0-19v38M0 0{disc(4)}")
        return Sprite(0, (_lot(60, 40, LAWN), paths, _bushes(trees, 3.6)))
    boxes: list[Box] = []
    for south in (False, True):
        for left, right in _cuts(-28, 28, luck.choice((3, 4, 5)), luck):
            deep = 18 if left == -28 or right == 28 else luck.uniform(9, 15)
            boxes.append((left, 18 - deep if south else -18, right - left, deep))
    luck.shuffle(boxes)
    roofs = (_edged(ROOFS[0]), _boxes(boxes[3:])), (_edged(ROOFS[1]), _boxes(boxes[:3]))
    return Sprite(0, (_lot(60, 40), *roofs))


@cache
def _houses(variant: int) -> Sprite:
    luck = Random(variant)
    homes: list[Box] = [
        (x + luck.uniform(0, 2), y + luck.uniform(-1, 1), luck.uniform(8, 11), 9)
        for x in (-33, -15, 3, 21)
        for y in (-16, 7)
        if luck.random() < 0.92
    ]
    halves = [(left, top + 4.5, width, 4.5) for left, top, width, _ in homes]
    trees = [complex(luck.uniform(-32, 32), luck.uniform(-2, 2)) for _ in range(4)]
    fences = (stroked(KERB, 0.5, 0.6), "M-36 0h72M-18-20v40M0-20v40M18-20v40")
    roofs = (_edged(ROOFS[variant % 2]), _boxes(homes)), (flat(INK, 0.13), _boxes(halves))
    return Sprite(0, (_lot(72, 40, LAWN), fences, _bushes(trees, 3), *roofs))


@cache
def _towers(variant: int) -> Sprite:
    luck = Random(variant)
    boxes: list[Box] = [
        (left + 2, top + 2, right - left - 5, bottom - top - 5)
        for left, right in _cuts(-24, 24, 1 + (variant % 4 > 0), luck)
        for top, bottom in _cuts(-24, 24, luck.choice((1, 2, 2)), luck)
    ]
    tops: list[Box] = [(x + w * 0.22, y + h * 0.22, w * 0.5, h * 0.5) for x, y, w, h in boxes]
    body = _edged(TINTS["slate"] if variant % 3 else ROOFS[2])
    parts = (_SHADOW, _boxes(boxes, 3.2)), (body, _boxes(boxes)), (_SHADOW, _boxes(tops, 1.8))
    return Sprite(0, (_lot(50, 50), *parts, (_edged(ROOFS[2] if variant % 3 else LOT), _boxes(tops))))


@cache
def _sheds(variant: int) -> Sprite:
    luck = Random(variant)
    if variant < 2:
        tanks = "".join(
            f"M0 0{disc(size, x + y)}" for x in (-27, 0, 27) for y in (-12j, 12j) for size in (10, 3)
        )
        return Sprite(0, (_lot(88, 52), (_edged(ROOFS[2]), tanks)))
    sheds: list[Box] = [
        (left + 2, -22, right - left - 4, luck.uniform(28, 44))
        for left, right in _cuts(-42, 42, luck.choice((2, 3, 4)), luck)
    ]
    halves: list[Box] = [(x + w / 2, y, w / 2, h) for x, y, w, h in sheds]
    ribs = "".join(f"M{x:.1f} {y + n}h{w:.1f}" for x, y, w, h in sheds for n in range(5, int(h), 5))
    roofs = (_edged(ROOFS[2]), _boxes(sheds)), (flat(INK, 0.12), _boxes(halves))
    return Sprite(0, (_lot(88, 52), *roofs, (stroked(KERB, 0.4, 0.6), ribs)))


_DISTRICTS: dict[str, tuple[Callable[[int], Sprite], complex]] = {
    "blocks": (_block, 60 + 40j),
    "houses": (_houses, 72 + 40j),
    "towers": (_towers, 50 + 50j),
    "warehouses": (_sheds, 88 + 52j),
}


def _lie(points: Points) -> int:
    """The degrees by which a grid is turned to run along most of the stroke."""
    sides = [b - a for a, b in pairwise(spaced(points, 30)) if a != b]
    return round(degrees(phase(sum((side**4 / abs(side) ** 3 for side in sides), 0j))) / 4)


def district(mark: Terrain, points: Points, luck: Random) -> Pieces:
    sprite, size = _DISTRICTS[mark.brush]
    ring, lie = ring_of(mark, points), _lie(points)
    cells = cells_over(ring, size + complex(_LANE, _LANE), rect(1, radians(lie)))
    blocks = planted((at, sprite(luck.randrange(18))) for at in cells)
    edge = traced([ring], closed=True)
    inside = f'<g transform="rotate({lie})">{blocks}</g>' + path(edge, stroked(KERB, _LANE + 1.4))
    return [
        (
            "districts",
            path(edge, flat(STREET)) + clipped(mark, ring, inside) + path(edge, stroked(STREET, _LANE)),
        )
    ]


@cache
def crown(radius: int) -> Sprite:
    return Sprite(
        radius,
        (
            (flat(INK, 0.16), disc(radius, 1.4 + 1.6j)),
            (flat(BUSH), disc(radius)),
            (flat(LAWN, 0.55), disc(radius * 0.5, complex(-0.25, -0.28) * radius)),
        ),
    )


def park(mark: Terrain, points: Points, luck: Random) -> Pieces:
    ring = ring_of(mark, points)
    low, high = bounds(ring)
    crossed = ((low, high), (complex(low.real, high.imag), complex(high.real, low.imag)))
    walks = traced(softened(roughened(spaced(ends, 10), luck, (7, 26)), 3) for ends in crossed)
    turn = luck.uniform(0, 6)
    trees = [
        (at + complex(luck.uniform(-5, 5), luck.uniform(-5, 5)), crown(luck.choice((4, 5, 7))))
        for at in cells_within(ring, 15 + 15j, 12)
        if luck.random() < 0.3 + 0.6 * sin(at.real / 31 + turn) * sin(at.imag / 27 - turn)
    ]
    edge = traced([ring], closed=True)
    lawn = path(edge, flat(LAWN)) + clipped(mark, ring, path(walks, stroked(STREET, 3)))
    return [("districts", lawn + path(edge, stroked(BUSH, 1.6)) + planted(trees))]


def street(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    data, width = traced([points]), (7, 12, 17)[mark.breadth]
    kerb = ("kerbs", path(data, stroked(KERB, width + 2.2)))
    if mark.breadth < 2:
        return [kerb, ("streets", path(data, stroked(STREET, width)))]
    return [
        kerb,
        ("avenues", path(data, stroked(AVENUE, width))),
        ("markings", path(data, stroked(STREET, 1.2))),
    ]


def railway(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    data, width = traced([softened(spaced(points, 8), 4)]), (4, 5.5, 7.5)[mark.breadth]
    track = path(data, stroked(INK, width)) + path(data, stroked(STREET, width - 2.2, dashes="13 13"))
    return [("ways", f"<g {SQUARE}>{path(data, stroked(LOT, width + 7))}{track}</g>")]


def metro(mark: Terrain, points: Points, _luck: Random) -> Pieces:
    line, colour = softened(spaced(points, 8), 4), INKS[("green", "blue", "red")[mark.breadth]]
    data, stops, width = traced([line]), traced([at] for at in spaced(line, 170)), 4 + mark.breadth
    return [
        (
            "ways",
            path(data, stroked(STREET, width + 3))
            + path(data, stroked(colour, width))
            + path(stops, stroked(colour, width + 11))
            + path(stops, stroked(STREET, width + 4.5)),
        )
    ]
