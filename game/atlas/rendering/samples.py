"""A short stroke of each terrain brush, for the tool tray."""

from cmath import rect
from functools import cache
from math import tau

from game.atlas.editing.gestures import along
from game.atlas.model.brushes import Brush
from game.atlas.model.marks import Terrain
from game.atlas.rendering.drawing import pieces
from game.atlas.rendering.paints import SEA
from game.atlas.rendering.planting import stacked
from game.atlas.rendering.sprites import star
from game.atlas.rendering.terrain import FILLING

_AT = 210 + 190j
_BOXED = (
    "hull",
    "room",
    "blocks",
    "houses",
    "towers",
    "warehouses",
    "park",
    "pods",
    "planters",
    "machinery",
    "cargo",
)


@cache
def sample(brush: Brush) -> str:
    """Draws a brush's sample, centred on 0,0 and about 96 units by 72."""
    if brush == "stars":
        return stacked(
            (at, star(i)) for i, at in enumerate((-14 - 6j, 20 + 12j, 16 - 20j, -26 + 18j, 0 + 20j, 32 - 6j))
        )
    points, under = [_AT - 38 + 16j, _AT - 12 - 10j, _AT + 12 + 8j, _AT + 38 - 18j], ""
    if brush in _BOXED:
        points = [_AT + corner for corner in (-40 - 30j, 40 - 30j, 40 + 24j, -40 + 24j, -40 - 30j)]
    elif brush in FILLING:
        points = [_AT - 12, _AT + 12]
    elif brush == "coast":
        points = [_AT + rect(22 + i % 3 * 3, tau * i / 10) for i in range(10)]
        under = f'<ellipse cy="-1" rx="44" ry="33" fill="{SEA}"/>'
    blank = Terrain(
        id="0", x=0, y=0, line="", brush=brush, breadth=0 if brush in FILLING else 1, filled=brush in _BOXED
    )
    hidden = ("dry", "seas", "swell") if brush == "nebula" else ("tints", "dry", "seas", "swell")
    drawn = "".join(markup for layer, markup in pieces(along(blank, points), "") if layer not in hidden)
    shift = f"translate({-_AT.real:g} {-_AT.imag:g})"
    return f'{under}<g transform="{shift}" stroke-linecap="round" stroke-linejoin="round">{drawn}</g>'
