"""Decides whether a new mark lies on a site, and so is a drawing of it though nobody said so."""

from collections.abc import Collection

from game.atlas.editing.shown import Shown
from game.atlas.model.centreline import points_of
from game.atlas.model.curves import spaced
from game.atlas.model.marks import Ink, Label, Mark, Stamp, mark_id
from game.atlas.model.sites import Site
from game.atlas.model.view import MapView
from game.atlas.places.extents import extent_of
from game.table.spot import Spot

_MARGIN = 30  # round a drawing, within which a stroke adds to it
_LONGEST_STROKE = 260  # a longer one is a road or a river that passes by, unless the place is large
_LARGEST_DRAWING = 400  # a larger one does not take in the strokes that are made inside it


def is_small(stroke: Mark, size: int) -> bool:
    """Whether a stroke is small enough to be part of a place of that size."""
    return extent_of([stroke]).longer_side <= max(_LONGEST_STROKE, 2 * size)


def _was_drawn_last(site: Site, shown: Shown) -> bool:
    steps = shown.table.map.steps
    return bool(steps) and any(mark.id == mark_id(steps[-1].number) for mark in shown.drawing_of(site.key))


def _miss(mark: Mark, site: Site, spot: Spot, shown: Shown, asked: bool) -> float | None:
    """How far the mark is from the site's spot, or None if it is not meant for the site."""
    extent, at, drawn = extent_of([mark]), complex(spot.x, spot.y), shown.is_drawn(site.key)
    reach, miss = site.reach, abs(extent.middle - at)
    if isinstance(mark, Stamp | Label):
        return miss if isinstance(mark, Stamp) and asked and not drawn and miss <= reach * 0.6 else None
    if site.kind == "terrain":
        # Any brush can draw the land, and at any length.
        miss = min(miss, *(abs(point - at) for point in spaced(points_of(mark), 20)))
        return miss if asked and miss <= reach and (not drawn or _was_drawn_last(site, shown)) else None
    if not (isinstance(mark, Ink) and (asked or drawn) and is_small(mark, site.size)):
        return None
    whole = extent_of(shown.drawing_of(site.key)) if drawn else None
    on_it = whole and whole.longer_side <= _LARGEST_DRAWING and whole.distance_to(extent.middle) <= _MARGIN
    return miss if on_it or miss <= reach else None


def site_under(mark: Mark, shown: Shown, view: MapView, asked: Collection[str]) -> Site | None:
    """The nearest site that the mark begins or adds to. Only one whose key is in `asked` can be begun."""
    offered = {offer.hand.about: offer.spot for offer in view.offers}
    misses = {
        key: (site.kind == "terrain", miss)  # What is built on the land comes before the land.
        for key, site in shown.sites.items()
        if key not in shown.layout.in_key_only
        and (spot := offered.get(key) or shown.spot_of(key))
        and (miss := _miss(mark, site, spot, shown, key in asked)) is not None
    }
    return shown.sites[min(misses, key=misses.__getitem__)] if misses else None
