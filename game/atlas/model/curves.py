"""Plane geometry for the brushes. A point is a complex number: x + yj, with y downward."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from math import ceil, floor
from operator import add, sub
from random import Random

from game.table.spot import HEIGHT, WIDTH

Points = Sequence[complex]
_NEIGHBOURS = [complex(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)]


def length(points: Points) -> float:
    return float(sum(map(abs, map(sub, points[1:], points))))


def spaced(points: Points, gap: float) -> list[complex]:
    """The same line with its points evenly apart, both ends kept."""
    total = length(points)
    if not total:
        return [points[0]]
    gap = total / max(1, round(total / gap))
    even, due = [points[0]], gap
    for a, b in pairwise(points):
        span = abs(b - a)
        while due <= span:
            even.append(a + (b - a) * due / span)
            due += gap
        due -= span
    return even if abs(even[-1] - points[-1]) < gap / 2 else [*even, points[-1]]


def softened(points: Points, passes: int = 1) -> list[complex]:
    soft = list(points)
    for _ in range(passes):
        soft[1:-1] = [(a + (b + b) + c) * 0.25 for a, b, c in zip(soft, soft[1:], soft[2:], strict=False)]
    return soft


def simplified(points: Points, tolerance: float) -> list[complex]:
    """The line with only the corners that stand out by more than `tolerance`."""
    kept, ends = [0], [len(points) - 1]
    while ends:
        part = points[kept[-1] : ends[-1] + 1]
        chord = part[-1] - part[0]
        way = chord.conjugate() / abs(chord) if abs(chord) > tolerance else 0
        offs = [abs(((point - part[0]) * way).imag) if way else abs(point - part[0]) for point in part]
        if max(offs) > tolerance:
            ends.append(kept[-1] + offs.index(max(offs)))
        else:
            kept.append(ends.pop())
    return [points[n] for n in kept]


def normals(points: Points, reach: int = 1) -> list[complex]:
    """Unit vectors to the right of the way the line runs."""
    padded = [*points[:1]] * reach + [*points] + [*points[-1:]] * reach
    ways = map(sub, padded[2 * reach :], padded)
    return [way * 1j / abs(way) if way else 1j for way in ways]


def noise(count: int, wavelength: float, luck: Random) -> list[float]:
    """`count` values from -1 to 1 that drift, turning about once in each wavelength."""
    knots = [2 * luck.random() - 1 for _ in range(int(count / wavelength) + 2)]
    drift: list[float] = []
    for knot, (low, high) in enumerate(pairwise(knots)):
        rise, indices = high - low, range(len(drift), min(count, ceil((knot + 1) * wavelength)))
        for index in indices:
            part = index / wavelength - knot
            drift.append(low + rise * part * part * (3.0 - 2.0 * part))
    return drift


def roughened(points: Points, luck: Random, *octaves: tuple[float, float]) -> list[complex]:
    """Pushes a line sideways by each (wavelength in points, distance) in turn. Its ends stay put."""
    rough, last = list(points), len(points) - 1
    for wavelength, distance in octaves:
        drift = zip(normals(rough, 2), noise(last + 1, wavelength, luck), strict=True)
        pushes = [normal * (push * distance) for normal, push in drift]
        for i in range(min(ceil(wavelength), last // 2 + 1)):
            for end in {i, last - i}:
                pushes[end] *= i / wavelength
        rough = list(map(add, rough, pushes))
    return rough


def ribbon(points: Points, half_width: Callable[[float], float]) -> list[complex]:
    """The outline of a line whose width changes as it goes from 0 to 1."""
    last = max(1, len(points) - 1)
    sides = [normal * half_width(i / last) for i, normal in enumerate(normals(points))]
    pairs = list(zip(points, sides, strict=True))
    return [point + side for point, side in pairs] + [point - side for point, side in reversed(pairs)]


def area(ring: Points) -> float:
    """Positive when the ring runs clockwise on the paper, which puts its inside to the right."""
    return sum((a.conjugate() * b).imag for a, b in pairwise([*ring, ring[0]])) / 2


def encloses(ring: Points, point: complex) -> bool:
    x, y = point.real, point.imag
    crossed = (
        a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag) < x
        for a, b in pairwise([*ring, ring[0]])
        if (a.imag <= y) != (b.imag <= y)
    )
    return sum(crossed) % 2 == 1


def on_paper(point: complex, margin: float = 0) -> bool:
    return margin <= point.real <= WIDTH - margin and margin <= point.imag <= HEIGHT - margin


def lattice_in(ring: Points, across: float, down: float) -> Iterator[complex]:
    """The points of a brick pattern that lie on the paper and inside the ring."""
    top, bottom = max(0, min(p.imag for p in ring)), min(HEIGHT, max(p.imag for p in ring))
    rows: dict[int, list[float]] = {row: [] for row in range(ceil(top / down), floor(bottom / down) + 1)}
    for a, b in pairwise([*ring, ring[0]]):
        low, high = (a.imag, b.imag) if a.imag < b.imag else (b.imag, a.imag)
        for row in range(ceil(low / down), ceil(high / down)):
            if row in rows:
                rows[row].append(a.real + (b.real - a.real) * (row * down - a.imag) / (b.imag - a.imag))
    for row, crossings in rows.items():
        xs, shift = sorted(crossings), row % 2 / 2
        for start, end in zip(xs[::2], xs[1::2], strict=True):
            first, last = ceil(max(0, start) / across - shift), floor(min(WIDTH, end) / across - shift)
            yield from (complex((column + shift) * across, row * down) for column in range(first, last + 1))


def lattice_along(points: Points, radius: float, across: float, down: float) -> dict[complex, float]:
    """The points of a brick pattern near a line, each with its distance as a share of `radius`."""
    near: dict[complex, float] = {}
    for centre in spaced(points, radius / 2):
        if not on_paper(centre, -radius):
            continue
        left, right = (centre.real - radius) / across, (centre.real + radius) / across
        rows = [
            [(column + shift) * across for column in range(ceil(left - shift), floor(right - shift) + 1)]
            for shift in (0, 0.5)
        ]
        for row in range(ceil((centre.imag - radius) / down), floor((centre.imag + radius) / down) + 1):
            y = row * down * 1j
            for x in rows[row % 2]:
                if (share := abs((point := y + x) - centre) / radius) < 1 and share < near.get(point, 1):
                    near[point] = share
    return near


def clear_of(points: Points, distance: float) -> Callable[[complex], bool]:
    """A quick test that a place is at least `distance` from every one of `points`."""
    cells: dict[complex, list[complex]] = {}
    # One point for each small square, so that a scribble in one place costs no more than a line.
    for point in {(p.real // 4, p.imag // 4): p for p in points}.values():
        cells.setdefault(complex(point.real // distance, point.imag // distance), []).append(point)

    @cache
    def around(cell: complex) -> list[complex]:
        return list(chain.from_iterable(filter(None, map(cells.get, map(cell.__add__, _NEIGHBOURS)))))

    def clear(place: complex) -> bool:
        near = around(complex(place.real // distance, place.imag // distance))
        return not near or min(map(abs, map(place.__sub__, near))) >= distance

    return clear
