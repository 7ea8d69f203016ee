"""What the tray, the thumbnail and the limit on cost need to know of each terrain brush."""

from dataclasses import dataclass

from game.atlas.model.brushes import Brush
from game.atlas.rendering.paints import BUSH, GLOWS, INK, INKS, KERB, ROOFS, SIGNAL, TINTS

RADII = (20, 38, 64)


@dataclass(frozen=True, slots=True)
class BrushInfo:
    colour: str  # of its trail under the pen
    line: int = 0  # the width of that trail, if it draws a line and not a swathe
    grain: int = 0  # the area that costs as much to fill as one tree; 0 if it fills nothing


BRUSHES: dict[Brush, BrushInfo] = {
    "mountains": BrushInfo("#8a6a40", grain=600),
    "hills": BrushInfo("#9a9440", grain=900),
    "forest": BrushInfo("#6f9440", grain=290),
    "pines": BrushInfo("#4f7d52", grain=290),
    "marsh": BrushInfo("#5f9480", grain=760),
    "dunes": BrushInfo("#d9a441", grain=2000),
    "fields": BrushInfo("#d0b040", grain=600),
    "coast": BrushInfo(INK, line=3),
    "river": BrushInfo("#4f8494", line=6),
    "road": BrushInfo("#7a4423", line=3),
    "border": BrushInfo(INKS["red"], line=4),
    "wall": BrushInfo(INK, line=7),
    "stars": BrushInfo("#8460a8", grain=1500),
    "nebula": BrushInfo(GLOWS["violet"], grain=200),
    "asteroids": BrushInfo(TINTS["earth"], grain=400),
    "orbit": BrushInfo(INK, line=2),
    "lane": BrushInfo(SIGNAL, line=4),
    "hull": BrushInfo(INK, line=8, grain=20_000),
    "room": BrushInfo(KERB, grain=20_000),
    "corridor": BrushInfo(KERB, line=18),
    "bulkhead": BrushInfo(INK, line=6),
    "conduit": BrushInfo(INKS["gold"], line=5),
    "pods": BrushInfo(SIGNAL, grain=400),
    "planters": BrushInfo(INKS["green"], grain=400),
    "machinery": BrushInfo(INKS["brown"], grain=600),
    "cargo": BrushInfo(INKS["gold"], grain=500),
    "street": BrushInfo(KERB, line=9),
    "blocks": BrushInfo(ROOFS[0], grain=900),
    "houses": BrushInfo(ROOFS[1], grain=900),
    "towers": BrushInfo(TINTS["slate"], grain=900),
    "warehouses": BrushInfo(ROOFS[2], grain=1200),
    "park": BrushInfo(BUSH, grain=600),
    "railway": BrushInfo(INK, line=5),
    "metro": BrushInfo(INKS["blue"], line=5),
}
