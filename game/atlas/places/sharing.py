"""Shares out a ship's rooms among its stamps, once there are too few for each to have its own."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from game.atlas.model.centreline import points_of
from game.atlas.places.extents import STAMP_FILL, extent_of
from game.atlas.places.survey import FITTINGS, Feature, Survey, Taken, cell_of, centre_of
from game.atlas.rendering.lettering import lines_of
from game.atlas.rendering.regions import cells_inside

_STEP = 8
_NAME = 26  # the height that is kept for each line of a name, below its stamp
_KEPT_EMPTY = 2  # rooms, for places that are a whole room
# Each way to share: a stamp's size, the height kept for its name, and whether it may stand among fittings.
HALF_A_ROOM = ((56, _NAME, False),)
A_CORNER = ((56, _NAME, True), (44, _NAME, False), (40, 0, False), (40, 0, True), (28, 0, True))


@lru_cache(maxsize=512)
def _floor(room: Feature, size: int, below: int) -> list[complex]:
    """Where a stamp is clear of the room's walls. The best is first: high up, and in the middle."""
    cells, middle = cells_inside(points_of(room), complex(_STEP, _STEP)), centre_of(room)
    reach = round(size * STAMP_FILL / _STEP + 0.5)
    edges = list(product((-reach, 0, reach), (-reach, reach + below // _STEP)))
    edges += [(-reach, 0), (reach, 0)]
    spots = (complex(x, y) * _STEP for x, y in cells if all((x + i, y + j) in cells for i, j in edges))
    return sorted(spots, key=lambda at: (abs(at.real - middle.real) * 2 + at.imag, at.real))


def _is_free(at: complex, size: int, below: int, lines: int, others: list[tuple[Taken, int]]) -> bool:
    """`others` are the room's stamps, each with the lines of its name. The upper one's name lies between."""
    for (it, wide), its_lines in others:
        gap, apart = at - it, (size + wide) * STAMP_FILL
        between = below * (its_lines if gap.imag > 0 else lines)
        if abs(gap.real) < apart + 2 * below and abs(gap.imag) < apart + between:
            return False
    return True


def shared_spot(
    survey: Survey,
    near: complex,
    ways: tuple[tuple[int, int, bool], ...],
    name: str,
    names: Mapping[complex, str],
) -> tuple[complex, int] | None:
    """A spot in a room and the size of stamp that it holds, by the first of `ways` that finds one.

    `names` are those of the other places, by where they stand.
    """
    lines = len(lines_of(name))
    empty, fitted = survey.rooms(), survey.cells(*FITTINGS)
    in_the_way = survey.under("corridor", "bulkhead")
    rooms = []
    for room in (room for room in survey.of("room") if room.filled):
        extent = extent_of([room])
        others = [
            ((it, wide), len(lines_of(names.get(it, ""))))
            for it, wide in survey.taken
            if extent.distance_to(it) < wide * STAMP_FILL
        ]
        crowd = 3 * (len(empty) <= _KEPT_EMPTY) if room in empty else len(others)
        rooms.append((abs(centre_of(room) - near) + 700 * crowd, room, others))
    rooms.sort(key=lambda each: each[0])
    for (size, below, among_fittings), (_cost, room, others) in product(ways, rooms):
        if among_fittings or cell_of(centre_of(room)) not in fitted:
            for at in _floor(room, size, below * lines):
                if _is_free(at, size, below, lines, others) and cell_of(at) not in in_the_way:
                    return at, size
    return None


def least_crowded(survey: Survey) -> tuple[complex, int] | None:
    """For a ship whose every corner is taken. None if it has no room that could hold a stamp."""
    size = A_CORNER[-1][0]
    spots = (at for room in survey.of("room") if room.filled for at in _floor(room, size, 0)[::5])
    at = max(spots, key=survey.room_at, default=None)
    return None if at is None else (at, size)
