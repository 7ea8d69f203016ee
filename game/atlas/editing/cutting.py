"""Cuts a stroke where the eraser has rubbed it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from math import ceil

from game.atlas.model.centreline import INK_GRAIN, points_of, values, written
from game.atlas.model.curves import Points, clear_of, length, spaced
from game.atlas.model.marks import BLEED, MOST_POINTS, Ink, Stroke
from game.table.spot import HEIGHT, WIDTH

_FINE = 2  # units between the points that are tested
_CRUMB = 3  # a shorter piece is not worth keeping
_LONGEST = MOST_POINTS // 4  # of the old points: rewritten in single strides, each may become three or four


def _finely(mark: Stroke) -> Iterator[tuple[complex, int, bool]]:
    """Yields close points along a stroke, each with its pressure and whether the stroke stores it."""
    points = points_of(mark)
    for before, point, pressure in zip([points[0], *points], points, values(mark.line)[2::3], strict=False):
        steps = ceil(abs(point - before) / _FINE) or 1
        yield from (
            (before + (point - before) * n / steps, pressure, n == steps) for n in range(1, steps + 1)
        )


def cut(mark: Stroke, rubbed: Points, radius: float) -> list[Stroke] | None:
    """The pieces that are left, with the stroke's maker and year. None if the eraser missed it."""
    clear = clear_of(spaced(rubbed, radius / 3), radius)
    runs = [(kept, list(run)) for kept, run in groupby(_finely(mark), lambda point: clear(point[0]))]
    if all(kept for kept, _ in runs):
        return None
    pieces: list[Stroke] = []
    for run in (run for kept, run in runs if kept and length([at for at, _, _ in run]) >= _CRUMB):
        corners = [run[0], *(point for point in run[1:-1] if point[2]), run[-1]]
        for first in range(0, len(corners) - 1, _LONGEST):
            points, pressures, _ = zip(*corners[first : first + _LONGEST + 1], strict=True)
            x, y, line = written(points, INK_GRAIN if isinstance(mark, Ink) else 1, pressures)
            if -BLEED <= x <= WIDTH + BLEED and -BLEED <= y <= HEIGHT + BLEED:
                pieces.append(replace(mark, x=x, y=y, line=line))
    return pieces
