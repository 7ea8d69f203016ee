"""Builds the marks of a starting sketch."""

from cmath import rect
from math import tau
from random import Random

from game.atlas.editing.gestures import along, joined
from game.atlas.model.brushes import Brush, Motif, WashColour
from game.atlas.model.curves import Points, roughened, softened, spaced
from game.atlas.model.marks import Breadth, Mark, Stamp, Terrain, Wash
from game.table.spot import HEIGHT, WIDTH

WHOLE_PAPER = [
    complex(x, y) for x, y in ((-80, -80), (WIDTH + 80, -80), (WIDTH + 80, HEIGHT + 80), (-80, HEIGHT + 80))
]
_MIDDLE = complex(WIDTH, HEIGHT) / 2


class Sketcher:
    """Collects strokes and stamps. Points are offsets from the middle, mirrored and bent at random."""

    def __init__(self, seed: int) -> None:
        self.luck = Random(seed)
        self.marks: list[Mark] = []
        self._mirror = (self.luck.choice((1, -1)), self.luck.choice((1, -1)))

    def at(self, offset: complex, shake: float = 0) -> complex:
        offset += rect(self.luck.uniform(0, shake), self.luck.uniform(0, tau))
        return _MIDDLE + complex(offset.real * self._mirror[0], offset.imag * self._mirror[1])

    def way(self, *offsets: complex, bend: float = 40) -> list[complex]:
        ends = (0, len(offsets) - 1)
        knots = [self.at(offset, 12 if i in ends else bend) for i, offset in enumerate(offsets)]
        return roughened(softened(spaced(knots, 16), 14), self.luck, (8, bend * 0.9), (3, bend * 0.35))

    def blob(self, offset: complex, across: float, down: float, ragged: float = 0.28) -> list[complex]:
        centre = self.at(offset, min(across, down) * 0.15)
        lobes = [
            (n, self.luck.uniform(0.5, 1) * ragged / n**0.85, self.luck.uniform(0, tau)) for n in range(2, 12)
        ]
        turns = (tau * i / 72 for i in range(72))
        rays = (
            rect(1 + sum(rect(size, n * turn + phase).real for n, size, phase in lobes), turn)
            for turn in turns
        )
        return [centre + complex(ray.real * across, ray.imag * down) for ray in rays]

    def _kept(self, points: Points) -> list[complex]:
        return [
            complex(min(WIDTH + 90, max(-90, p.real)), min(HEIGHT + 90, max(-90, p.imag))) for p in points
        ]

    def brush(
        self, brush: Brush, points: Points, breadth: Breadth = 1, filled: bool = False, motif: Motif = ""
    ) -> None:
        mark = Terrain(id="0", x=0, y=0, line="", brush=brush, breadth=breadth, filled=filled, motif=motif)
        mark = along(mark, self._kept(points))
        self.marks.append(joined(mark, self.marks) if brush == "river" else mark)

    def patch(self, brush: Brush, offset: complex, across: float, down: float) -> None:
        self.brush(brush, self.blob(offset, across, down), filled=True)

    def wash(self, colour: WashColour, ring: Points, motif: Motif = "") -> None:
        self.marks.append(
            along(Wash(id="0", x=0, y=0, line="", colour=colour, filled=True, motif=motif), self._kept(ring))
        )

    def stamp(self, stamp: str, offset: complex, size: int) -> None:
        at = self.at(offset, 12)
        self.marks.append(Stamp(id="0", x=round(at.real), y=round(at.imag), stamp=stamp, size=size))

    def river(self, *offsets: complex, breadth: Breadth = 1) -> list[complex]:
        self.brush("river", course := self.way(*offsets), breadth)
        return course

    def tributary(self, source: complex, course: Points, share: float) -> None:
        start, join = self.at(source, 20), course[int(len(course) * share)]
        self.brush("river", roughened(spaced([start, join], 16), self.luck, (7, 45), (3, 14)), 0)

    def line(self, brush: Brush, *offsets: complex, breadth: Breadth = 1, motif: Motif = "") -> None:
        """Adds a stroke with straight sides."""
        self.brush(brush, [self.at(offset) for offset in offsets], breadth, motif=motif)

    def area(self, brush: Brush, *offsets: complex, breadth: Breadth = 1, motif: Motif = "") -> None:
        self.brush(
            brush, [self.at(offset) for offset in (*offsets, offsets[0])], breadth, filled=True, motif=motif
        )

    def measure(self, start: complex, end: complex) -> None:
        """Adds a draughtsman's line of measure."""
        line = Wash(id="0", x=0, y=0, line="", colour="grey", breadth=0, motif="measure")
        self.marks.append(along(line, [self.at(start), self.at(end)]))

    def box(self, brush: Brush, centre: complex, half: complex, breadth: Breadth = 1) -> None:
        corners = (centre - half, centre + half.conjugate(), centre + half, centre - half.conjugate())
        self.area(brush, *corners, breadth=breadth)


def ellipse(centre: complex, across: float, down: float) -> list[complex]:
    rays = (rect(1, tau * n / 96) for n in range(97))
    return [centre + complex(ray.real * across, ray.imag * down) for ray in rays]
