"""Builds a country from the water up: the sea, the high ground, the rivers between them, and what grows."""

from cmath import phase
from math import tau

from game.atlas.editing.gestures import sea_beside
from game.atlas.model.brushes import Brush, WashColour
from game.atlas.model.curves import Points, roughened, softened, spaced
from game.atlas.model.marks import Breadth
from game.atlas.sketching.sketcher import WHOLE_PAPER, Sketcher

_BANK = 46  # how far a wood keeps from water
_FOOT = 92  # and from the ridge of a range
_SPRING = 48  # how far from the ridge a river rises


class Country:
    """Points are a sketcher's offsets. Woods and marshes give way to whatever was laid before them."""

    def __init__(self, sketcher: Sketcher) -> None:
        self.s = sketcher
        self._kept_clear: list[tuple[complex, float]] = []

    def _keep_clear(self, line: Points, distance: float) -> None:
        self._kept_clear += ((point, distance) for point in spaced(line, 30))

    def sea(self, *shore: complex) -> None:
        line = self.s.way(*shore, bend=30)
        self.s.wash("water", sea_beside(line))
        self._keep_clear(line, _BANK)

    def ocean(self) -> None:
        self.s.wash("water", WHOLE_PAPER)

    def island(self, *shore: complex) -> None:
        knots = [self.s.at(offset, 24) for offset in shore]
        line = roughened(softened(spaced([*knots, knots[0]], 16), 6), self.s.luck, (7, 26), (3, 10))
        self.s.brush("coast", line, filled=True)
        self._keep_clear(line, _BANK)

    def islet(self, offset: complex, size: float) -> None:
        self.s.brush("coast", self.s.blob(offset, size * 1.3, size, 0.32), filled=True)

    def lake(self, offset: complex, across: float, down: float) -> list[complex]:
        self.s.wash("water", shore := self.s.blob(offset, across, down, 0.3))
        self._keep_clear(shore, _BANK)
        return shore

    def range(self, *ridge: complex, breadth: Breadth = 2, brush: Brush = "mountains") -> list[complex]:
        self.s.brush(brush, line := self.s.way(*ridge, bend=18), breadth)
        self._keep_clear(line, _FOOT - 22 * (2 - breadth))
        return line

    def river(self, ridge: Points, share: float, *course: complex, breadth: Breadth = 1) -> list[complex]:
        """A river that rises at that share of the way along a ridge, and ends at the last point."""
        return self._flow(ridge[int((len(ridge) - 1) * share)], [self.s.at(at, 22) for at in course], breadth)

    def tributary(self, ridge: Points, share: float, by: complex, river: Points) -> list[complex]:
        """A stream from a ridge that passes `by`, and joins a river a little downstream of there."""
        bend = self.s.at(by, 18)
        nearest = min(range(len(river)), key=lambda n: abs(river[n] - bend))
        return self._flow(
            ridge[int((len(ridge) - 1) * share)], [bend, river[min(nearest + 4, len(river) - 1)]], 0
        )

    def outflow(self, lake: Points, *course: complex, breadth: Breadth = 1) -> list[complex]:
        return self._flow(sum(lake) / len(lake), [self.s.at(at, 22) for at in course], breadth, 0)

    def mouth(self, river: Points, share: float, *course: complex) -> None:
        """A branch that leaves a river for the sea."""
        self._flow(river[int(len(river) * share)], [self.s.at(at, 22) for at in course], 1, 0)

    def _flow(self, top: complex, course: Points, breadth: Breadth, spring: float = _SPRING) -> list[complex]:
        source = top + (course[0] - top) / abs(course[0] - top) * spring
        line = roughened(softened(spaced([source, *course], 16), 10), self.s.luck, (5.5, 36))
        self.s.brush("river", line, breadth)
        self._keep_clear(line, _BANK)
        return line

    def patch(self, brush: Brush, offset: complex, across: float, down: float) -> None:
        ring = self.s.blob(offset, across, down, 0.36)
        middle, count = sum(ring) / len(ring), 36
        reaches = [4.0 * across] * count  # in each direction, before it would meet something
        for point, distance in self._kept_clear:
            if (far := abs(point - middle)) < 1.5 * max(across, down) + distance:
                way = round(phase(point - middle) / tau * count)
                for near in (way - 1, way, way + 1):
                    reaches[near % count] = min(reaches[near % count], max(12, far - distance))
        rays = (point - middle for point in ring)
        kept = [ray * min(1, reaches[round(phase(ray) / tau * count) % count] / abs(ray)) for ray in rays]
        self.s.brush(brush, [middle + ray for ray in softened(kept, 2)], filled=True)

    def meadow(self, offset: complex, across: float, down: float, colour: WashColour = "forest") -> None:
        self.s.wash(colour, self.s.blob(offset, across, down, 0.22), "meadow")
