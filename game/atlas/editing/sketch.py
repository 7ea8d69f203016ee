"""A starting sketch for a geography, in the players' own brushes. The middle is left for the capital."""

from cmath import rect
from collections.abc import Callable
from dataclasses import replace
from math import pi, tau
from random import Random

from game.atlas.editing.gestures import along, joined, sea_beside
from game.atlas.model.centreline import INK_GRAIN, written
from game.atlas.model.curves import Points, roughened, softened, spaced
from game.atlas.model.marks import Breadth, Brush, Ink, Mark, Stamp, Terrain, Wash, WashColour
from game.table.spot import HEIGHT, WIDTH

ABOUT = "sketch"
BLANK = "blank"  # takes a sketch away
GEOGRAPHIES = {
    "valley": "Valley",
    "desert": "Desert",
    "mountains": "Mountains",
    "island": "Island",
    "coast": "Coast",
    "archipelago": "Archipelago",
    "forest": "Forest",
    "delta": "River delta",
    "lakes": "Lakeland",
    "plains": "Plains",
    "stars": "Star field",
}
_MIDDLE = complex(WIDTH, HEIGHT) / 2


class _Sketcher:
    """Places are given as an offset from the middle, then mirrored and bent by luck."""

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

    def brush(self, brush: Brush, points: Points, breadth: Breadth = 1, filled: bool = False) -> None:
        mark = Terrain(id="0", x=0, y=0, line="", brush=brush, breadth=breadth, filled=filled)
        mark = along(mark, self._kept(points))
        self.marks.append(joined(mark, self.marks) if brush == "river" else mark)

    def patch(self, brush: Brush, offset: complex, across: float, down: float) -> None:
        self.brush(brush, self.blob(offset, across, down), filled=True)

    def wash(self, colour: WashColour, ring: Points) -> None:
        self.marks.append(
            along(Wash(id="0", x=0, y=0, line="", colour=colour, filled=True), self._kept(ring))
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


def _valley(s: _Sketcher) -> None:
    s.wash("forest", s.blob(30j, 640, 230, 0.16))
    s.brush("mountains", s.way(-680 - 300j, -300 - 440j, 150 - 400j, 660 - 470j), 2)
    s.brush("mountains", s.way(-420 + 470j, 100 + 400j, 680 + 330j), 1)
    course = s.river(-640 - 210j, -400 + 30j, -80 + 170j, 350 + 90j, 840 - 60j, breadth=2)
    s.tributary(300 - 330j, course, 0.8)
    s.tributary(-330 + 400j, course, 0.42)
    s.patch("pines", -230 - 250j, 150, 45)
    s.patch("forest", -610 + 220j, 110, 100)
    s.brush("hills", s.way(480 - 260j, 700 - 230j), 1)
    s.stamp("compass", -670 + 465j, 150)


def _desert(s: _Sketcher) -> None:
    s.wash("sand", _WHOLE_PAPER)
    s.patch("dunes", -450 + 230j, 250, 150)
    s.patch("dunes", 540 - 300j, 170, 140)
    s.brush("mountains", s.way(-690 - 220j, -450 - 410j, -120 - 460j), 1)
    s.brush("hills", s.way(420 + 260j, 690 + 140j), 1)
    course = s.river(60 - 640j, 230 - 250j, 180 + 150j, 40 + 640j, breadth=2)
    s.brush("marsh", course[len(course) // 2 : len(course) * 3 // 4], 1)
    s.wash("water", s.blob(-430 - 90j, 48, 28))
    s.stamp("palm-tree", -500 - 130j, 64)
    s.stamp("compass", 660 + 460j, 150)


def _mountains(s: _Sketcher) -> None:
    s.brush("mountains", s.way(-690 - 60j, -480 - 350j, -60 - 440j, 380 - 400j), 2)
    s.brush("mountains", s.way(640 - 420j, 590 - 60j, 430 + 230j), 2)
    s.brush("mountains", s.way(-690 + 330j, -380 + 420j, -120 + 480j), 1)
    s.wash("water", s.blob(-300 + 90j, 105, 60, 0.3))
    s.river(-330 - 280j, -280 - 100j, -300 + 85j, breadth=0)
    s.river(-290 + 95j, -40 + 240j, 180 + 380j, 260 + 640j)
    s.patch("pines", 230 - 210j, 150, 55)
    s.patch("pines", -560 + 170j, 100, 60)
    s.stamp("compass", 660 + 460j, 150)


def _island(s: _Sketcher) -> None:
    s.wash("water", _WHOLE_PAPER)
    s.brush("coast", s.blob(0, 560, 390, 0.25), filled=True)
    for offset, size in ((660 - 430j, 52), (-680 + 420j, 44), (-580 + 500j, 24)):
        s.brush("coast", s.blob(offset, size * 1.3, size, 0.3), filled=True)
    s.brush("mountains", s.way(-350 - 60j, -200 - 200j, 90 - 220j, bend=22), 1)
    s.river(120 - 160j, 210 + 60j, 260 + 300j, 330 + 560j)
    s.patch("forest", -220 + 160j, 110, 60)
    s.stamp("compass", 670 + 465j, 150)
    s.stamp("caravel", -670 - 450j, 90)


def _coast(s: _Sketcher) -> None:
    s.wash(
        "water",
        sea_beside(
            s.way(520 - 600j, 330 - 380j, 470 - 150j, 240 + 60j, 330 + 300j, 60 + 430j, -60 + 600j, bend=60)
        ),
    )
    s.brush("coast", s.blob(640 + 40j, 66, 48, 0.3), filled=True)
    s.brush("mountains", s.way(-690 + 40j, -560 - 290j, -220 - 460j), 2)
    course = s.river(-430 - 180j, -300 + 80j, 0 + 190j, 480 + 220j, breadth=2)
    s.tributary(-600 + 330j, course, 0.42)
    s.patch("forest", 60 - 350j, 140, 90)
    s.patch("hills", -420 + 440j, 170, 45)
    s.stamp("compass", 650 + 450j, 170)


def _archipelago(s: _Sketcher) -> None:
    s.wash("water", _WHOLE_PAPER)
    isles = ((0j, 290, 200), (-530 - 320j, 170, 130), (500 - 340j, 180, 110), (-480 + 340j, 170, 105))
    for offset, across, down in (*isles, (560 + 110j, 90, 70), (170 + 430j, 110, 56), (-40 - 450j, 50, 34)):
        s.brush("coast", s.blob(offset, across, down, 0.27), filled=True)
    s.brush("mountains", s.way(-590 - 310j, -470 - 335j, bend=8), 1)
    s.patch("forest", 500 - 335j, 75, 28)
    s.patch("hills", -480 + 340j, 55, 20)
    s.stamp("volcano", 560 + 95j, 90)
    s.stamp("compass", 660 + 460j, 160)


def _forest(s: _Sketcher) -> None:
    s.patch("forest", -480 - 300j, 240, 170)
    s.patch("forest", -400 + 380j, 270, 100)
    s.patch("pines", 520 - 340j, 190, 140)
    s.patch("forest", 600 + 130j, 120, 110)
    course = s.river(20 - 640j, 190 - 200j, 230 + 200j, 160 + 640j, breadth=2)
    s.tributary(-640 + 70j, course, 0.74)
    s.stamp("compass", 660 + 460j, 150)


def _delta(s: _Sketcher) -> None:
    s.wash(
        "water",
        sea_beside(s.way(800 - 280j, 560 - 60j, 560 + 220j, 300 + 400j, -60 + 390j, -330 + 600j, bend=45)),
    )
    course = s.river(-840 - 420j, -450 - 240j, -200 + 80j, 120 + 220j, 480 + 440j, breadth=2)
    for mouth, share in ((700 + 140j, 0.68), (110 + 540j, 0.6)):
        s.brush(
            "river", roughened(spaced([course[int(len(course) * share)], s.at(mouth)], 16), s.luck, (6, 30))
        )
    s.patch("marsh", 330 + 60j, 110, 55)
    s.patch("marsh", -260 + 320j, 130, 60)
    s.patch("forest", -610 + 120j, 110, 130)
    s.brush("hills", s.way(-100 - 440j, 250 - 380j, 560 - 440j), 2)
    s.stamp("compass", 660 + 460j, 160)


def _lakes(s: _Sketcher) -> None:
    for offset, across, down in ((-420 - 220j, 190, 120), (400 + 200j, 210, 120), (-330 + 340j, 90, 55)):
        s.wash("water", s.blob(offset, across, down, 0.34))
    s.river(-400 - 210j, -60 - 230j, 250 - 90j, 390 + 190j)
    s.river(420 + 210j, 300 + 430j, 320 + 640j, breadth=2)
    s.brush("mountains", s.way(120 - 470j, 420 - 400j, 690 - 250j), 1)
    s.patch("pines", -630 + 170j, 100, 110)
    s.patch("forest", -20 + 430j, 140, 60)
    s.stamp("compass", 670 + 465j, 150)


def _plains(s: _Sketcher) -> None:
    s.wash("forest", s.blob(0, 640, 430, 0.16))
    course = s.river(-840 + 60j, -400 + 250j, 60 + 190j, 420 - 80j, 840 - 150j, breadth=2)
    s.tributary(-380 - 380j, course, 0.3)
    s.patch("hills", -460 - 430j, 220, 55)
    s.patch("forest", 380 - 390j, 130, 70)
    s.patch("fields", 260 + 340j, 110, 50)
    s.stamp("compass", 660 + 460j, 150)


def _stars(s: _Sketcher) -> None:
    s.wash("violet", s.blob(-430 - 280j, 300, 170, 0.4))
    s.wash("teal", s.blob(470 + 250j, 260, 190, 0.4))
    s.brush("stars", _WHOLE_PAPER, filled=True)
    worlds = s.luck.sample(("ringed-planet", "moon", "asteroid", "sun"), 3)
    for radius, world in zip((230, 390, 560), worlds, strict=True):
        orbit = [rect(radius, tau * i / 160) for i in range(161)]
        x, y, line = written([s.at(complex(p.real * 1.2, p.imag * 0.85)) for p in orbit], INK_GRAIN)
        s.marks.append(Ink(id="0", x=x, y=y, line=line, colour="brown", breadth=0))
        place = rect(radius, s.luck.uniform(-pi, pi))
        s.stamp(world, complex(place.real * 1.2, place.imag * 0.85), 90)
    s.stamp("star-swirl", 660 - 460j, 140)


_WHOLE_PAPER = [
    complex(x, y) for x, y in ((-80, -80), (WIDTH + 80, -80), (WIDTH + 80, HEIGHT + 80), (-80, HEIGHT + 80))
]
_SKETCHES: dict[str, Callable[[_Sketcher], None]] = {
    "valley": _valley,
    "desert": _desert,
    "mountains": _mountains,
    "island": _island,
    "coast": _coast,
    "archipelago": _archipelago,
    "forest": _forest,
    "delta": _delta,
    "lakes": _lakes,
    "plains": _plains,
    "stars": _stars,
}


def sketch(geography: str, seed: int, year: int = 0) -> list[Mark]:
    """Marks that still need ids of their own."""
    sketcher = _Sketcher(seed)
    _SKETCHES[geography](sketcher)
    return [replace(mark, year=year, about=ABOUT) for mark in sketcher.marks]
