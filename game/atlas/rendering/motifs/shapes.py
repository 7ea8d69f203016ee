"""What the motifs of every paper share."""

from cmath import phase, rect
from collections.abc import Callable
from math import degrees, pi
from random import Random

from game.atlas.model.curves import Points
from game.atlas.model.marks import Terrain, Wash
from game.atlas.rendering.paints import WASHES, path, stroked, traced
from game.atlas.rendering.regions import bounds, clipped
from game.atlas.rendering.water import Pieces

Brushed = Wash | Terrain
Draw = Callable[[Brushed, Points, Random], Pieces]


def middle_of(points: Points) -> complex:
    return sum(bounds(points)) / 2


def colour_of(mark: Brushed) -> str:
    return WASHES[mark.colour if isinstance(mark, Wash) else "red"]


def placed(points: Points, drawing: str, turned: bool = False) -> str:
    """Puts a drawing that is centred on 0,0 in the middle of a stroke, and may turn it along it."""
    at = middle_of(points)
    turn = f" rotate({degrees(phase(points[-1] - points[0])):.0f})" if turned else ""
    return f'<g transform="translate({at.real:.0f} {at.imag:.0f}){turn}">{drawing}</g>'


def burst(rays: int, inner: float, outer: float, luck: Random) -> str:
    """Path data for a ragged star round 0,0."""
    reaches = (inner if n % 2 else outer * luck.uniform(0.7, 1) for n in range(2 * rays))
    return traced([[rect(reach, pi * n / rays) for n, reach in enumerate(reaches)]], closed=True)


def edged(mark: Brushed, ring: Points, opacity: float, *widths: int) -> str:
    """Bands of the mark's colour along the inside of an outline, deepest at the edge."""
    data = traced([ring], closed=True)
    return clipped(mark, ring, "".join(path(data, stroked(colour_of(mark), 2 * w, opacity)) for w in widths))


def hatching(ring: Points, gap: int) -> str:
    """Path data for slanting lines over the box round an outline."""
    low, high = bounds(ring)
    down = round(high.imag - low.imag)
    starts = range(round(low.real) - down, round(high.real), gap)
    return "".join(f"M{x} {high.imag:.0f}l{down} {-down}" for x in starts)
