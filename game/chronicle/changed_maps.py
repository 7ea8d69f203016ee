"""Which of a book's maps the reading edition keeps, and how each shows what is new on it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.atlas.model.marks import Label, Mark, Stamp
from game.atlas.model.sites import SITE, Caption
from game.atlas.places.extents import Extent, extent_of
from game.chronicle.book import Block, Book, Plate
from game.chronicle.sentences import listed, number, phrased, run_in
from game.language import _, ngettext
from game.table.spot import HEIGHT, WIDTH, Spot

MOST_NAMED = 8  # in one caption
PIN_WIDTH = 54
WIDEST_RING = 520  # a ring round anything larger would point at nothing
SMALLEST_WINDOW = complex(1000, 480)
_ROOM = complex(130, 90)  # round what a window shows, for its names

Place = tuple[int, int]  # a chapter's number, and a block's within it


def with_changed_maps_only(book: Book) -> Book:
    """Drops each map that is the same as its game's last, and gives the final one a page."""
    chapters: list[list[Block | None]] = [list(chapter.blocks) for chapter in book.chapters]
    latest: dict[str, tuple[Place, Plate]] = {}  # by game
    for n, chapter in enumerate(book.chapters):
        for at, plate in enumerate(chapter.blocks):
            if not isinstance(plate, Plate):
                continue
            if chapter.game in latest:
                (row, column), earlier = latest[chapter.game]
                if set(earlier.marks) != set(plate.marks):
                    plate = _with_news(earlier, plate)
                elif plate.pins:
                    chapters[row][column], plate = None, _with_pins_of(earlier, plate)
                else:
                    chapters[n][at] = None
                    continue
            chapters[n][at], latest[chapter.game] = plate, ((n, at), plate)
    finals = [each for each in latest.values() if not each[1].pins] or list(latest.values())
    for (row, column), plate in finals:
        chapters[row][column] = replace(plate, full_page=True)
    if book.marks and chapters and not finals:
        last = max((n for n, blocks in enumerate(chapters) if blocks), default=0)
        chapters[last].append(Plate(_("The map"), book.marks, full_page=True))
    kept = (tuple(block for block in blocks if block) for blocks in chapters)
    return replace(
        book, chapters=tuple(replace(c, blocks=b) for c, b in zip(book.chapters, kept, strict=True))
    )


def _with_pins_of(earlier: Plate, plate: Plate) -> Plate:
    pins = dict(earlier.pins)
    for spot, label in plate.pins:
        while spot in pins:
            spot = Spot(spot.x + PIN_WIDTH, spot.y)
        pins[spot] = label
    return replace(plate, pins=tuple(pins.items()))


def _names(marks: Iterable[Mark]) -> dict[str, None]:
    return dict.fromkeys(mark.name for mark in marks if isinstance(mark, Stamp | Label) and mark.name)


def _list(pattern: str, names: Sequence[str]) -> str:
    shown, left = [run_in(name) for name in names[:MOST_NAMED]], len(names) - MOST_NAMED
    more = ngettext("{count} more", "{count} more", left, count=number(left)) if left > 0 else ""
    return phrased(pattern, names=listed([*shown, more])) if names else ""


def _with_news(earlier: Plate, plate: Plate) -> Plate:
    old, had, has = set(earlier.marks), _names(earlier.marks), _names(plate.marks)
    news = (
        _list(_("New: {names}."), [name for name in has if name not in had]),
        _list(_("Gone: {names}."), [name for name in had if name not in has]),
    )
    new = tuple(mark for mark in plate.marks if mark not in old)
    return replace(plate, new=new, news=" ".join(filter(None, news)))


def _merged(extents: Iterable[Extent]) -> list[Extent]:
    """Joins those that touch, since one drawing is many strokes."""
    apart: list[Extent] = []
    for extent in extents:
        while near := [other for other in apart if _touch(extent, other)]:
            apart = [other for other in apart if other not in near]
            extent = _around([extent, *near])
        apart.append(extent)
    return apart


def _touch(one: Extent, other: Extent) -> bool:
    gaps = (one.low - other.high, other.low - one.high)
    return all(gap.real < 12 and gap.imag < 12 for gap in gaps)


def _around(extents: Sequence[Extent]) -> Extent:
    low = complex(min(each.low.real for each in extents), min(each.low.imag for each in extents))
    return Extent(low, complex(max(e.high.real for e in extents), max(e.high.imag for e in extents)))


def _things(marks: Iterable[Mark]) -> Iterator[Extent]:
    places: dict[str, list[Mark]] = defaultdict(list)
    loose = []
    for mark in marks:
        if mark.about.startswith(SITE):
            places[mark.about].append(mark)
        elif not isinstance(mark, Caption):
            loose.append(extent_of([mark]))
    for place in places.values():
        yield extent_of([mark for mark in place if not isinstance(mark, Caption)] or place)
    yield from _merged(extent for extent in loose if extent.longer_side <= WIDEST_RING)


def rings(plate: Plate) -> list[Extent]:
    """A box round each new thing that is small enough to point at. The final map is left clean."""
    return [] if plate.full_page else [e for e in _things(plate.new) if e.longer_side <= WIDEST_RING]


def window(plate: Plate) -> Extent:
    """The part of the map to show: all of it, unless what is new lies close together."""
    sheet = complex(WIDTH, HEIGHT)
    if plate.full_page or not plate.new:
        return Extent(0j, sheet)
    new = extent_of(plate.new)
    needed = new.high - new.low + 2 * _ROOM
    height = min(HEIGHT, max(SMALLEST_WINDOW.imag, needed.imag))
    size = complex(min(WIDTH, max(SMALLEST_WINDOW.real, needed.real, height * WIDTH / HEIGHT)), height)
    low, last = new.middle - size / 2, sheet - size
    low = complex(min(max(low.real, 0), last.real), min(max(low.imag, 0), last.imag))
    return Extent(low, low + size)
