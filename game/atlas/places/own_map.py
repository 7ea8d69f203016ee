"""What is shown on a map that is the table's own: its photos and its places, and none of the app's land."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from game.atlas.model.depictions import IDEA, PLAIN_MARK
from game.atlas.model.map_state import AnyTable, Span, map_state_of
from game.atlas.model.marks import HISTORY, OLD_LAND, SKETCH, Label, Mark, Terrain, Wash
from game.atlas.model.photos import Underlay, in_use, is_on_paper
from game.atlas.model.sites import SITE, Site
from game.atlas.places.stand_ins import checksum_of_land
from game.table.words import Words


def is_guessed(mark: Mark) -> bool:
    return mark.about in (SKETCH, HISTORY, OLD_LAND)


def is_drawn_for_a_name(table: AnyTable, mark: Mark) -> bool:
    """Whether a mark that shows a site is land of the app's own, and no player's stroke."""
    if not (isinstance(mark, Terrain | Wash) and mark.about.startswith(SITE)):
        return False
    stored = map_state_of(table).marks.get(mark.id)
    return stored is None or is_guessed(stored)


def inherited(mark: Mark, keys: Mapping[str, str]) -> Mark:
    """The mark as a sequel stores it. `keys` gives each site's key there."""
    return replace(mark, year=0, about=keys.get(mark.about, OLD_LAND if is_guessed(mark) else ""))


def as_pins(table: AnyTable, sites: Sequence[Site] | None) -> tuple[Site, ...] | None:
    """The sites with a plain pin in place of any land that the app drew. On paper, all are pins."""
    land, on_paper = checksum_of_land(map_state_of(table), ()), is_on_paper(table.told)

    def pin(site: Site) -> Site:
        if (shown := site.depiction) is None or shown.is_in_key_only:
            return site
        stamp = PLAIN_MARK if on_paper else shown.stamp or PLAIN_MARK
        return replace(site, depiction=replace(shown, stamp=stamp, strokes=(), features=(), land=land))

    return None if sites is None else tuple(map(pin, sites))


def chosen_only(sites: Sequence[Site] | None) -> tuple[Site, ...] | None:
    """Leaves a site to the key, as an idea is, unless a player put it on its spot or has moved it since."""

    def listed(site: Site) -> Site:
        if (shown := site.depiction) is None or shown.chosen:
            return site
        return replace(site, depiction=replace(shown, kind=IDEA, stamp=""))

    return None if sites is None else tuple(map(listed, sites))


def _photo_spans(told: Words) -> Iterator[Span]:
    photos = in_use(told)
    ends = [*(photo.year for photo in photos[1:]), None]
    return (Span(Underlay.of(photo), end) for photo, end in zip(photos, ends, strict=False))


def joined_at(year: int, before: Sequence[Span], after: Sequence[Span], told: Words) -> tuple[Span, ...]:
    """The app's own map until `year`, and the table's from then on. Names keep their dates throughout."""
    after = [span for span in after if not is_guessed(span.mark)]
    had, kept = set(before), set(after)
    ended = (
        Span(span.mark, year if span.erased is None else min(year, span.erased))
        for span in before
        if span not in kept and span.mark.year < year and not isinstance(span.mark, Label)
    )
    begun = (
        span
        if span in had or isinstance(span.mark, Label)
        else Span(replace(span.mark, year=max(year, span.mark.year)), span.erased)
        for span in after
    )
    return (*_photo_spans(told), *ended, *begun)
