"""A game's map with its sites on it, as the games and the book read it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import cos, sin, sqrt

from game.atlas.model.map_state import AnyTable, Span, map_state_of, spans_of
from game.atlas.model.marks import Label, Mark, Stamp, order
from game.atlas.model.sites import AHEAD, SITE, Backdrop, Caption, Site, is_loose
from game.atlas.places.belonging import drawn_at, is_caption, within_bounds
from game.atlas.places.layout import Layout
from game.atlas.places.stand_ins import backdrop_of, first_spots
from game.atlas.rendering.papers import paper_of
from game.table.spot import HEIGHT, WIDTH, Spot

_GOLDEN_ANGLE = 2.39996


def on_the_spiral(number: int) -> Spot:
    """A default spot for each number. They lie as a sunflower's seeds do, so they do not cover each other."""
    turn, reach = number * _GOLDEN_ANGLE, 175 + 48 * sqrt(number % 56)
    return Spot(round(WIDTH / 2 + 1.25 * reach * cos(turn)), round(HEIGHT / 2 + 0.9 * reach * sin(turn)))


def _laid_out(
    table: AnyTable, spans: Iterable[Span], sites: Sequence[Site] | None, land: Sequence[Mark]
) -> Layout:
    tied = (span for span in (*map(Span, land), *spans) if not is_loose(span.mark))
    spots = first_spots(sites or (), map_state_of(table), land, on_the_spiral)
    return Layout(tied, sites, spots, paper_of(table.setting.paper))


def layout_now(table: AnyTable, sites: Sequence[Site] | None, land: Sequence[Mark]) -> Layout:
    """Lays out the marks that are on the map now. `land` is the backdrop's marks."""
    return _laid_out(table, map(Span, sorted(map_state_of(table).tied.values(), key=order)), sites, land)


def shown_spans(
    table: AnyTable, sites: Sequence[Site] | None = None, backdrop: Backdrop | None = None
) -> tuple[Span, ...]:
    """Every mark that the map has shown, from the back to the front."""
    land, stored = backdrop_of(table, backdrop), spans_of(table)
    loose = (span for span in (*map(Span, land), *stored) if is_loose(span.mark))
    every = (*loose, *_laid_out(table, stored, sites, land).spans)
    return tuple(sorted(every, key=lambda span: order(span.mark)))


class MapReader:
    """Lets a game's screens ask where things lie on the map, and shows them nothing else of the table."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table

    def spot_of(self, key: str, sites: Sequence[Site], backdrop: Backdrop | None) -> Spot | None:
        """Where a site is shown, even one that the game gives no spot."""
        return layout_now(self._table, sites, backdrop_of(self._table, backdrop)).spots.get(key)

    def drawing_of(self, moment: str) -> Spot | None:
        """Where the drawing that was made for a moment lies, if there is one."""
        tied = map_state_of(self._table).tied.values()
        own = (
            mark for mark in tied if mark.moment == moment and mark.about != AHEAD and not is_caption(mark)
        )
        return drawn_at(sorted(own, key=order))


def storable(marks: Sequence[Mark]) -> Iterator[Mark]:
    """Turns shown marks into ones that another game can store. A stamp has its name on it already."""
    stamped = {mark.about for mark in marks if isinstance(mark, Stamp) and mark.name}
    for mark in marks:
        if not isinstance(mark, Caption):
            yield within_bounds(replace(mark, anchor=None, moment=""))
        elif mark.about.startswith(SITE) and mark.about not in stamped:
            y = mark.y if mark.pinned else min(HEIGHT, round(mark.y + mark.reach.imag + mark.size * 0.6))
            yield Label(
                id="0", x=mark.x, y=y, year=mark.year, about=mark.about, name=mark.name, size=mark.size
            )
