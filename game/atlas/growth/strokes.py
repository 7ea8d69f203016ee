"""Makes the marks that history adds. Their ids and years are filled in later."""

from functools import lru_cache

from game.atlas.editing.gestures import along
from game.atlas.model.brushes import Brush, Motif, WashColour
from game.atlas.model.marks import BLEED, HISTORY, Breadth, Terrain, Wash
from game.table.spot import HEIGHT, WIDTH

Line = tuple[complex, ...]


def _kept(line: Line) -> list[complex]:
    return [
        complex(min(max(at.real, -BLEED), WIDTH + BLEED), min(max(at.imag, -BLEED), HEIGHT + BLEED))
        for at in line
    ]


@lru_cache(maxsize=512)
def brushed(line: Line, brush: Brush, motif: Motif = "", breadth: Breadth = 1) -> Terrain:
    blank = Terrain(id="0", x=0, y=0, line="", about=HISTORY, brush=brush, breadth=breadth, motif=motif)
    return along(blank, _kept(line))


@lru_cache(maxsize=256)
def washed(ring: Line, colour: WashColour, motif: Motif, breadth: Breadth = 1, filled: bool = True) -> Wash:
    blank = Wash(
        id="0", x=0, y=0, line="", about=HISTORY, colour=colour, breadth=breadth, filled=filled, motif=motif
    )
    return along(blank, _kept(ring))
