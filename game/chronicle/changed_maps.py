"""Which of a book's maps the reading edition keeps, and what is new on each."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.atlas.model.marks import HISTORY, Label, Mark, Stamp
from game.atlas.model.photos import Underlay
from game.atlas.model.sites import Caption
from game.chronicle.book import PIN_WIDTH, Block, Book, Plate
from game.chronicle.sentences import listed, number, phrased, run_in
from game.language import _, ngettext
from game.table.spot import Spot

MOST_NAMED = 8  # in one caption

Place = tuple[int, int]  # a chapter's number, and a block's within it


def with_changed_maps_only(book: Book) -> Book:
    """Drops each map that is the same as its game's last, and gives the final one a page after the story."""
    chapters: list[list[Block | None]] = [list(chapter.blocks) for chapter in book.chapters]
    latest: dict[str, tuple[Place, Plate]] = {}  # by game
    last = {each.game: block for each in book.chapters for block in each.blocks if isinstance(block, Plate)}
    for n, chapter in enumerate(book.chapters):
        for at, plate in enumerate(chapter.blocks):
            if not isinstance(plate, Plate):
                continue
            if chapter.game in latest:
                (row, column), earlier = latest[chapter.game]
                if _changed(earlier, plate, is_last=plate is last[chapter.game]):
                    plate = _with_news(earlier, plate)
                elif plate.pins:
                    chapters[row][column], plate = None, _with_pins_of(earlier, plate)
                else:
                    chapters[n][at] = None
                    continue
            chapters[n][at], latest[chapter.game] = plate, ((n, at), plate)
    finals = [each for each in latest.values() if not each[1].pins] or list(latest.values())
    for (row, column), plate in finals:
        # In its own place it would leave the ending alone on the next page.
        game = book.chapters[row].game
        end = max(n for n, each in enumerate(book.chapters) if each.game == game and each.blocks)
        chapters[row][column] = None
        chapters[end].append(replace(plate, new=(), full_page=True))
    # A game that has a map and no plates ends on that map.
    told = [n for n, each in enumerate(book.chapters) if each.blocks and each.game == book.chapters[0].game]
    shown = any(set(plate.marks) == set(book.marks) for plate in last.values())
    if book.marks and told and book.chapters[0].game not in last and not shown:
        chapters[told[-1]].append(Plate(_("The map"), book.marks, full_page=True))
    kept = (tuple(block for block in blocks if block) for blocks in chapters)
    return replace(
        book, chapters=tuple(replace(c, blocks=b) for c, b in zip(book.chapters, kept, strict=True))
    )


def _changed(earlier: Plate, plate: Plate, is_last: bool) -> bool:
    """Roads and borders that grew by themselves earn a map only at the end."""
    return any(is_last or mark.about != HISTORY for mark in _drawn(set(earlier.marks) ^ set(plate.marks)))


def _with_pins_of(earlier: Plate, plate: Plate) -> Plate:
    pins = dict(earlier.pins)
    for spot, label in plate.pins:
        while spot in pins:
            spot = Spot(spot.x + PIN_WIDTH, spot.y)
        pins[spot] = label
    return replace(plate, pins=tuple(pins.items()))


def _drawn(marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if not (isinstance(mark, Caption) and mark.in_key_only)]


def _names(marks: Iterable[Mark]) -> dict[str, None]:
    return dict.fromkeys(mark.name for mark in marks if isinstance(mark, Stamp | Label) and mark.name)


def _list(pattern: str, names: Sequence[str]) -> str:
    shown, left = [run_in(name) for name in names[:MOST_NAMED]], len(names) - MOST_NAMED
    more = ngettext("{count} more", "{count} more", left, count=number(left)) if left > 0 else ""
    return phrased(pattern, names=listed([*shown, more])) if names else ""


def _with_news(earlier: Plate, plate: Plate) -> Plate:
    old, had, has = set(earlier.marks), _names(_drawn(earlier.marks)), _names(_drawn(plate.marks))
    news = (
        _list(_("New: {names}."), [name for name in has if name not in had]),
        _list(_("Gone: {names}."), [name for name in had if name not in has]),
    )
    new = tuple(mark for mark in _drawn(plate.marks) if mark not in old and mark.about != HISTORY)
    if any(isinstance(mark, Underlay) for mark in new):
        new = ()  # All of it is new.
    return replace(plate, new=new, news=" ".join(filter(None, news)))
