"""The area that a stroke covers, for the brushes that lay out a plan in it."""

from itertools import pairwise
from math import ceil, floor
from zlib import crc32

from game.atlas.model.curves import Points, clear_of, length, on_paper, ribbon, softened, spaced
from game.atlas.model.marks import Terrain, Wash
from game.atlas.rendering.brushes import RADII
from game.atlas.rendering.paints import traced

SQUARE = 'stroke-linejoin="miter" stroke-linecap="butt"'


def ring_of(mark: Terrain, points: Points) -> list[complex]:
    """A loop as it was drawn, or the band that an open stroke sweeps."""
    if mark.filled and len(points) > 2:
        return list(points)
    radius = RADII[mark.breadth]
    line = softened(spaced(points, radius / 2), 3)
    if length(line) < 2:
        line = [points[0] - 1, points[0] + 1]

    def beyond(end: complex, before: complex) -> complex:
        return end + (end - before) / (abs(end - before) or 1) * radius * 0.6

    return ribbon([beyond(line[0], line[1]), *line, beyond(line[-1], line[-2])], lambda _: radius)


def bounds(points: Points) -> tuple[complex, complex]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def cells_inside(ring: Points, size: complex) -> set[tuple[int, int]]:
    """The columns and rows of the grid's points within the ring, however often it winds round them."""
    crossings: dict[int, list[tuple[float, int]]] = {}
    for a, b in zip(ring, [*ring[1:], ring[0]], strict=True):
        low, high = sorted((a.imag, b.imag))
        for row in range(ceil(low / size.imag), ceil(high / size.imag)):
            x = a.real + (b.real - a.real) * (row * size.imag - a.imag) / (b.imag - a.imag)
            crossings.setdefault(row, []).append((x, 1 if a.imag < b.imag else -1))
    found = set()
    for row, crossed in crossings.items():
        crossed.sort()
        winding = 0
        for (start, way), (end, _) in pairwise(crossed):
            if winding := winding + way:
                # A stroke may wander far off the paper, where nothing need be laid.
                first, last = max(start, -2400), min(end, 2400)
                found |= {(n, row) for n in range(ceil(first / size.real), floor(last / size.real) + 1)}
    return found


def _at(cells: set[tuple[int, int]], size: complex) -> list[complex]:
    return [complex(column * size.real, row * size.imag) for column, row in sorted(cells)]


def cells_over(ring: Points, size: complex, turn: complex) -> list[complex]:
    """The centres of a grid's cells that the ring touches, in a frame turned by the unit vector `turn`."""
    turned = [point / turn for point in ring]
    edge = spaced([*turned, turned[0]], 10)
    cells = cells_inside(turned, size) | {
        (round(p.real / size.real), round(p.imag / size.imag)) for p in edge
    }
    return [at for at in _at(cells, size) if on_paper(at * turn, -abs(size))]


def cells_within(ring: Points, size: complex, margin: float) -> list[complex]:
    """The points of a grid that lie `margin` inside the ring: as many as fit, and at least one."""
    low, high = bounds(ring)
    room = high - low - 2 * complex(margin, margin)
    spare = complex(room.real % size.real, room.imag % size.imag)
    origin = low + complex(margin, margin) + spare / 2
    clear = clear_of(spaced([*ring, ring[0]], 6), margin - 1)
    places = (origin + at for at in _at(cells_inside([point - origin for point in ring], size), size))
    return [at for at in places if on_paper(at) and clear(at)] or [(low + high) / 2]


def clipped(mark: Wash | Terrain, ring: Points, inside: str) -> str:
    name = f"~clip-{mark.id}-{crc32(repr(mark).encode()):x}"
    shape = f'<clipPath id="{name}"><path d="{traced([ring], closed=True)}"/></clipPath>'
    return f'{shape}<g clip-path="url(#{name})">{inside}</g>'
