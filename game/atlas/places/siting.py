"""A game's map with its sites on it, as the games and the book read it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.atlas.model.depictions import PLAIN_MARK
from game.atlas.model.history import History
from game.atlas.model.map_state import AnyTable, Span, map_state_of, spans_of
from game.atlas.model.marks import Label, Mark, Stamp, order
from game.atlas.model.photos import is_on_paper, own_map_since, photos_in
from game.atlas.model.sites import AHEAD, SITE, Backdrop, Caption, Site, is_loose
from game.atlas.places import own_map
from game.atlas.places.belonging import drawn_at, is_caption, within_bounds
from game.atlas.places.captions import with_captions_placed
from game.atlas.places.layout import Layout
from game.atlas.places.stand_ins import backdrop_of, checksum_of_land, stamps_for
from game.atlas.places.unrecorded import unrecorded_depictions
from game.atlas.rendering.papers import paper_for
from game.table.spot import HEIGHT, Spot

_PICTURES = 5


def _with_depictions(table: AnyTable, sites: Sequence[Site], land: Sequence[Mark]) -> list[Site]:
    """The sites as they are shown until the next move records it: see `unrecorded.py` and `Site.is_stale`."""
    found, checksum = unrecorded_depictions(table, sites, land), checksum_of_land(map_state_of(table), land)
    if stale := [site for site in sites if site.is_stale(checksum)]:
        from game.atlas.places.depicting import Depicter

        kept = [site for site in sites if not site.is_stale(checksum)]
        depicter = Depicter(layout_now(table, kept, land), kept, checksum)
        for site in sorted(stale, key=lambda site: (site.kind != "capital", site.kind != "terrain")):
            found[site.key] = depicter.refitted(site)
    return [replace(site, depiction=found[site.key]) if site.key in found else site for site in sites]


def _laid_out(
    table: AnyTable, spans: Iterable[Span], sites: Sequence[Site] | None, land: Sequence[Mark]
) -> Layout:
    tied = (span for span in (*map(Span, land), *spans) if not is_loose(span.mark))
    stored = sorted(map_state_of(table).ground.values(), key=order)
    features = {mark.id: mark for mark in (*land, *stored) if is_loose(mark)}
    depicted = None if sites is None else _with_depictions(table, sites, land)
    return Layout(tied, depicted, features, paper_for(table.setting))


def layout_now(table: AnyTable, sites: Sequence[Site] | None, land: Sequence[Mark]) -> Layout:
    """Lays out the marks that are on the map now. `land` is the backdrop's marks."""
    return _laid_out(table, map(Span, sorted(map_state_of(table).tied.values(), key=order)), sites, land)


def grown_on(
    table: AnyTable,
    layout: Layout,
    sites: Sequence[Site] | None,
    history: History | None,
    only_now: bool = False,
) -> list[Span]:
    """What history has added to a layout. With `only_now`, only what still stands."""
    drawn = map_state_of(table)
    if history is None or not drawn.shows_history(history.shown_at_first):
        return []
    from game.atlas.growth.growing import grown

    return grown(history, sites or (), layout, drawn.erased_history(), only_now)


def shown_spans(
    table: AnyTable,
    sites: Sequence[Site] | None = None,
    backdrop: Backdrop | None = None,
    history: History | None = None,
) -> tuple[Span, ...]:
    """Every mark that the map has shown, from the back to the front."""
    if (since := own_map_since(table.told)) is None:
        return _spans(table, sites, backdrop, history)
    pins = own_map.as_pins(table, sites)
    if is_on_paper(table.told):
        if not (since or photos_in(table.told) or table.map.steps):
            return ()  # There is nothing yet to show of it.
        pins = own_map.chosen_only(pins)
    before = _spans(table, sites, backdrop, history) if since else ()
    return own_map.joined_at(since, before, _spans(table, pins, None, None), table.told)


def _spans(
    table: AnyTable, sites: Sequence[Site] | None, backdrop: Backdrop | None, history: History | None
) -> tuple[Span, ...]:
    land, stored = backdrop_of(table, backdrop), spans_of(table)
    layout = _laid_out(table, stored, sites, land)
    loose = (s for s in (*map(Span, land), *stored) if is_loose(s.mark) and s.mark.id not in layout.taken)
    every = (*loose, *layout.spans, *grown_on(table, layout, sites, history))
    return tuple(sorted(every, key=lambda span: order(span.mark)))


class MapReader:
    """Lets a game's screens ask where things lie on the map, and shows them nothing else of the table."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table

    def spot_of(self, key: str, sites: Sequence[Site], backdrop: Backdrop | None) -> Spot | None:
        """Where a site is shown, even one that the game gives no spot."""
        return layout_now(self._table, sites, backdrop_of(self._table, backdrop)).spots.get(key)

    def other_pictures(self, site: Site, sites: Sequence[Site], backdrop: Backdrop | None) -> list[str]:
        """The stamps that could show a site instead. There are none for one that is drawn by hand."""
        layout = layout_now(self._table, sites, backdrop_of(self._table, backdrop))
        drawing = layout.drawings.get(site.key, [])
        now = [mark.stamp for mark in drawing if isinstance(mark, Stamp)]
        if site.key not in layout.undrawn and len(now) * len(drawing) != 1:
            return []
        others = (*stamps_for(site, layout.paper, _PICTURES), PLAIN_MARK)
        return [stamp for stamp in dict.fromkeys(others) if stamp not in now][-_PICTURES:]

    def drawing_of(self, moment: str, ahead: bool = False) -> Spot | None:
        """Where the drawing that was made for a moment lies. With `ahead`, a sketch by the marker counts."""
        tied = map_state_of(self._table).tied.values()
        own = (
            mark
            for mark in tied
            if mark.moment == moment and (ahead or mark.about != AHEAD) and not is_caption(mark)
        )
        return drawn_at(sorted(own, key=order))


def storable(marks: Sequence[Mark]) -> Iterator[Mark]:
    """Turns shown marks into ones that another game can store. A stamp has its name on it already."""
    stamped = {mark.about for mark in marks if isinstance(mark, Stamp) and mark.name}
    for mark, placed in zip(marks, with_captions_placed(marks), strict=True):
        if not isinstance(mark, Caption):
            yield within_bounds(replace(mark, anchor=None, moment=""))
        elif mark.about.startswith(SITE) and mark.about not in stamped and not mark.in_key_only:
            y = mark.y if mark.pinned else min(HEIGHT, round(mark.y + mark.reach.imag + mark.size * 0.6))
            if isinstance(placed, Caption) and placed.unbroken:
                mark, y = placed, placed.y
            yield Label(
                id="0",
                x=mark.x,
                y=y,
                year=mark.year,
                about=mark.about,
                name=mark.name,
                size=mark.size,
                lettering=mark.lettering,
                turn=mark.turn,
            )
