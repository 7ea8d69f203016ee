"""Sketches for the star chart."""

from cmath import rect
from math import radians

from game.atlas.sketching.sketcher import WHOLE_PAPER, Sketcher

_FIGURES = (
    (0j, 62 - 20j, 108 + 8j, 150 + 20j, 166 + 78j, 236 + 70j, 232 + 6j, 150 + 20j),
    (0j, 40 + 62j, 92 + 22j, 140 + 76j, 190 - 4j),
    (0j, 58 + 34j, 120 - 12j, 176 + 52j, 104 + 96j, 58 + 34j),
    (0j, 22 + 56j, 80 + 84j, 138 + 62j, 160 + 4j, 214 - 26j),
)


def _constellations(s: Sketcher, *middles: complex) -> None:
    for middle, figure in zip(middles, s.luck.sample(_FIGURES, len(middles)), strict=True):
        turn, centre = rect(0.85, s.luck.uniform(-0.7, 0.7)), sum(figure) / len(figure)
        s.line(
            "stars", *(middle + (star - centre) * turn for star in figure), breadth=0, motif="constellation"
        )


def _arc(centre: complex, radius: float, first: float, last: float) -> list[complex]:
    """Part of a circle, between two bearings in degrees."""
    return [centre + rect(radius, radians(first + (last - first) * n / 60)) for n in range(61)]


def stars(s: Sketcher) -> None:
    s.brush("nebula", s.blob(-540 - 350j, 330, 220, 0.4), 1, filled=True)
    s.brush("nebula", s.blob(540 + 360j, 310, 210, 0.4), 0, filled=True)
    s.brush("nebula", s.blob(210 - 480j, 170, 90, 0.4), 2, filled=True)
    s.brush("stars", WHOLE_PAPER, filled=True, motif="far-stars")
    s.brush("asteroids", s.way(-820 + 120j, -600 + 330j, -330 + 470j, 40 + 530j, bend=20), 2, motif="belt")
    s.patch("stars", 660 - 110j, 70, 60)
    _constellations(s, -170 - 470j, -680 - 30j, 520 - 400j)
    s.area("stars", *_arc(-660 + 480j, 84, 0, 360), motif="galaxy")


def system(s: Sketcher) -> None:
    sun = -760 + 430j
    s.brush("nebula", s.blob(620 - 430j, 280, 190, 0.4), 1, filled=True)
    s.brush("nebula", s.blob(-520 - 470j, 240, 120, 0.4), 0, filled=True)
    s.brush("stars", WHOLE_PAPER, filled=True, motif="far-stars")
    s.area("stars", *_arc(sun, 150, 0, 360), motif="sun")
    orbits = ((300, -110, 42), (480, -98, 26), (670, -96, 18), (abs(sun), -94, 14), (1400, -51, 9))
    for radius, first, last in orbits:
        s.line("orbit", *_arc(sun, radius, first, last), breadth=2 if radius == abs(sun) else 1)
    s.brush("asteroids", [s.at(at) for at in _arc(sun, 1190, -64, 10)], 2, motif="belt")
    worlds = (("planet", 480, -70, 52), ("ringed-planet", 1400, -8, 110))
    for world, radius, bearing, size in worlds:
        s.stamp(world, sun + rect(radius, radians(bearing + s.luck.uniform(-5, 5))), size)
    _constellations(s, -150 - 480j, 660 - 130j)
