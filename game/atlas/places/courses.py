"""Letters a name along a river, a road or a range, or across a region."""

from cmath import phase, rect
from collections.abc import Sequence
from functools import lru_cache
from math import degrees

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import length, on_paper, softened, spaced
from game.atlas.model.marks import Ink, Lettering, Mark, Stroke, Terrain, Wash
from game.atlas.model.sites import Caption
from game.atlas.places.extents import extent_of
from game.atlas.rendering.brushes import BRUSHES
from game.atlas.rendering.lettering import lines_of, width_of
from game.table.values import replace

_GAP = 16  # between the points of a course
_MOST_TRIED = 60  # places for one name
_SHORTEST = 150
_WATERS = ("river", "canal", "lake", "sea")
_FITTINGS = ("pods", "planters", "machinery", "cargo")


def _lettering(first: Stroke, kind: str) -> Lettering:
    brush = first.brush if isinstance(first, Terrain) else first.colour if isinstance(first, Wash) else ""
    if brush in ("water", "river") or (isinstance(first, Ink) and kind in _WATERS):
        return "water"
    is_a_way = isinstance(first, Terrain) and BRUSHES[first.brush].line and brush != "coast"
    return "place" if is_a_way or brush == "room" or isinstance(first, Ink) else "region"


def _across(outline: Sequence[complex], middle: complex) -> list[complex]:
    """The long axis of an outline, or the level line if that is steep or the outline is round."""
    offsets = [at - middle for at in spaced(outline, 30)]
    lean = sum(offset * offset for offset in offsets) / (sum(abs(offset) ** 2 for offset in offsets) or 1)
    way = rect(1, phase(lean) / 2) if abs(lean) > 0.3 and abs(phase(lean)) < 1.2 else 1
    reach = max(abs((offset / way).real) for offset in offsets)
    return spaced([middle - way * reach * 1.1, middle + way * reach * 1.1], _GAP)


@lru_cache(maxsize=256)
def on_its_feature(caption: Caption, drawing: tuple[Mark, ...], kind: str) -> Caption:
    """The caption of a drawing, with the lettering and the course that suit it."""
    strokes = [mark for mark in drawing if isinstance(mark, Stroke)]
    if not strokes or strokes[0] is not drawing[0]:
        return caption
    first, extent = strokes[0], extent_of(strokes)
    line = points_of(max(strokes, key=lambda stroke: len(stroke.line)))
    # Only a pen line that goes somewhere is a river or a road. Any other is a picture.
    if isinstance(first, Ink) and abs(line[0] - line[-1]) < max(2 * _SHORTEST, length(line) / 2):
        return caption
    if isinstance(first, Terrain) and first.brush in _FITTINGS:
        return replace(caption, reach=0j, size=24, on_clutter=True)
    lettering = _lettering(first, kind)
    caption = replace(caption, lettering=lettering, size=26 if lettering == "water" else 24)
    if kind == "valley" or (not isinstance(first, Ink) and first.filled):
        widest = max(width_of(row, lettering, 20) for row in lines_of(caption.name))
        if widest > (extent.high - extent.low).real * 1.3:
            return caption
        axis = () if lettering == "place" else tuple(_across(line, extent.middle))
        return replace(caption, reach=0j, course=axis)
    if length(line) < _SHORTEST:
        return caption
    swathe = isinstance(first, Terrain) and not BRUSHES[first.brush].line
    beside = (36, 50, 66)[first.breadth] if swathe else 28 if lettering == "water" else 24
    if isinstance(first, Terrain) and (first.brush in ("corridor", "street") or first.motif == "waterway"):
        caption, beside = replace(caption, size=22), 0  # These are wide enough to hold their names.
    return replace(caption, reach=0j, course=tuple(softened(spaced(line, _GAP), 5)), beside=beside)


@lru_cache(maxsize=128)
def along_its_course(caption: Caption, size: int) -> tuple[Caption, ...]:
    """Each way to letter a caption on its course, the best first: level, smooth and near its own spot."""
    course, width = caption.course, width_of(caption.name, caption.lettering, size)
    if width > length(course) * (1.5 if caption.beside and caption.lettering == "region" else 1):
        return ()
    span, of = min(len(course) - 1, round(width / _GAP)), complex(caption.of.x, caption.of.y)
    options = []
    for start in range(0, len(course) - span, 1 + len(course) // 60):
        stretch = course[start : start + span + 1]
        left, right = sorted((stretch[0], stretch[-1]), key=lambda at: (at.real, -at.imag))
        chord, middle = right - left, (left + right) / 2
        if not on_paper(middle) or abs(chord) < span * _GAP * 0.55:
            continue
        way = chord / abs(chord)
        offsets = [(at - middle) / way for at in stretch]
        bend = max(-width / 5, min(width / 5, 1.5 * sum(at.imag for at in offsets) / len(offsets)))
        misses = [at.imag - bend * (1 - (2 * at.real / abs(chord)) ** 2) for at in offsets]
        cost = abs(middle - of) * 0.25 + abs(degrees(phase(way))) * 1.6 + 5 * max(map(abs, misses))
        # A range is named below its peaks, and a river above its water.
        sides = (1, -1) if caption.lettering == "region" else (-1, 1)
        for rank, side in enumerate(sides if caption.beside else (0,)):
            clear = side * (caption.beside + max(0, *(miss * side for miss in misses)) * 0.6)
            options.append((cost + 45 * rank, middle + way * 1j * (clear + bend / 2), way, bend))
    unbroken = replace(caption, size=size, unbroken=True)
    return tuple(
        replace(
            unbroken,
            x=round(at.real),
            y=round(at.imag),
            turn=round(degrees(phase(way))) % 360,
            bend=round(bend),
        )
        for _cost, at, way, bend in sorted(options, key=lambda option: option[0])[:_MOST_TRIED]
    )
