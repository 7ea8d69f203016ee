"""Estimates what marks cost to draw. The unit is the cost of one tree.

Pen strokes are free: they cost in step with their bytes, which the size of a save bounds.
"""

from collections.abc import Iterable
from functools import lru_cache

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import length
from game.atlas.model.marks import Ink, Label, Mark, Stamp, Terrain, Wash
from game.atlas.rendering.brushes import BRUSHES, RADII
from game.atlas.rendering.regions import bounds
from game.language import _
from game.table.refusal import Refusal
from game.table.spot import HEIGHT, WIDTH

MOST = 400_000  # about sixty maps full of forest
_STAMP, _LABEL, _STROKE = 40, 10, 20
_SHORE, _EDGE = 0.6, 0.1  # for each unit of a line's length


def cost(mark: Mark) -> int:
    if isinstance(mark, Wash | Terrain):
        return _brushed(mark)
    return _STAMP if isinstance(mark, Stamp) else _LABEL if isinstance(mark, Label) else 0


@lru_cache(maxsize=MOST // _STROKE)
def _brushed(mark: Wash | Terrain) -> int:
    points = points_of(mark)
    run, (low, high) = length(points), bounds(points)
    if mark.filled:
        run += abs(points[0] - points[-1])
    if mark.motif:  # As much as the costliest of them.
        return _STROKE + round(
            run * _SHORE + min((high - low).real * (high - low).imag, WIDTH * HEIGHT) / 1400
        )
    if isinstance(mark, Wash):
        return _STROKE + round(run * (_SHORE if mark.colour == "water" else 2 * _EDGE))
    if not (grain := BRUSHES[mark.brush].grain):
        return _STROKE + round(run * (_SHORE if mark.brush in ("coast", "river") else _EDGE))
    inside = (high - low).real * (high - low).imag if mark.filled else run * 2 * RADII[mark.breadth]
    # A range stacks peaks along its whole line, even where the line runs over itself.
    edge = _SHORE / 2 if mark.brush == "mountains" else _EDGE
    return _STROKE + round(run * edge + min(inside, WIDTH * HEIGHT) / grain)


def check_room(marks: Iterable[Mark], new: Iterable[Mark]) -> None:
    """Refuses `new` if the map would then cost too much to draw."""
    more = sum(map(cost, new))
    if more and more + sum(cost(mark) for mark in marks if not isinstance(mark, Ink)) > MOST:
        raise Refusal(
            _(
                "The map is too full to draw quickly. Erase some terrain, washes or stamps to make room. "
                "The pen still works."
            )
        )
