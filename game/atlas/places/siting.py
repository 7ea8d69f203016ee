"""Lays a game's sites on its map. A site's drawing goes where the site goes, and bears its name.

One that nobody drew gets a stamp. Marks of a site that has been undone are not shown.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import cos, sin, sqrt

from game.atlas.model.centreline import points_of
from game.atlas.model.map_state import AnyTable, Span, map_state_of, spans_of
from game.atlas.model.marks import BLEED, Label, Mark, Stamp, Terrain, Wash, order
from game.atlas.model.sites import SITE, Backdrop, Caption, Site, is_loose
from game.atlas.places.ground import open_spot
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.papers.paper import Paper
from game.atlas.rendering.regions import bounds
from game.atlas.sketching.sketches import GEOGRAPHIES, sketch
from game.atlas.stamping import stamps
from game.table.spot import HEIGHT, WIDTH, Spot

_GOLDEN_ANGLE = 2.39996
_SPRAWLING = 260  # a drawing wider than this is named on it, not beside it
_STAND_INS = 1000  # the header is record 0, so ids of step 0 are free: the backdrop's, then these
_MOST_SITES = 40_000


def on_the_spiral(number: int) -> Spot:
    """A sunflower's, so that things left at their default places do not cover each other."""
    turn, reach = number * _GOLDEN_ANGLE, 175 + 48 * sqrt(number % 56)
    return Spot(round(WIDTH / 2 + 1.25 * reach * cos(turn)), round(HEIGHT / 2 + 0.9 * reach * sin(turn)))


def on_paper(x: float, y: float) -> Spot:
    return Spot(round(min(max(x, 0), WIDTH)), round(min(max(y, 0), HEIGHT)))


def stamp_key(stamp: Mark) -> str:
    """What the caption of a stamp that is no site is about."""
    return f"stamp-{stamp.id}"


def is_caption(mark: Mark) -> bool:
    return isinstance(mark, Label) and mark.caption


@lru_cache(maxsize=4)
def _sketched(geography: str, seed: int) -> tuple[Mark, ...]:
    return tuple(replace(mark, id=f"0-{n}") for n, mark in enumerate(sketch(geography, seed), 1))


def backdrop_of(table: AnyTable, backdrop: Backdrop | None) -> tuple[Mark, ...]:
    drawn = map_state_of(table)
    if backdrop is None or backdrop.geography not in GEOGRAPHIES or drawn.sketches_at:
        return ()
    if drawn.strokes_at and drawn.strokes_at[0] < backdrop.since:
        return ()
    return _sketched(backdrop.geography, table.chance.number("backdrop"))


def stamps_for(site: Site, paper: Paper, count: int) -> tuple[str, ...]:
    """The most fitting first."""
    if site.kind == "capital" and not site.ruined:
        return paper.capitals[:count]
    ruins = (("ruins" if paper.id == "parchment" else "broken-wall"),) if site.ruined else ()
    named, alike = (stamps.fitting(words, paper.shelves) for words in (site.name, site.words))
    # Where the name says nothing, neighbours of one kind still differ.
    usual = alike[:5] or paper.stamps
    turn = site.number % len(usual)
    return tuple(dict.fromkeys((*ruins, *named, *usual[turn:], *usual[:turn], *paper.stamps)))[:count]


def _follows(mark: Mark, spot: Spot | None, anchor: Spot) -> Mark:
    if spot is None:
        return mark
    was = mark.anchor or anchor
    x, y = mark.x + spot.x - was.x, mark.y + spot.y - was.y
    x, y = min(max(x, -BLEED), WIDTH + BLEED), min(max(y, -BLEED), HEIGHT + BLEED)
    return replace(mark, x=x, y=y, anchor=spot)


