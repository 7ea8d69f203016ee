"""The outline of a pen stroke. assets/scripts/map/ink.js draws the same shape in the page."""

from itertools import accumulate
from math import hypot
from operator import mul

from game.atlas.model.centreline import FULL_PRESSURE, INK_GRAIN, STILL, STRIDES, values
from game.atlas.model.marks import Ink
from game.atlas.rendering.paints import INKS

SCALE = 10  # the ink layer is drawn in tenths of a unit, because whole numbers are quick to write
WIDTHS = (2, 3.6, 7.5)  # at half pressure
# A round-jointed stroke of the lightest width keeps corners round; pressure swells the outline inside it.
CORE = 0.4
_STEPS = [(value - STILL) * SCALE / INK_GRAIN for value in range(64)]
_STRIDES = bytes(STRIDES).ljust(256)


def outline(mark: Ink) -> str:
    raw = values(mark.line)
    strides = raw[2::3].translate(_STRIDES)
    xs = list(accumulate(map(mul, map(_STEPS.__getitem__, raw[::3]), strides), initial=mark.x * SCALE + 0.5))
    ys = list(accumulate(map(mul, map(_STEPS.__getitem__, raw[1::3]), strides), initial=mark.y * SCALE + 0.5))
    xs[0], ys[0] = xs[1], ys[1]
    xs.append(xs[-1])
    ys.append(ys[-1])
    swell = WIDTHS[mark.breadth] * SCALE * (1 - CORE) / FULL_PRESSURE
    left: list[float] = []
    right: list[float] = []
    for x0, x, x1, y0, y, y1, pressure in zip(
        xs, xs[1:], xs[2:], ys, ys[1:], ys[2:], raw[2::3], strict=False
    ):
        across, down = x1 - x0, y1 - y0
        if not (across or down):
            across = 1
        share = pressure * swell / hypot(across, down)
        across *= share
        down *= share
        left += (x + down, y - across)
        right += (y + across, x - down)
    right.reverse()
    side = "%d %d " * (len(left) // 2 - 1)
    # An arc whose radius is too small grows to a half circle: a round end of any width.
    shape = f"M%d %d {side}A1 1 0 0 1 %d %d {'L' if side else ''}{side}A1 1 0 0 1 %d %d"
    return shape % (*left, *right, left[0], left[1])


def ink(mark: Ink) -> str:
    colour, core = INKS[mark.colour], WIDTHS[mark.breadth] * SCALE * CORE
    return f'<path d="{outline(mark)}" fill="{colour}" stroke="{colour}" stroke-width="{core:g}"/>'
