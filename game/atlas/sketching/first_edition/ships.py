"""Sketches for the blueprint."""

from cmath import rect
from math import pi

from game.atlas.model.brushes import Brush
from game.atlas.sketching.sketcher import Sketcher, ellipse

_FITTINGS: tuple[Brush, ...] = ("pods", "planters", "cargo", "machinery")


def _room(s: Sketcher, centre: complex, half: complex, fitting: Brush | None = None) -> None:
    s.box("room", centre, half)
    if fitting:
        s.box(fitting, centre, half)


def ark(s: Sketcher) -> None:
    side = [745 - 70j, 690 - 250j, 540 - 410j, 360 - 480j, -470 - 480j, -620 - 400j, -620 - 330j]
    s.area("hull", *side, *(point.conjugate() for point in reversed(side)), breadth=2)
    for y in (-220j, 0j, 220j):
        s.area("hull", -610 + y - 60j, -745 + y - 88j, -745 + y + 88j, -610 + y + 60j, breadth=0)
        s.box("machinery", -682 + y, 44 + 60j)
    fittings = s.luck.sample(_FITTINGS, 4)
    for n, centre in enumerate((-370 - 395j, 230 - 395j, -370 + 395j, 230 + 395j)):
        _room(s, centre, 115 + 52j, fittings[n])
    for centre in (-70 - 395j, -70 + 395j):
        _room(s, centre, 130 + 52j)
    s.area("room", *ellipse(0, 135, 135), breadth=2)
    s.area("room", 600 - 120j, 690 - 60j, 690 + 60j, 600 + 120j)
    for ends in ((-600, -135), (135, 600)):
        s.line("corridor", *ends, breadth=2)
    for y in (-1j, 1j):
        s.line("corridor", -520, -520 + 300 * y, 400 + 300 * y, 520 + 180 * y, 520, breadth=0)
        for x in (-370, -70, 230):
            s.line("corridor", x + 300 * y, x + 343 * y, breadth=0)
        s.line("conduit", -610 + 220 * y, -570 + 220 * y, -570 + 380 * y, -490 + 430 * y, breadth=0)


def station(s: Sketcher) -> None:
    s.area("hull", *ellipse(0, 545, 535), breadth=2)
    for x in (-1, 1):
        s.box("hull", 635 * x, 110 + 150j, breadth=1)
        _room(s, 655 * x, 68 + 120j, "cargo" if x > 0 else "machinery")
        s.line("corridor", 130 * x, 587 * x, breadth=2)
    s.area("room", *ellipse(0, 130, 130), breadth=2)
    s.line("corridor", *ellipse(0, 345, 340), breadth=0)
    for n, fitting in enumerate(s.luck.sample(_FITTINGS, 4)):
        way = rect(1, pi / 4 + n * pi / 2)
        s.area("room", *ellipse(way * 445, 68, 68))
        s.area(fitting, *ellipse(way * 445, 68, 68))
        s.line("corridor", way * 342, way * 377, breadth=0)
    for y in (-1j, 1j):
        s.line("corridor", 130 * y, 340 * y, breadth=1)


def offices(s: Sketcher) -> None:
    s.box("hull", 0, 720 + 510j, breadth=0)
    for y in (-1j, 1j):
        s.line("corridor", -690 + 280 * y, 690 + 280 * y, breadth=1)
        for x in range(-570, 571, 228):
            _room(s, x + 405 * y, 106 + 80j, s.luck.choice((None, None, None, "cargo", "planters")))
            s.line("corridor", x + 280 * y, x + 325 * y, breadth=0)
        s.line("corridor", 110 * y, 280 * y, breadth=1)
    for x in (-690, 690):
        s.line("corridor", x - 280j, x + 280j, breadth=1)
    s.box("room", 0, 170 + 110j, breadth=2)
