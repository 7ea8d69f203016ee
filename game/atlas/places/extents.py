"""Measures marks and drawings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.atlas.model.centreline import points_of
from game.atlas.model.marks import Label, Mark, Stamp, Stroke, Terrain, Wash
from game.atlas.rendering.regions import bounds

STAMP_FILL = 0.46  # how far a stamp's picture reaches from its middle, as a share of its size
_SPRAWLING = 260  # a drawing wider than this is named on it, not beside it


@dataclass(frozen=True, slots=True)
class Extent:
    """An upright box, by its top left and bottom right corners."""

    low: complex
    high: complex

    @property
    def middle(self) -> complex:
        return (self.low + self.high) / 2

    @property
    def longer_side(self) -> float:
        return max((self.high - self.low).real, (self.high - self.low).imag)

    def distance_to(self, point: complex) -> float:
        """The distance from the box to a point, which is 0 for a point inside."""
        across = max(self.low.real - point.real, 0, point.real - self.high.real)
        return abs(complex(across, max(self.low.imag - point.imag, 0, point.imag - self.high.imag)))


@lru_cache(maxsize=4096)
def _stroke_corners(stroke: Stroke) -> tuple[complex, complex]:
    return bounds(points_of(stroke))


def _corners(mark: Mark) -> tuple[complex, complex]:
    if isinstance(mark, Stamp | Label):
        middle, half = complex(mark.x, mark.y), complex(mark.size, mark.size) * STAMP_FILL
        return middle - half, middle + half
    return _stroke_corners(mark)


def extent_of(marks: Iterable[Mark]) -> Extent:
    """The box round one or more marks."""
    return Extent(*bounds([corner for mark in marks for corner in _corners(mark)]))


def named_around(drawing: Sequence[Mark]) -> tuple[complex, complex]:
    """The point that a drawing's name belongs to, and how far the name must keep from it each way."""
    first = drawing[0]
    if isinstance(first, Stamp | Label):
        extent = extent_of([first])
        return extent.middle, extent.high - extent.middle
    strokes = [mark for mark in drawing if not isinstance(mark, Stamp | Label)]
    extent = extent_of(strokes)
    if extent.longer_side < _SPRAWLING:
        return extent.middle, extent.high - extent.middle + 6 + 6j
    if isinstance(first, Wash | Terrain) and first.filled:
        return extent.middle, 0j
    longest = points_of(max(strokes, key=lambda stroke: len(stroke.line)))
    return longest[len(longest) // 2], 0j
