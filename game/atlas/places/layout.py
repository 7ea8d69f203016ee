"""Lays a game's sites on its map.

A site's drawing goes where the site goes, and bears its name. A site that nobody drew is shown by its
depiction. A drawing whose site has been undone stays as loose ink, until the same moment makes a site again.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from game.atlas.model.depictions import MOST_PARTS, PLAIN_MARK, PLAIN_SIZE, Depiction
from game.atlas.model.map_state import Span, standing
from game.atlas.model.marks import Label, Lettering, Mark, Stamp, Terrain, Wash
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
from game.atlas.places.courses import on_its_feature
from game.atlas.places.extents import named_around
from game.atlas.rendering.lettering import lines_of
from game.atlas.rendering.papers.paper import Paper
from game.table.spot import Spot
from game.table.values import replace

_STAND_INS = 1000  # the header is record 0, so ids of step 0 are free: the backdrop's, then these
_IDS_EACH = 2 + MOST_PARTS  # for a site's stamp, its caption and its strokes
_MOST_SITES = 14_000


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

    `spans` are the stored marks, in order. `sites` is None in a game that has none. `features` are the
    washes and terrain that belong to no drawing, by id.
    """

    def __init__(
        self,
        spans: Iterable[Span],
        sites: Sequence[Site] | None,
        features: Mapping[str, Mark],
        paper: Paper,
    ) -> None:
        self.spans: list[Span] = []
        self.owners = Owners(sites or ())
        self.spots: dict[str, Spot] = {}  # where each site is, even one that the game gives no spot
        self.drawings: dict[str, list[Mark]] = {}  # each site's marks as they are shown, or its stand-in
        self.undrawn: set[str] = set()  # the keys of the sites that no player has drawn
        self.in_key_only: set[str] = set()  # of those that are nowhere on the map
        self.taken: dict[str, Mark] = {}  # the features that sites have taken, by id, as they are shown
        self.paper, self._features = paper, features
        self._brushed: list[Mark] = []  # the washes and terrain of the sites that are still in the story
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

    def ground(self) -> list[Mark]:
        """Every wash and terrain stroke, where it is shown."""
        return [*(self.taken.get(key, mark) for key, mark in self._features.items()), *self._brushed]

    def unnamed(self) -> list[Mark]:
        return [mark for key, mark in self._features.items() if key not in self.taken]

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
        unmoved = drawn_at(stored) or (site.depiction.spot if site.depiction else None)
        if (spot := site.spot or unmoved) is None:
            return
        self.spots[site.key] = spot
        number = _STAND_INS + _IDS_EACH * (site.number % _MOST_SITES)
        drawing = [self._as_part_of(site, mark) for mark in stored] or self._stand_in(site, number)
        # The lake that a harbour brought with it stays when a player draws the harbour.
        brought = (
            self._own_strokes(site, number) if stored and site.depiction and site.depiction.stamp else []
        )
        self.spans += (Span(mark, site.gone) for mark in brought)
        if site.gone is None:
            brushed = (mark for mark in (*drawing, *brought) if isinstance(mark, Wash | Terrain))
            self._brushed += (mark for mark in brushed if mark.id not in self.taken)
        labels = [
            self._as_part_of(site, replace(label, anchor=label.anchor or unmoved))
            for label in self._labels.get(site.key, ())
        ]
        if drawing and isinstance(first := drawing[0], Stamp):
            drawing[0] = replace(first, name=site.name, emblem=site.emblem or first.emblem)
        self.drawings[site.key] = drawing
        for mark in drawing:
            # A rule may take a place out of the story, but only a player takes away what was drawn by hand.
            outlasts = site.lost and bool(stored) and not isinstance(mark, Stamp)
            self.spans.append(Span(replace(mark, about="")) if outlasts else Span(mark, site.gone))
        self.spans += (Span(label if site.gone is None else replace(label, about="")) for label in labels)
        written = {plain_name(mark.name) for mark in (*drawing, *labels) if isinstance(mark, Label)}
        if (drawing or site.size) and site.name and plain_name(site.name) not in written | self._lettered:
            moved = following(self._moved[site.key], spot) if site.key in self._moved else None
            caption = self._caption_of(site, f"0-{number + 1}", drawing, moved)
            self.spans.append(Span(replace(caption, year=site.year, kind=site.kind), site.gone))

    def _caption_of(self, site: Site, mark_id: str, drawing: Sequence[Mark], moved: Mark | None) -> Caption:
        spot = self.spots[site.key]
        nothing = Stamp(id="0", x=spot.x, y=spot.y, stamp="", size=0)
        caption = _caption(mark_id, site.key, site.name, drawing or [nothing], moved)
        if not drawing:
            lettering: Lettering = "water" if site.named_kind == "sea" else "region"
            caption = replace(caption, lettering=lettering, size=30 if lettering == "water" else 24)
        elif (lettered := on_its_feature(caption, tuple(drawing), site.named_kind)) != caption:
            # A long feature is named near the spot that was kept clear for its name.
            caption = replace(lettered, of=spot) if site.key in self.undrawn else lettered
        if isinstance(moved, Label):
            return replace(caption, size=moved.size, unbroken=bool(moved.turn and caption.course))
        in_a_booth = any(isinstance(mark, Terrain) and mark.motif == "booth" for mark in drawing)
        caption = replace(caption, size=22, on_clutter=True) if in_a_booth else caption
        is_cramped = self.paper.id == "blueprint" and site.depiction and site.depiction.largest
        if is_cramped and len(lines_of(site.name)) > 1:
            caption = replace(caption, size=20)  # Any larger, it is wider than a small room.
        return replace(caption, in_key_only=site.key in self.in_key_only)

    def _as_part_of(self, site: Site, mark: Mark) -> Mark:
        """The mark where its site now is. A label with a former name of the site reads as the present one."""
        shown = replace(following(mark, self.spots[site.key]), about=site.key)
        if isinstance(shown, Label) and site.name and plain_name(shown.name) != plain_name(site.name):
            named = self.owners.named_by(shown)
            if named and named[0] is site:
                return replace(shown, name=site.name)
        return shown

    def _placed(self, site: Site, shown: Depiction, mark: Mark) -> Mark:
        return following(replace(mark, about=site.key, anchor=shown.spot), self.spots[site.key])

    def _own_strokes(self, site: Site, number: int) -> list[Mark]:
        if (shown := site.depiction) is None:
            return []
        own = (replace(mark, id=f"0-{number + n}", year=site.year) for n, mark in enumerate(shown.strokes, 2))
        return [self._placed(site, shown, mark) for mark in own]

    def _stand_in(self, site: Site, number: int) -> list[Mark]:
        """What shows a site that nobody has drawn. Its marks' ids run from `number`."""
        self.undrawn.add(site.key)
        if not (site.size and (shown := site.depiction)):
            return []
        spot = self.spots[site.key]
        if shown.is_in_key_only and spot == shown.spot:
            self.in_key_only.add(site.key)
            return []
        free = [key for key in shown.features if key in self._features and key not in self.taken]
        taken = {key: self._placed(site, shown, self._features[key]) for key in free if site.gone is None}
        self.taken |= taken
        strokes = [*self._own_strokes(site, number), *taken.values()]
        has_lost_its_picture = shown.is_in_key_only or (shown.features and not strokes)
        stamp = self.paper.ruin if site.ruined else shown.stamp or PLAIN_MARK * bool(has_lost_its_picture)
        if not stamp:
            return strokes
        size = shown.held(PLAIN_SIZE if stamp == PLAIN_MARK else site.size)
        mark = Stamp(
            id=f"0-{number}", x=spot.x, y=spot.y, year=site.year, about=site.key, stamp=stamp, size=size
        )
        return [mark, *strokes]