def _extent(marks: Sequence[Mark]) -> tuple[complex, complex]:
    """The middle of a drawing, and half its size."""
    first = marks[0]
    if isinstance(first, Stamp | Label):
        return complex(first.x, first.y), complex(first.size, first.size) * 0.46
    lines = [points_of(mark) for mark in marks[:40] if not isinstance(mark, Stamp | Label)]
    low, high = bounds([point for line in lines for point in line])
    if max((high - low).real, (high - low).imag) < _SPRAWLING:
        return (low + high) / 2, (high - low) / 2 + 6 + 6j
    filled = isinstance(first, Wash | Terrain) and first.filled
    longest = max(lines, key=len)
    return (low + high) / 2 if filled else longest[len(longest) // 2], 0j


def _caption(mark_id: str, key: str, name: str, drawing: Sequence[Mark], moved: Mark | None) -> Caption:
    middle, reach = _extent(drawing)
    of, first = on_paper(middle.real, middle.imag), drawing[0]
    size = round(min(36, max(24, 13 + first.size / 8))) if isinstance(first, Stamp) else 26
    caption = Caption(
        id=mark_id, x=of.x, y=of.y, by=first.by, year=first.year, about=key, name=name, size=size,
        caption=True, of=of, reach=reach,
    )  # fmt: skip
    if not isinstance(moved, Label):
        return caption
    return replace(caption, id=moved.id, x=moved.x, y=moved.y, size=moved.size, turn=moved.turn, pinned=True)


def _bare(name: str) -> str:
    return name.casefold().removeprefix("the ")


class _Surveyor:
    def __init__(self, spans: Iterable[Span], ground: Sequence[Mark], paper: Paper) -> None:
        self.ground, self.paper = ground, paper
        self.taken: list[tuple[complex, float]] = []
        self.groups: dict[str, list[Span]] = defaultdict(list)
        self.moved: dict[str, Mark] = {}  # captions, by what they name
        self.lettered: set[str] = set()  # by a player, and so in no need of a caption
        for span in spans:
            if isinstance(span.mark, Label) and not span.mark.caption and span.erased is None:
                self.lettered.add(_bare(span.mark.name))
            if not is_caption(span.mark):
                self.groups[span.mark.about].append(span)
            elif span.erased is None:
                self.moved[span.mark.about] = span.mark

    def free(self, span: Span) -> Iterator[Span]:
        yield span
        if isinstance(stamp := span.mark, Stamp) and stamp.name:
            key, at = stamp_key(stamp), on_paper(stamp.x, stamp.y)
            moved = key in self.moved and _follows(self.moved[key], at, at)
            yield Span(_caption(f"{stamp.id}-0", key, stamp.name, [stamp], moved or None), span.erased)

    def site(self, site: Site) -> Iterator[Span]:
        own = [span for span in self.groups.get(site.key, ()) if order(span.mark)[0] > site.since]
        first = next((span.mark for span in own if span.erased is None), None)
        anchor = on_paper(first.x, first.y) if first else site.spot or on_the_spiral(site.number)
        for span in own:
            if span.erased is not None:
                yield span
        drawing = [_follows(span.mark, site.spot, anchor) for span in own if span.erased is None]
        number = _STAND_INS + 2 * (site.number % _MOST_SITES)
        if not drawing and site.size:
            anchor = site.spot or open_spot(anchor, self.ground, self.taken)
            stamp = stamps_for(site, self.paper, 1)[0]
            drawing = [
                Stamp(
                    id=f"0-{number}",
                    x=anchor.x,
                    y=anchor.y,
                    year=site.year,
                    about=site.key,
                    stamp=stamp,
                    size=site.size,
                )
            ]
        if not drawing:
            return
        if isinstance(drawing[0], Stamp):
            drawing[0] = replace(drawing[0], name=site.name, emblem=site.emblem or drawing[0].emblem)
        middle, reach = _extent(drawing)
        self.taken.append((middle, 2 * reach.real))
        yield from (Span(mark, site.gone) for mark in drawing)
        if site.name and _bare(site.name) not in self.lettered:
            moved = self.moved.get(site.key)
            moved = (
                _follows(moved, site.spot or anchor, anchor)
                if moved and order(moved)[0] > site.since
                else None
            )
            caption = _caption(f"0-{number + 1}", site.key, site.name, drawing, moved)
            yield Span(replace(caption, year=site.year, kind=site.kind), site.gone)


def sited(
    spans: Iterable[Span], sites: Sequence[Site] | None, ground: Sequence[Mark], paper: Paper
) -> list[Span]:
    """`spans` are those that are not loose, in order. Captions are yet to be given room."""
    surveyor = _Surveyor(spans, ground, paper)
    free = [
        span
        for key, group in surveyor.groups.items()
        if sites is None or not key.startswith(SITE)
        for span in group
    ]
    shown = [each for span in free for each in surveyor.free(span)]
    surveyor.taken += [(complex(m.x, m.y), m.size) for span in free if isinstance(m := span.mark, Stamp)]
    # The founding's places have no spot and come before the capital, which must not end up on top of one.
    for site in sorted(sites or (), key=lambda site: site.kind != "capital"):
        shown += surveyor.site(site)
    return shown


def shown_spans(
    table: AnyTable, sites: Sequence[Site] | None = None, backdrop: Backdrop | None = None
) -> tuple[Span, ...]:
    """Every mark that the map has shown, from the back to the front."""
    land = backdrop_of(table, backdrop)
    spans = [*map(Span, land), *spans_of(table)]
    ground = [*land, *sorted(map_state_of(table).ground.values(), key=order)]
    tied = sited((s for s in spans if not is_loose(s.mark)), sites, ground, paper_of(table.setting.paper))
    return tuple(sorted((*(s for s in spans if is_loose(s.mark)), *tied), key=lambda span: order(span.mark)))


def storable(marks: Sequence[Mark]) -> Iterator[Mark]:
    """Shown marks as another game can keep them. A stamp has its name on it already."""
    stamped = {mark.about for mark in marks if isinstance(mark, Stamp) and mark.name}
    for mark in marks:
        if not isinstance(mark, Caption):
            yield replace(mark, anchor=None)
        elif mark.about.startswith(SITE) and mark.about not in stamped:
            y = mark.y if mark.pinned else min(HEIGHT, round(mark.y + mark.reach.imag + mark.size * 0.6))
            yield Label(
                id="0", x=mark.x, y=y, year=mark.year, about=mark.about, name=mark.name, size=mark.size
            )
