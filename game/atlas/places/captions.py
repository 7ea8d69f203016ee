"""Gives each name room: clear of the other names, the stamps and the frame. One with none gets a number."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from math import cos, radians, sin

from game.atlas.model.marks import Label, Mark, Stamp
from game.atlas.model.sites import Caption
from game.atlas.places.courses import along_its_course
from game.atlas.rendering.lettering import LEADING, MOST_LINES, lines_of, width_of
from game.table.spot import HEIGHT, WIDTH
from game.table.values import replace

Box = tuple[float, float, float, float]  # left, top, right, bottom

FRAME = 32
NUMBER_SIZE = 15  # the radius of a number's disc
_CELL = 160
# Below is best, then above, then the sides, then the corners.
_WAYS = (1j, -1j, 1, -1, 1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j)


def _box(middle: complex, half: complex) -> Box:
    return middle.real - half.real, middle.imag - half.imag, middle.real + half.real, middle.imag + half.imag


@lru_cache(maxsize=2048)
def _half_of(name: str, lettering: str, size: int, wrapped: bool) -> complex:
    lines = lines_of(name) if wrapped else (name,)
    return complex(max(width_of(line, lettering, size) for line in lines), len(lines) * size * LEADING) / 2


def is_wrapped(label: Label) -> bool:
    return label.caption and not (isinstance(label, Caption) and label.unbroken)


def box_of(mark: Stamp | Label) -> Box:
    middle = complex(mark.x, mark.y)
    if isinstance(mark, Stamp):
        return _box(middle, complex(mark.size, mark.size) * 0.44)
    if isinstance(mark, Caption) and mark.number:
        return _box(middle, complex(NUMBER_SIZE, NUMBER_SIZE))
    half = _half_of(mark.name, mark.lettering, mark.size, is_wrapped(mark))
    half += abs(mark.bend) * 0.5j if isinstance(mark, Caption) else 0
    across, down = abs(cos(radians(mark.turn))), abs(sin(radians(mark.turn)))
    return _box(middle, complex(half.real * across + half.imag * down, half.real * down + half.imag * across))


class _Room:
    def __init__(self) -> None:
        self._boxes: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def _cells(self, box: Box) -> list[tuple[int, int]]:
        left, top, right, bottom = (int(min(max(side, 0), WIDTH) // _CELL) for side in box)
        return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]

    def take(self, box: Box) -> None:
        for cell in self._cells(box):
            self._boxes[cell].append(box)

    def has(self, box: Box) -> bool:
        left, top, right, bottom = box
        if left < FRAME or top < FRAME or right > WIDTH - FRAME or bottom > HEIGHT - FRAME:
            return False
        return not any(
            left < r and l < right and top < b and t < bottom
            for cell in self._cells(box)
            for l, t, r, b in self._boxes[cell]  # noqa: E741
        )


def _around(caption: Caption, half: complex, gaps: Iterable[float]) -> Iterator[complex]:
    of, reach = complex(caption.of.x, caption.of.y), caption.reach
    for gap in gaps:
        out = reach + half + complex(gap, gap)
        for way in ((0j,) if not reach else ()) + _WAYS:
            # At a corner it tucks in above or below, where it still reads as this one's.
            across = (reach.real * 0.3 + half.real * 0.7) if way.real and way.imag else out.real
            x = min(max(of.real + way.real * across, FRAME + half.real + 1), WIDTH - FRAME - half.real - 1)
            yield complex(round(x), round(of.imag + way.imag * out.imag))


def _given_room(caption: Caption, room: _Room, drawings: _Room, names: _Room, number: int) -> Caption:
    """Places a caption in free room, or else across a neighbour's strokes, or else as a number."""
    for size in (caption.size, 20) if caption.course else ():
        for lettered in along_its_course(caption, size):
            if room.has(box := box_of(lettered)) and drawings.has(box):
                return lettered
    if len(lines_of(caption.name)) <= MOST_LINES:
        for may_cross, size in product((False, True), dict.fromkeys((caption.size, min(caption.size, 20)))):
            half = _half_of(caption.name, caption.lettering, size, True)
            for at in _around(caption, half, (1, 14) if caption.reach else (1, 14, 40)):
                if room.has(box := _box(at, half)) and (may_cross or drawings.has(box)):
                    return replace(caption, x=round(at.real), y=round(at.imag), size=size)
    half = complex(NUMBER_SIZE, NUMBER_SIZE)
    places = list(_around(caption, half, (0, 16, 32, 56)))
    of = complex(caption.of.x, caption.of.y)
    # With no room at all, it may lie on a stamp, but never on another name.
    anywhere = chain([of], places, _around(caption, half, range(72, 240, 16)))
    free = (at for at in places if room.has(_box(at, half)))
    at = next(chain(free, (at for at in anywhere if names.has(_box(at, half)))), of)
    return replace(caption, x=round(at.real), y=round(at.imag), number=number)


@lru_cache(maxsize=8)
def _placed(marks: tuple[Stamp | Label, ...]) -> dict[Mark, Mark]:
    room, drawings, names, placed, numbered = _Room(), _Room(), _Room(), dict[Mark, Mark](), 0
    waiting = [mark for mark in marks if isinstance(mark, Caption) and not (mark.pinned or mark.in_key_only)]
    for mark in marks:
        if not isinstance(mark, Caption) or mark.pinned:
            room.take(box := box_of(mark))
            if isinstance(mark, Label):
                names.take(box)
        if isinstance(mark, Caption) and mark.reach:
            drawings.take(_box(complex(mark.of.x, mark.of.y), mark.reach * 0.9))
    # The oldest choose first, so that a new place seldom moves an old name. One with a course can give way.
    for caption in sorted(
        waiting, key=lambda caption: (caption.kind != "capital", bool(caption.course), caption.year)
    ):
        placed[caption] = settled = _given_room(caption, room, drawings, names, numbered + 1)
        numbered += bool(settled.number)
        room.take(box := box_of(settled))
        names.take(box)
    return placed


def with_captions_placed(marks: Iterable[Mark]) -> list[Mark]:
    """The same marks in the same order, with each caption where it is to be shown."""
    every = list(marks)
    placed = _placed(tuple(mark for mark in every if isinstance(mark, Stamp | Label)))
    return [placed.get(mark, mark) if isinstance(mark, Caption) else mark for mark in every]
