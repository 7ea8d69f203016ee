"""Colours in what the pen has drawn for a place, as a print was coloured by hand, so a doodle looks meant."""

from zlib import crc32

from game.atlas.model.centreline import points_of
from game.atlas.model.marks import Ink
from game.atlas.model.sites import SITE
from game.atlas.rendering.paints import INKS, WASHES, flat, path, stroked, traced
from game.atlas.rendering.regions import bounds

_FOR_BLACK = ("red", "sand", "forest", "teal", "gold", "violet")
_LONG = 260  # a longer stroke is a road or a shore, which has no inside
_MOST_POINTS = 40


def is_coloured(mark: Ink) -> bool:
    return mark.about.startswith(SITE)


def colouring(mark: Ink) -> str:
    """Draws the colour under one stroke. All the black strokes of one place get the same colour."""
    own = WASHES[_FOR_BLACK[crc32(mark.about.encode()) % len(_FOR_BLACK)]]
    colour, points = own if mark.colour == "black" else INKS[mark.colour], points_of(mark)
    low, high = bounds(points)
    line = traced([[*points[:: len(points) // _MOST_POINTS + 1], points[-1]]])
    if max((high - low).real, (high - low).imag) > _LONG:
        return path(line, stroked(colour, 18, 0.2))
    ground = "".join(path(line, stroked(WASHES["forest"], width, 0.05)) for width in (90, 62, 36))
    return ground + path(line, flat(colour, 0.5))
