"""Shows a site whose save records no depiction. Saves rely on these spots and stamps not changing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import cos, sin, sqrt

from game.atlas.model.depictions import Depiction
from game.atlas.model.map_state import AnyTable, map_state_of
from game.atlas.model.marks import Mark, Stamp, Terrain, Wash, order
from game.atlas.model.sites import SITE, Site
from game.atlas.places.belonging import Owners, anchored, following, is_caption
from game.atlas.places.extents import STAMP_FILL, named_around
from game.atlas.places.ground import open_spot
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.papers.paper import Paper
from game.atlas.stamping import stamps
from game.language import ENGLISH, Language, installed, speaking, spoken
from game.table.spot import HEIGHT, WIDTH, Spot

_GOLDEN_ANGLE = 2.39996
_remembered_spot = lru_cache(maxsize=256)(open_spot)


def on_the_spiral(number: int) -> Spot:
    """A default spot for each number. They lie as a sunflower's seeds do, so they do not cover each other."""
    turn, reach = number * _GOLDEN_ANGLE, 175 + 48 * sqrt(number % 56)
    return Spot(round(WIDTH / 2 + 1.25 * reach * cos(turn)), round(HEIGHT / 2 + 0.9 * reach * sin(turn)))


def searched_stamps(site: Site, paper: Paper) -> tuple[str, ...]:
    """The stamps that a search finds for the site's name and for its kind, then the paper's usual ones."""
    if site.kind == "capital":
        return paper.capitals
    named, alike = (stamps.fitting(words, paper.categories) for words in (site.name, site.words))
    # Where the name says nothing, neighbours of one kind still differ.
    usual = alike[:5] or paper.stamps
    turn = site.number % len(usual)
    return (*named, *usual[turn:], *usual[:turn], *paper.stamps)


def _language_played_in(site: Site) -> Language:
    """That of the game's cards, so that a change of language changes no picture."""
    from game.atlas.naming.meaning import language_of

    code = language_of(site.card_text)
    return next((each for each in (ENGLISH, spoken()) if each.code == code), None) or installed()[code]


def unrecorded_depictions(
    table: AnyTable, sites: Sequence[Site], land: Sequence[Mark]
) -> dict[str, Depiction]:
    """By key. Each site takes open ground in turn, on the map as it was when the save was upgraded."""
    if all(site.depiction or not site.trail for site in sites):
        return {}
    end, paper, owners = (
        table.upgraded.length or table.next_number,
        paper_of(table.setting.paper),
        Owners(sites),
    )
    [stored] = map_state_of(table).as_before([end])
    marks = [*land, *sorted(stored, key=order)]
    ground = tuple(mark for mark in marks if isinstance(mark, Wash | Terrain))
    loose = (mark for mark in marks if isinstance(mark, Stamp) and not mark.about.startswith(SITE))
    taken = [(complex(stamp.x, stamp.y), float(stamp.size)) for stamp in loose]
    found = {}
    for site in sorted(sites, key=lambda site: (site.kind != "capital", site.gone is not None)):
        if not site.trail or (site.depiction and site.came >= end):
            continue
        spot = site.spot_at(end - 1)
        own = [mark for mark in marks if not is_caption(mark) and owners.drawn_for(mark) is site]
        if drawing := anchored(own, replace(site, spot=spot)):
            middle, reach = named_around([following(mark, spot) if spot else mark for mark in drawing])
            taken.append((middle, 2 * reach.real))
        spot = spot or _remembered_spot(on_the_spiral(site.number), ground, tuple(taken))
        if site.size and not drawing:
            taken.append((complex(spot.x, spot.y), 2 * STAMP_FILL * site.size))
        if site.depiction is None:
            with speaking(_language_played_in(site)):
                found[site.key] = Depiction(spot, stamp=searched_stamps(site, paper)[0])
    return found
