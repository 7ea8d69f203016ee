"""Sketches for the star chart."""

from cmath import rect
from math import pi

from game.atlas.sketching.sketcher import WHOLE_PAPER, Sketcher, ellipse


def stars(s: Sketcher) -> None:
    s.brush("nebula", s.blob(-430 - 280j, 290, 160, 0.4), 1, filled=True)
    s.brush("nebula", s.blob(470 + 270j, 250, 170, 0.4), 0, filled=True)
    s.brush("stars", WHOLE_PAPER, filled=True)
    s.brush("asteroids", s.way(-720 + 200j, -480 + 400j, -120 + 480j), 1)
    for ends in ((-110 - 70j, -520 - 340j), (120 + 60j, 560 + 330j), (100 - 90j, 470 - 380j)):
        s.line("lane", *ends)
    s.stamp("star-swirl", 670 - 470j, 120)


def system(s: Sketcher) -> None:
    s.brush("nebula", s.blob(600 - 430j, 200, 120, 0.4), 2, filled=True)
    s.brush("stars", WHOLE_PAPER, filled=True)
    worlds = s.luck.sample(("ringed-planet", "moon", "planet"), 3)
    for radius, world in zip((220, 350, 590), worlds, strict=True):
        s.line("orbit", *ellipse(0, radius * 1.2, radius * 0.85), breadth=2 if radius > 500 else 1)
        place = rect(radius, s.luck.uniform(-pi, pi))
        s.stamp(world, complex(place.real * 1.2, place.imag * 0.85), 76)
    s.line("asteroids", *ellipse(0, 565, 400)[:60], breadth=0)
