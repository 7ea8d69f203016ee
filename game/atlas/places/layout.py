"""Lays a game's sites on its map.

A site's drawing goes where the site goes, and bears its name. A site that nobody drew gets a stamp. A drawing
whose site has been undone stays as loose ink, until the same moment of the story makes a site again.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from game.atlas.model.map_state import Span, standing
from game.atlas.model.marks import Label, Mark, Stamp
from game.atlas.model.sites import SITE, Caption, Site, stamp_key
from game.atlas.places.belonging import (
    Owners,
    anchored,
    claimed,
    drawing_key,
    drawn_at,
    following,
    is_caption,
    on_paper,
    plain_name,
)
from game.atlas.places.extents import named_around
from game.atlas.places.stand_ins import stamps_for
from game.atlas.rendering.papers.paper import Paper
from game.table.spot import Spot

_STAND_INS = 1000  # the header is record 0, so ids of step 0 are free: the backdrop's, then these
_MOST_SITES = 40_000


def _caption(mark_id: str, key: str, name: str, drawing: Sequence[Mark], moved: Mark | None) -> Caption:
    middle, reach = named_around(drawing)
    of, first = on_paper(middle.real, middle.imag), drawing[0]
    size = round(min(36, max(24, 13 + first.size / 8))) if isinstance(first, Stamp) else 26
    caption = Caption(
        id=mark_id, x=of.x, y=of.y, by=first.by, year=first.year, about=key, name=name, size=size,
        caption=True, of=of, reach=reach,
    )  # fmt: skip
    if not isinstance(moved, Label):
        return caption
    return replace(caption, id=moved.id, x=moved.x, y=moved.y, size=moved.size, turn=moved.turn, pinned=True)


class Layout:
    """Every mark that is not loose, as it is shown. Captions are yet to be given room.

    `spans` are the stored marks, in order. `sites` is None in a game that has none.
    """

    def __init__(
        self,
        spans: Iterable[Span],
        sites: Sequence[Site] | None,
        first_spots: Mapping[str, Spot],
        paper: Paper,
    ) -> None:
        self.spans: list[Span] = []
        self.owners = Owners(sites or ())
        self.spots: dict[str, Spot] = {}  # where each site is, even one that the game gives no spot
        self.drawings: dict[str, list[Mark]] = {}  # each site's marks as they are shown, or its stand-in
        self._paper, self._first_spots = paper, first_spots
        self._own: dict[str, list[Span]] = defaultdict(list)  # stored marks, by their site's key
        self._labels: dict[str, list[Label]] = defaultdict(list)  # other labels with its name, likewise
        self._moved: dict[str, Mark] = {}  # captions that a player has moved, by the key of what they name
        self._lettered: set[str] = set()  # names that a player has written, which need no caption
        free, undone = self._sort(spans, has_sites=sites is not None)
        for drawing in undone.values():
            free += self._left_loose(drawing)
        for span in free:
            self._lay_free(span)
        for site in sorted(sites or (), key=lambda site: site.kind != "capital"):
            self._lay_site(site)

    def _sort(self, spans: Iterable[Span], has_sites: bool) -> tuple[list[Span], dict[str, list[Span]]]:
        """Files the marks of sites. Returns the marks that have none, and the drawings of undone ones."""
        free, undone = [], defaultdict(list)
        for span in spans:
            mark, site = span.mark, self.owners.drawn_for(span.mark)
            for_a_site = has_sites and mark.about.startswith(SITE)
            if is_caption(mark):
                if span.erased is None and (site or not for_a_site):
                    self._moved[site.key if site else mark.about] = mark
                continue
            label = mark if isinstance(mark, Label) and span.erased is None else None
            if label:
                self._lettered.add(plain_name(label.name))
            if site:
                self._own[site.key].append(Span(claimed(mark, site), span.erased))
            elif for_a_site:
                undone[drawing_key(mark, None)].append(span)
            elif label and (named := self.owners.named_by(label)):
                self._labels[named[0].key].append(replace(label, anchor=label.anchor or named[1].spot))
            else:
                free.append(span)
        return free, undone

    def _left_loose(self, drawing: list[Span]) -> list[Span]:
        """The drawing of an undone site, in one piece and where it was begun."""
        marks = anchored(standing(drawing), None)
        spot = drawn_at(marks)
        shown = [Span(following(mark, spot)) for mark in marks if spot]
        erased = [span for span in drawing if span.erased is not None]
        return [Span(replace(span.mark, about=""), span.erased) for span in (*erased, *shown)]

    def _lay_free(self, span: Span) -> None:
        self.spans.append(span)
        if isinstance(stamp := span.mark, Stamp) and stamp.name:
            key = stamp_key(stamp)
            moved = following(self._moved[key], on_paper(stamp.x, stamp.y)) if key in self._moved else None
            self.spans.append(Span(_caption(f"{stamp.id}-0", key, stamp.name, [stamp], moved), span.erased))

    def _lay_site(self, site: Site) -> None:
        own = self._own.get(site.key, [])
        self.spans += (Span(replace(s.mark, about=site.key), s.erased) for s in own if s.erased is not None)
        stored = anchored(standing(own), site)
        unmoved = drawn_at(stored) or self._first_spots.get(site.key)
        if (spot := site.spot or unmoved) is None:
            return
        self.spots[site.key] = spot
        number = _STAND_INS + 2 * (site.number % _MOST_SITES)
        drawing = [self._as_part_of(site, mark) for mark in stored] or self._stand_in(site, f"0-{number}")
        labels = [
            self._as_part_of(site, replace(label, anchor=label.anchor or unmoved))
            for label in self._labels.get(site.key, ())
        ]
        if drawing and isinstance(first := drawing[0], Stamp):
            drawing[0] = replace(first, name=site.name, emblem=site.emblem or first.emblem)
        self.drawings[site.key] = drawing
        for mark in drawing:
            # A rule may take a place out of the story, but only a player takes away what was drawn by hand.
            outlasts = site.lost and not isinstance(mark, Stamp)
            self.spans.append(Span(replace(mark, about="")) if outlasts else Span(mark, site.gone))
        self.spans += (Span(label if site.gone is None else replace(label, about="")) for label in labels)
        written = {plain_name(mark.name) for mark in (*drawing, *labels) if isinstance(mark, Label)}
        if drawing and site.name and plain_name(site.name) not in written | self._lettered:
            moved = following(self._moved[site.key], spot) if site.key in self._moved else None
            caption = _caption(f"0-{number + 1}", site.key, site.name, drawing, moved)
            self.spans.append(Span(replace(caption, year=site.year, kind=site.kind), site.gone))

    def _as_part_of(self, site: Site, mark: Mark) -> Mark:
        """The mark where its site now is. A label with a former name of the site reads as the present one."""
        shown = replace(following(mark, self.spots[site.key]), about=site.key)
        if isinstance(shown, Label) and site.name and plain_name(shown.name) != plain_name(site.name):
            named = self.owners.named_by(shown)
            if named and named[0] is site:
                return replace(shown, name=site.name)
        return shown

    def _stand_in(self, site: Site, mark_id: str) -> list[Mark]:
        if not site.size:
            return []
        spot, stamp = self.spots[site.key], stamps_for(site, self._paper, 1)[0]
        return [
            Stamp(id=mark_id, x=spot.x, y=spot.y, year=site.year, about=site.key, stamp=stamp, size=site.size)
        ]
