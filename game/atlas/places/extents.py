"""Measures marks and drawings."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from game.atlas.model.centreline import points_of
from game.atlas.model.marks import Label, Mark, Stamp, Stroke
from game.atlas.rendering.regions import bounds

STAMP_FILL = 0.46  # how far a stamp's picture reaches from its middle, as a share of its size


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
