"""What a brush stroke means: a track, a loop to fill, or a shore with the sea on one side."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from game.atlas.model.centreline import points_of, written
from game.atlas.model.curves import Points, area, clear_of, encloses, length, on_paper, spaced
from game.atlas.model.marks import Mark, Terrain, Wash
from game.atlas.rendering.terrain import FILLING
from game.atlas.rendering.water import meandering
from game.language import _
from game.table.refusal import Refusal
from game.table.spot import HEIGHT, WIDTH
from game.table.values import replace

_OUT = 80  # a sea's outline runs this far outside the paper, where its own ripples cannot be seen
_CORNERS = [complex(-_OUT, -_OUT), complex(WIDTH + _OUT, -_OUT), complex(WIDTH + _OUT, HEIGHT + _OUT)]
_CORNERS.append(complex(-_OUT, HEIGHT + _OUT))
_JOIN = 26
Brushed = TypeVar("Brushed", Wash, Terrain)


def along(mark: Brushed, points: Points) -> Brushed:
    x, y, line = written(points)
    return replace(mark, x=x, y=y, line=line)


def _is_loop(points: Points) -> bool:
    run = length(points)
    return abs(points[0] - points[-1]) < max(30, run * 0.2) and abs(area(points)) > max(500, run * run / 70)


def _way_out(point: complex) -> tuple[int, complex]:
    """The nearest side, counted clockwise from the top, and the place just outside it."""
    x, y = point.real, point.imag
    outside = [complex(x, -_OUT), complex(WIDTH + _OUT, y), complex(x, HEIGHT + _OUT), complex(-_OUT, y)]
    return min(enumerate(outside), key=lambda side: abs(side[1] - point))


def sea_beside(shore: Points) -> list[complex]:
    """The outline of the smaller of the two parts that a shore cuts the paper into."""
    (first, start), (last, end) = _way_out(shore[0]), _way_out(shore[-1])
    clockwise = [_CORNERS[(last + step + 1) % 4] for step in range((first - last) % 4)]
    counter = [_CORNERS[(last - step) % 4] for step in range((last - first) % 4)]
    return min(([start, *shore, end, *way] for way in (clockwise, counter)), key=lambda ring: abs(area(ring)))


def _crosses_paper(points: Points, margin: float) -> bool:
    return length(points) > 120 and not on_paper(points[0], margin) and not on_paper(points[-1], margin)


def _wetness(point: complex, marks: Iterable[Mark]) -> int:
    """1 in a sea or a lake, -1 on an island, 0 on bare paper."""
    wetness = 0
    for mark in marks:
        if isinstance(mark, Terrain) and mark.brush == "coast" and encloses(points_of(mark), point):
            return -1
        if isinstance(mark, Wash) and mark.colour == "water" and mark.filled:
            wetness |= encloses(points_of(mark), point)
    return wetness


def joined(river: Terrain, marks: Iterable[Mark]) -> Terrain:
    """Leads a river that ends beside another into it, since no hand could aim at the meanders."""
    others = [mark for mark in marks if isinstance(mark, Terrain) and mark.brush == "river"][-40:]
    waters = [point for other in others for point in meandering(other)]
    clear = clear_of(waters, _JOIN)
    points = spaced(points_of(river), 10)
    if clear(points[0]) and clear(points[-1]):
        return river
    for _pass in range(2):
        if not clear(points[-1]):
            while len(points) > 3 and not clear(points[-2]):
                points.pop()
            points[-1] = min(waters, key=lambda point: abs(point - points[-1]))
        points.reverse()
    return along(river, points)


def understood(mark: Wash | Terrain, marks: Collection[Mark]) -> Wash | Terrain:
    """The mark that the player meant by this stroke, on a map that holds `marks`."""
    points = points_of(mark)
    loop = _is_loop(points)
    coast = isinstance(mark, Terrain) and mark.brush == "coast"
    water = isinstance(mark, Wash) and mark.colour == "water"
    if not loop and (coast or water) and _crosses_paper(points, 200 if coast else 40):
        sea = Wash(id=mark.id, x=0, y=0, by=mark.by, year=mark.year, about=mark.about, line="", filled=True)
        return along(sea, sea_beside(spaced(points, max(6, length(points) / 1200))))
    if coast and abs(area(points)) < 300:
        raise Refusal(_("Draw a loop for an island, or a line from edge to edge for a shore."))
    if isinstance(mark, Wash):
        return replace(mark, filled=loop)
    if mark.brush == "river":
        # A river widens toward its end, so one drawn inland from the sea is turned round.
        upstream = _wetness(points[0], marks) > _wetness(points[-1], marks)
        return joined(along(mark, points[::-1]) if upstream else mark, marks)
    return replace(mark, filled=coast or (loop and mark.brush in FILLING))
