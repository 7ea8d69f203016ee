"""Works out which site a mark belongs to, and where the mark is shown once that site has moved."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.atlas.model.marks import BLEED, Label, Mark, Signed, Stamp, order
from game.atlas.model.sites import AHEAD, Naming, Site
from game.atlas.places.extents import extent_of
from game.table.spot import HEIGHT, WIDTH, Spot
from game.table.values import replace

M = TypeVar("M", bound=Signed)


def on_paper(x: float, y: float) -> Spot:
    """The nearest spot that is on the paper."""
    return Spot(round(min(max(x, 0), WIDTH)), round(min(max(y, 0), HEIGHT)))


def within_bounds(mark: M) -> M:
    """The mark, moved if need be to where a save can hold it."""
    return replace(
        mark, x=min(max(mark.x, -BLEED), WIDTH + BLEED), y=min(max(mark.y, -BLEED), HEIGHT + BLEED)
    )


def is_caption(mark: Mark) -> bool:
    return isinstance(mark, Label) and mark.caption


def plain_name(name: str) -> str:
    """A name as it is compared: "The Ford" and "FORD" are one."""
    return name.casefold().removeprefix("the ")


def _was_founded_on(site: Site, mark: Mark) -> bool:
    spot = site.trail[0].spot if site.trail else None
    return spot is not None and abs(extent_of([mark]).middle - complex(spot.x, spot.y)) <= 1.3 * site.reach


def claimed(mark: Mark, site: Site) -> Mark:
    """Ties a stroke that was drawn ahead of its site to that site. Any other mark is returned as it is."""
    return replace(mark, about=site.key, anchor=site.trail[0].spot) if mark.about == AHEAD else mark


def drawing_key(mark: Mark, site: Site | None) -> str:
    """A key that the marks of one drawing share, whether or not its site has been undone."""
    return site.key if site else f"moment-{mark.moment}" if mark.moment and mark.about != AHEAD else mark.id


class Owners:
    """Finds the site of a stored mark."""

    def __init__(self, sites: Iterable[Site]) -> None:
        self._by_key = {site.key: site for site in sites}
        self._by_moment = {site.moment: site for site in self._by_key.values() if site.moment}
        self._by_name: dict[str, list[tuple[Site, Naming]]] = {}
        for site in self._by_key.values():
            for naming in site.namings:
                self._by_name.setdefault(plain_name(naming.name), []).append((site, naming))

    def drawn_for(self, mark: Mark) -> Site | None:
        """The site that a mark was drawn for. None if there was none, or if it has been undone."""
        if mark.moment:
            site = self._by_moment.get(mark.moment)
            return site if site and (mark.about != AHEAD or _was_founded_on(site, mark)) else None
        site = self._by_key.get(mark.about)
        return site if site and order(mark)[0] > site.since else None

    def named_by(self, label: Label) -> tuple[Site, Naming] | None:
        """The first site that had the label's words as its name when the label was written, or later."""
        found = self._by_name.get(plain_name(label.name), ())
        return next(
            (pair for pair in found if pair[1].until is None or order(label)[0] < pair[1].until), None
        )


def drawn_at(drawing: Sequence[Mark]) -> Spot | None:
    """Where a place was when its drawing was begun. None if there is no drawing."""
    if not drawing:
        return None
    first = next((mark for mark in drawing if not isinstance(mark, Label)), drawing[0])
    return first.anchor or on_paper(drawing[0].x, drawing[0].y)


def anchored(drawing: Sequence[Mark], site: Site | None) -> list[Mark]:
    """The marks of one drawing, each with an anchor. One that had none is anchored at the first mark.

    Until the site has a spot, a mark with no moment is anchored so that it is shown where it is stored.
    """
    begun, placed = drawn_at(drawing), site and site.spot

    def anchor(mark: Mark) -> Spot | None:
        return (mark.anchor or on_paper(drawing[0].x, drawing[0].y)) if placed or mark.moment else begun

    return [mark if mark.anchor == anchor(mark) else replace(mark, anchor=anchor(mark)) for mark in drawing]


def following(mark: M, spot: Spot) -> M:
    """The mark, shifted as far as `spot` is from its anchor. A stamp or a label stops at the paper's edge."""
    was = mark.anchor or spot
    x, y = mark.x + spot.x - was.x, mark.y + spot.y - was.y
    if was != spot and isinstance(mark, Stamp | Label):
        inside = on_paper(x, y)
        x, y = inside.x, inside.y
    return replace(mark, x=x, y=y, anchor=spot)
