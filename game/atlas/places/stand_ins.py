"""What stands in for what nobody has drawn: a sketch for the land, and a stamp for a site."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from game.atlas.model.map_state import AnyTable, MapState, map_state_of
from game.atlas.model.marks import SKETCH, Label, Mark, OverBackdrop, Stamp, Terrain, Wash, order
from game.atlas.model.sites import Backdrop, Site, is_loose
from game.atlas.places.belonging import Owners, anchored, following, is_caption
from game.atlas.places.extents import STAMP_FILL, extent_of, named_around
from game.atlas.places.ground import open_spot
from game.atlas.rendering.papers.paper import Paper
from game.atlas.sketching.sketches import GEOGRAPHIES, sketch
from game.atlas.stamping import stamps
from game.table.spot import Spot

_LARGEST_OBSTACLE = 260  # a longer stroke is a river or a range, and a place may stand beside it
_remembered_spot = lru_cache(maxsize=256)(open_spot)


@lru_cache(maxsize=4)
def _sketched(geography: str, seed: int, edition: int) -> tuple[Mark, ...]:
    return tuple(replace(mark, id=f"0-{n}") for n, mark in enumerate(sketch(geography, seed, 0, edition), 1))


def backdrop_of(table: AnyTable, backdrop: Backdrop | None) -> tuple[Mark, ...]:
    """The marks of the sketch that stands in for the land. There are none if the players drew their own."""
    drawn = map_state_of(table)
    if backdrop is None or backdrop.geography not in GEOGRAPHIES or drawn.sketches:
        return ()
    first = drawn.first_stroke
    if first and first.number < backdrop.since and OverBackdrop() not in first.events:
        return ()
    return _sketched(backdrop.geography, table.chance.number("backdrop"), backdrop.edition)


def stamps_for(site: Site, paper: Paper, count: int) -> tuple[str, ...]:
    """The ids of stamps that suit a site, the most fitting first."""
    if site.kind == "capital" and not site.ruined:
        return paper.capitals[:count]
    ruins = (("ruins" if paper.id == "parchment" else "broken-wall"),) if site.ruined else ()
    named, alike = (stamps.fitting(words, paper.categories) for words in (site.name, site.words))
    # Where the name says nothing, neighbours of one kind still differ.
    usual = alike[:5] or paper.stamps
    turn = site.number % len(usual)
    return tuple(dict.fromkeys((*ruins, *named, *usual[turn:], *usual[:turn], *paper.stamps)))[:count]


def obstacles(marks: Iterable[Mark]) -> list[tuple[complex, float]]:
    """The middle and the size of each stamp, and of each small stroke that was drawn for a site."""
    found = []
    for mark in marks:
        if isinstance(mark, Stamp):
            found.append((complex(mark.x, mark.y), float(mark.size)))
        elif not is_loose(mark) and not isinstance(mark, Label):
            extent = extent_of([mark])
            found.append((extent.middle, extent.longer_side * (extent.longer_side < _LARGEST_OBSTACLE)))
    return found


def _drawings(marks: Iterable[Mark], owners: Owners) -> dict[str, list[Mark]]:
    """The marks by the key of their site, which is blank for those that have none."""
    drawings = defaultdict(list)
    for mark in sorted(marks, key=order):
        site = None if is_caption(mark) else owners.drawn_for(mark)
        drawings[site.key if site else ""].append(mark)
    return drawings


def first_spots(
    sites: Sequence[Site], drawn: MapState, backdrop: Sequence[Mark], wanted: Callable[[int], Spot]
) -> dict[str, Spot]:
    """Finds open ground for each site that came with no spot, near the one `wanted` for its number.

    It reads the map as it was when the site came, so nothing that happens later makes the site jump. Only a
    new sketch can, or the capital, which the founding places after the features of the land.
    """
    spots: dict[str, Spot] = {}
    owners = Owners(sites)
    unplaced = [site for site in sites if site.trail and site.trail[0].spot is None]
    for site, marks in zip(unplaced, drawn.as_before(site.came for site in unplaced), strict=True):
        if drawn.sketches and (latest := drawn.sketches[-1]).number > site.came:
            marks = [*latest.events, *(mark for mark in marks if mark.about != SKETCH)]
        ground = (*backdrop, *sorted((m for m in marks if isinstance(m, Wash | Terrain)), key=order))
        drawings = _drawings(marks, owners)
        taken = obstacles((*backdrop, *drawings[""]))
        for other in sites:
            if not (other.trail and (other.came <= site.came or other.kind == "capital")):
                continue
            spot, drawing = other.spot_at(site.came), anchored(drawings[other.key], other)
            if drawing:
                middle, reach = named_around([following(mark, spot) if spot else mark for mark in drawing])
                taken.append((middle, 2 * reach.real))
            elif spot := spot or spots.get(other.key):
                taken.append((complex(spot.x, spot.y), 2 * STAMP_FILL * other.size))
        spots[site.key] = _remembered_spot(wanted(site.number), ground, tuple(taken))
    return spots
