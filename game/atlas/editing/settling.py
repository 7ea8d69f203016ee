"""Finds what must be stored before part of a drawing changes, so that the rest of it stays put."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.atlas.editing.shown import Shown
from game.atlas.model.map_state import map_state_of
from game.atlas.model.marks import Mark, order
from game.atlas.model.sites import SITE, Site
from game.atlas.places.belonging import (
    anchored,
    claimed,
    drawing_key,
    drawn_at,
    following,
    is_caption,
    within_bounds,
)


def _self_contained(drawing: Sequence[Mark], site: Site | None) -> Iterator[Mark]:
    """The marks of one drawing, rewritten so that none depends on another for its position or its site."""
    marks = anchored([claimed(mark, site) for mark in drawing] if site else drawing, site)
    shared = None if site and site.spot else drawn_at(marks)
    for mark in marks:
        mark = within_bounds(following(mark, shared)) if shared else mark
        if site:
            yield replace(mark, moment=site.moment)
        elif mark.moment:
            yield mark
        else:
            # Its pieces will get new ids, by which a later site with the same key would claim them.
            yield replace(mark, about="", anchor=None)


def settled(shown: Shown, changing: Sequence[Mark]) -> dict[str, Mark]:
    """The marks to store along with a change to these shown marks, by id. They look as they did."""
    tied, owners = map_state_of(shown.table).tied, shown.layout.owners
    backdrop = {mark.id: mark for mark in shown.backdrop}
    found = backdrop if any(mark.id in backdrop for mark in changing) else {}
    parts = (tied[mark.id] for mark in changing if mark.id in tied and tied[mark.id].about.startswith(SITE))
    drawings: dict[str, list[Mark]] = {drawing_key(part, owners.drawn_for(part)): [] for part in parts}
    for mark in sorted(tied.values(), key=order) if drawings else ():
        if not is_caption(mark) and (key := drawing_key(mark, owners.drawn_for(mark))) in drawings:
            drawings[key].append(mark)
    for drawing in filter(None, drawings.values()):
        marks = _self_contained(drawing, owners.drawn_for(drawing[0]))
        found |= {mark.id: mark for mark in marks if mark != tied[mark.id]}
    return found
