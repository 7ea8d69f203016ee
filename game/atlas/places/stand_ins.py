"""What stands in for what nobody has drawn: a sketch for the land, and a stamp for a site."""

from binascii import crc32
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from game.atlas.model.depictions import PLAIN_MARK
from game.atlas.model.map_state import AnyTable, MapState, map_state_of
from game.atlas.model.marks import Ink, Mark, OverBackdrop, Stamp, Stroke
from game.atlas.model.sites import Backdrop, Site, is_loose
from game.atlas.places.extents import extent_of
from game.atlas.places.unrecorded import searched_stamps
from game.atlas.rendering.papers.paper import Paper
from game.atlas.sketching.sketches import GEOGRAPHIES, sketch
from game.atlas.stamping import stamps

_LARGEST_OBSTACLE = 260  # a longer stroke is a river or a range, and a place may stand beside it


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


def checksum_of_land(drawn: MapState, backdrop: Sequence[Mark]) -> str:
    """Tells one sketch from another, however each has since been edited. Blank if there is none."""
    sketched = drawn.sketches[-1].events if drawn.sketches else backdrop
    lines = "".join(mark.line for mark in sketched if isinstance(mark, Stroke))
    return f"{crc32(lines.encode()):08x}" if lines else ""


def stamps_for(site: Site, paper: Paper, count: int) -> tuple[str, ...]:
    """The ids of stamps that suit a site, the most fitting first."""
    from game.atlas.naming.kinds import KINDS

    shown, found = site.depiction, searched_stamps(site, paper)
    if site.kind == "capital" and not site.ruined:
        return tuple(dict.fromkeys((*([shown.stamp] if shown and shown.stamp else []), *found)))[:count]
    own = [paper.ruin] * site.ruined + ([shown.stamp] if shown and shown.stamp else [])
    kind = KINDS.get(site.named_kind)
    if kind is None and site.name and own != [PLAIN_MARK]:
        from game.atlas.naming.meaning import meaning_of
        from game.atlas.naming.pictures import stamp_for

        own.append(stamp_for(meaning_of(site.name, site.kind, paper.id), site.kind, paper.id))
    every = (*own, *(kind.stamps(paper.id)[: count - 1] if kind else ()), *found)
    return tuple(dict.fromkeys(map(stamps.known, every)))[:count]


def obstacles(marks: Iterable[Mark]) -> list[tuple[complex, float]]:
    """The middle and the size of each stamp, and of each small pen stroke that was drawn for a site."""
    found = []
    for mark in marks:
        if isinstance(mark, Stamp):
            found.append((complex(mark.x, mark.y), float(mark.size)))
        elif isinstance(mark, Ink) and not is_loose(mark):
            extent = extent_of([mark])
            found.append((extent.middle, extent.longer_side * (extent.longer_side < _LARGEST_OBSTACLE)))
    return found
