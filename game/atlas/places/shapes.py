"""Draws a named feature with the brushes, where the land has none for it to take."""

from cmath import phase, rect
from itertools import groupby
from math import pi, tau
from random import Random
from typing import cast

from game.atlas.model.brushes import Brush, Motif, WashColour
from game.atlas.model.centreline import points_of, written
from game.atlas.model.curves import Points, normals, on_paper, roughened, softened, spaced
from game.atlas.model.marks import Breadth, Terrain, Wash
from game.atlas.places.routes import onward, route
from game.atlas.places.survey import Feature, Survey, cell_of
from game.table.spot import HEIGHT, WIDTH

_MOTIFS: dict[str, Motif] = {
    "room": "cabin",
    "desks": "desks",
    "asteroids": "belt",
    "constellation": "constellation",
    "tunnel": "tunnel",
}
# Of the motifs that the kinds name.
_BRUSHES = {"desks": "cargo", "constellation": "stars", "tunnel": "metro"}


def stroke(brush: str, points: Points, breadth: Breadth = 1, filled: bool = False) -> Feature:
    motif: Motif = _MOTIFS.get(brush, "")
    kept = [complex(min(WIDTH + 80, max(-80, at.real)), min(HEIGHT + 80, max(-80, at.imag))) for at in points]
    x, y, line = written(kept)
    if brush == "water" or brush.endswith("-wash"):
        colour = cast(WashColour, brush.removesuffix("-wash"))
        return Wash(id="0", x=x, y=y, line=line, colour=colour, filled=filled)
    return Terrain(
        id="0",
        x=x,
        y=y,
        line=line,
        brush=cast(Brush, _BRUSHES.get(brush, brush)),
        breadth=breadth,
        filled=filled,
        motif=motif,
    )


def blob(middle: complex, half: complex, luck: Random) -> list[complex]:
    lobes = [(n, luck.uniform(0.1, 0.24) / n**0.85, luck.uniform(0, tau)) for n in range(2, 9)]
    turns = (tau * n / 36 for n in range(36))
    rays = (
        rect(1 + sum(rect(size, n * turn + start).real for n, size, start in lobes), turn) for turn in turns
    )
    return [middle + complex(ray.real * half.real, ray.imag * half.imag) for ray in rays]


def box(middle: complex, half: complex) -> list[complex]:
    """Its outline begins in the middle of the lower side, where a room has its door."""
    corners = [middle - half, middle + half.conjugate(), middle + half, middle - half.conjugate()]
    door = middle + half.imag * 1j
    return [door, corners[3], *corners[:3], door]


def ridge(middle: complex, half: complex, luck: Random) -> list[complex]:
    """A bowed line from one side of an oval to the other."""
    tilt, bow = (luck.uniform(-0.45, 0.45) * half.imag * 1j for _ in range(2))
    return softened(spaced([middle - half.real - tilt, middle + bow, middle + half.real + tilt], 20), 6)


def _on_land(survey: Survey, line: Points, near: complex) -> list[complex]:
    """The dry stretch of a line that is nearest to `near`."""
    runs = groupby(line, lambda at: on_paper(at, 20) and survey.is_land(cell_of(at)))
    stretches = [stretch for dry, run in runs if dry and len(stretch := list(run)) > 2]
    return min(stretches, key=lambda run: min(abs(at - near) for at in run), default=list(line))


def ring(survey: Survey, middle: complex, radius: float, luck: Random) -> list[complex]:
    """A wall's course round a city, which stops at the water."""
    rays = [rect(radius, tau * n / 40) for n in range(40)]
    start = next((n for n, ray in enumerate(rays) if not survey.is_land(cell_of(middle + ray))), 10)
    line = roughened([middle + ray for ray in (*rays[start:], *rays[: start + 1])], luck, (5, 6))
    runs = [list(run) for dry, run in groupby(line, lambda at: survey.is_land(cell_of(at))) if dry]
    return max(runs, key=len, default=line)


def barrier(survey: Survey, through: complex, facing: complex, length: float) -> list[complex]:
    """An arc through a point, with its inside toward `facing`."""
    radius, turn = max(260, abs(through - facing)), phase(through - facing)
    middle = through - rect(radius, turn)
    arc = [middle + rect(radius, turn + length / radius * n / 24) for n in range(-12, 13)]
    return _on_land(survey, arc, through)


def bank(survey: Survey, near: complex, within: float) -> list[complex]:
    """A line along the water's edge, or else along a river. Empty if there is none within that distance."""
    for brushes in (("water", "coast"), ("river", "marsh")):
        lines = [softened(spaced(points_of(mark), 20), 6) for mark in survey.of(*brushes)]
        points = (
            (abs(at - near), which, n)
            for which, line in enumerate(lines)
            for n, at in enumerate(line)
            if on_paper(at, 90)
        )
        distance, which, n = min(points, default=(within, 0, 0))
        if distance < within:
            stretch = lines[which][max(0, n - 8) : n + 9]
            sides = (
                [at + way * side for at, way in zip(stretch, normals(stretch, 2), strict=True)]
                for side in (34, -34)
            )
            return _on_land(
                survey, max(sides, key=lambda line: sum(survey.is_land(cell_of(at)) for at in line)), near
            )
    return []


def watercourse(survey: Survey, through: complex, luck: Random) -> list[complex]:
    """A river's course: from the heights, through a point, to the nearest water or off the paper."""
    x, y = through.real, through.imag
    edges = [complex(x, -60), complex(x, HEIGHT + 60), complex(-60, y), complex(WIDTH + 60, y)]
    shore = survey.spot_on("water", through)
    mouth = shore or sorted(edges, key=lambda edge: abs(edge - through))[1]
    upstream = through + (through - mouth) / (abs(through - mouth) or 1) * rect(
        340, luck.uniform(-pi, pi) / 7
    )
    high = survey.spot_on("heights", upstream)
    source = high if high is not None and abs(high - upstream) < 260 else survey.open_spot(upstream)
    if survey.of("blocks"):  # No river rises in a city.
        source = onward(survey, through, upstream) + (upstream - through) / 6
    return roughened(route(survey, [source, through, mouth], "parchment"), luck, (6, 22))
