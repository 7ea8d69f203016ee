"""Shows what is new on a map: the picture closes in on it, and a veil lies over all the rest."""

from collections.abc import Iterable, Iterator, Sequence

import htpy as h

from game.atlas.model.centreline import points_of
from game.atlas.model.marks import Label, Mark, Stamp, Terrain, Wash
from game.atlas.places.captions import box_of
from game.atlas.places.extents import Extent, extent_of
from game.atlas.rendering.regions import bounds
from game.table.spot import HEIGHT, WIDTH

SHEET = complex(WIDTH, HEIGHT)
SMALLEST_WINDOW = complex(1000, 480)
MARGIN = complex(70, 70)  # round what a window shows
LINE_WIDTH = 70  # of the light along a stroke
MOST_LIGHTS = 300  # with more than these, most of the map is new


def _along(points: Sequence[complex]) -> Iterator[complex]:
    yield (last := points[0])
    for point in points:
        while (left := abs(point - last)) > LINE_WIDTH / 2:
            yield (last := last + (point - last) / left * LINE_WIDTH / 2)


def _lit(mark: Mark) -> Iterator[Extent]:
    if isinstance(mark, Stamp | Label):
        left, top, right, bottom = box_of(mark)
        yield Extent(complex(left, top), complex(right, bottom))
    elif isinstance(mark, Wash | Terrain) and mark.filled:
        yield extent_of([mark])
    else:
        yield from (Extent(point, point) for point in _along(points_of(mark)))


def lights(marks: Iterable[Mark]) -> list[Extent]:
    """A box for each light that these marks need. None if there would be too many to point at anything."""
    boxes = [box for mark in marks for box in _lit(mark)]
    return boxes if len(boxes) <= MOST_LIGHTS else []


def view_box(lit: Sequence[Extent]) -> str:
    """The part of the map to show: all of it, unless the lights lie close together."""
    corner, size = 0j, SHEET
    if lit:
        low, high = bounds([point for box in lit for point in (box.low, box.high)])
        needed = high - low + 2 * MARGIN
        height = min(HEIGHT, max(SMALLEST_WINDOW.imag, needed.imag))
        size = complex(min(WIDTH, max(SMALLEST_WINDOW.real, needed.real, height * WIDTH / HEIGHT)), height)
        corner, last = (low + high - size) / 2, SHEET - size
        corner = complex(min(max(corner.real, 0), last.real), min(max(corner.imag, 0), last.imag))
    return " ".join(str(round(n)) for n in (corner.real, corner.imag, size.real, size.imag))


def _light(box: Extent) -> h.Element:
    reach = (box.high - box.low) * 0.75 + complex(LINE_WIDTH, LINE_WIDTH) * 0.6
    shape = {"cx": box.middle.real, "cy": box.middle.imag, "rx": reach.real, "ry": reach.imag}
    return h.ellipse({name: str(round(value)) for name, value in shape.items()})


def veil(lit: Sequence[Extent], colour: str, key: str) -> h.Element:
    """`colour` is the paper's, and `key` starts the ids within it."""
    sheet = {"width": str(WIDTH), "height": str(HEIGHT)}
    return h.g(".veil", aria_hidden="true")[
        h.Element("radialGradient")(id=f"{key}-light")[
            h.stop(offset="0.65"), h.stop({"offset": "1", "stop-opacity": "0"})
        ],
        h.mask(id=f"{key}-veil")[
            h.rect(sheet, fill="#fff"), h.g(fill=f"url(#{key}-light)")[map(_light, lit)]
        ],
        h.rect(sheet, fill=colour, opacity="0.66", mask=f"url(#{key}-veil)"),
    ]
