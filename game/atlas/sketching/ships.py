"""Sketches for the blueprint. Most rooms are left empty, for the places that the story will have."""

from cmath import rect
from itertools import pairwise
from math import radians

from game.atlas.model.brushes import Brush, Motif
from game.atlas.sketching.sketcher import Sketcher, ellipse

_FITTINGS: dict[str, tuple[Brush, Motif]] = {
    "p": ("pods", ""),
    "g": ("planters", ""),
    "c": ("cargo", ""),
    "m": ("machinery", ""),
    "d": ("cargo", "desks"),
}


def _room(s: Sketcher, letter: str, *corners: complex) -> None:
    """A room with its door in the middle of its first wall. A letter of `_FITTINGS` fills it."""
    ring = ((corners[0] + corners[1]) / 2, *corners[1:], corners[0])
    s.area("room", *ring, motif="cabin")
    if letter in _FITTINGS:
        brush, motif = _FITTINGS[letter]
        s.area(brush, *ring, motif=motif)


def _row(s: Sketcher, letters: str, walls: tuple[int, ...], door: float, back: float) -> None:
    """Rooms side by side. `door` and `back` are how far down their two long walls lie."""
    for letter, (left, right) in zip(letters, pairwise(walls), strict=True):
        if letter != " ":
            _room(
                s,
                letter,
                complex(left, door),
                complex(right, door),
                complex(right, back),
                complex(left, back),
            )


def ark(s: Sketcher) -> None:
    bow = [rect(1, radians(turn)) for turn in range(-5, -91, -7)]
    side = [250 + complex(at.real * 498, at.imag * 452) for at in bow]
    side += [-440 - 452j, -500 - 400j, -560 - 400j, -620 - 300j]
    for y in (-200j, 0j, 200j):
        s.wash(
            "teal",
            [s.at(at) for at in (-720 + y - 70j, -840 + y - 40j, -840 + y + 40j, -720 + y + 70j)],
            "exhaust",
        )
        nozzle = (-610 - 56j, -660 - 56j, -725 - 84j, -725 + 84j, -660 + 56j, -610 + 56j)
        s.area("hull", *(corner + y for corner in nozzle), breadth=0)
        s.box("machinery", -664 + y, 42 + 42j)
    s.area("hull", *side, *(point.conjugate() for point in reversed(side)), breadth=2)
    for y, outer in zip((-1, 1), s.luck.sample(("p.g.c", "c.m.g"), 2), strict=True):
        _row(s, outer, (-430, -270, -120, 40, 190, 330), 256 * y, 420 * y)
        _row(s, "m..", (-590, -480, -320, -160), 26 * y, 214 * y)
        _row(s, "..", (160, 320, 480), 26 * y, 214 * y)
        _room(s, ".", 342 + 256j * y, 594 + 256j * y, 516 + 330j * y, 428 + 380j * y, 342 + 408j * y)
        _room(s, ".", 526 + 26j * y, 712 + 26j * y, 692 + 124j * y, 644 + 214j * y, 526 + 214j * y)
        s.line("corridor", -560 + 235j * y, 610 + 235j * y)
        s.line("corridor", 503 + 235j * y, 503, breadth=1)
        s.line("corridor", 140j * y, 235j * y, breadth=2)
        _room(
            s,
            "c" if y < 0 else "m",
            -590 + 256j * y,
            -442 + 256j * y,
            -442 + 372j * y,
            -545 + 372j * y,
            -590 + 296j * y,
        )
        s.box("hull", -40 + 476j * y, 130 + 26j, breadth=0)
    s.area("room", *ellipse(0, 148, 148), breadth=2)
    for ends in ((-600, -148), (148, 700)):
        s.line("corridor", *ends, breadth=2)
    s.measure(-440 + 552j, 440 + 552j)


def _wedge(inner: float, outer: float, first: float, last: float, door_inside: bool) -> list[complex]:
    """The corners of a room in a ring, with the wall of its door first."""
    near, far = (inner, outer) if door_inside else (outer, inner)
    step = (last - first) / 7

    def wall(radius: float) -> list[complex]:
        return [rect(radius, radians(first + step * n)) for n in range(8)]

    return [*wall(near)[3:], *reversed(wall(far)), *wall(near)[:3]]


def station(s: Sketcher) -> None:
    for x, letter in ((-1, "m"), (1, "c")):
        s.box("hull", 620 * x, 120 + 130j)
        _room(s, letter, 575 * x - 104j, 575 * x + 104j, 716 * x + 104j, 716 * x - 104j)
        for y in (-1j, 1j):
            wing = (610 * x + 150 * y, 740 * x + 150 * y, 740 * x + 300 * y, 610 * x + 300 * y)
            s.wash("teal", [s.at(corner) for corner in (*wing, wing[0])], "panels")
    s.area("hull", *ellipse(0, 548, 548), breadth=2)
    outer = s.luck.sample(("p..", ".g.", "..g", ".p."), 4)
    for quarter, letters in enumerate(outer):
        start = 90 * quarter
        for letter, (first, last) in zip(letters, pairwise((3, 31, 59, 87)), strict=True):
            _room(s, letter, *_wedge(362, 520, start + first, start + last, door_inside=True))
        for first, last in pairwise((6, 45, 84)):
            _room(s, ".", *_wedge(168, 322, start + first, start + last, door_inside=False))
        s.line("corridor", rect(148, radians(start)), rect(530 if quarter % 2 else 575, radians(start)))
    s.line("corridor", *ellipse(0, 342, 342))
    s.area("room", *ellipse(0, 148, 148), breadth=2)


def offices(s: Sketcher) -> None:
    corner = (720 - 250j, 480 - 250j, 480 - 480j)
    top = (*corner, *(-point.conjugate() for point in reversed(corner)))
    s.area("hull", *top, *(point.conjugate() for point in reversed(top)), breadth=0)
    for y, outer in zip((-1, 1), s.luck.sample(("d..c.d", ".d.g.d"), 2), strict=True):
        _row(s, outer, (-462, -300, -150, 0, 150, 300, 462), 276 * y, 462 * y)
        _row(s, "d.." if y < 0 else "...", (-702, -520, -350, -180), 24 * y, 232 * y)
        _row(s, "..." if y < 0 else "..m", (180, 350, 520, 702), 24 * y, 232 * y)
        s.line("corridor", -462 + 254j * y, 462 + 254j * y)
        s.line("corridor", 150j * y, 254j * y, breadth=2)
        for x in (-1, 1):
            s.box("planters", 96 * x + 196j * y, 64 + 28j)
    s.box("room", 0, 160 + 150j, breadth=2)
    for x in (-1, 1):
        s.line("corridor", 160 * x, 730 * x, breadth=2)
    s.measure(-462 + 552j, 462 + 552j)
