"""On a street plan, land is held a district at a time, so a border runs along the streets."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from game.atlas.growth.strokes import Line
from game.atlas.model.centreline import points_of
from game.atlas.model.curves import area, simplified
from game.atlas.places.survey import Survey


@lru_cache(maxsize=8)
def _districts(survey: Survey) -> list[tuple[complex, list[complex]]]:
    """The middle of each, and its corners clockwise."""
    found = []
    for mark in survey.of("blocks", "houses", "towers", "warehouses", "park"):
        if mark.filled and len(corners := simplified(points_of(mark), 3)) > 3 and corners[0] == corners[-1]:
            found.append(
                (sum(corners[1:]) / len(corners[1:]), corners if area(corners) > 0 else corners[::-1])
            )
    return found


def round_districts(survey: Survey, holds: Callable[[complex], bool]) -> Line:
    """The outline of the largest run of districts whose middles are held. Empty if there is none."""
    sides = [side for middle, corners in _districts(survey) if holds(middle) for side in pairwise(corners)]
    shared = {(end, start) for start, end in sides}
    onward: dict[complex, list[complex]] = {}
    for start, end in sides:
        if (start, end) not in shared:
            onward.setdefault(start, []).append(end)
    rings = []
    for start in onward:
        ring = [start]
        while onward.get(ring[-1]):
            ring.append(onward[ring[-1]].pop())
        rings.append(ring)
    return tuple(max(rings, key=area, default=()))
