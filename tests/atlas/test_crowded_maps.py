"""However many places a game makes, each stands on its own ground and no name is over another."""

from itertools import combinations
from random import Random

import pytest

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import encloses
from game.atlas.model.map_state import standing
from game.atlas.model.marks import Stamp
from game.atlas.model.sites import Caption, Site
from game.atlas.naming.kinds import KINDS
from game.atlas.naming.pictures import AFLOAT, ground_for
from game.atlas.naming.vocabulary import Sense
from game.atlas.places.captions import box_of, with_captions_placed
from game.atlas.places.depicting import Depicter
from game.atlas.places.fitting import Wish
from game.atlas.places.layout import Layout
from game.atlas.places.stand_ins import _sketched
from game.atlas.places.survey import Survey, cell_of
from game.atlas.places.unrecorded import on_the_spiral
from game.atlas.rendering.papers import paper_of
from game.atlas.sketching.sketches import EDITION, GEOGRAPHIES
from game.table.spot import Spot

SIZES = {"city": 92, "landmark": 72, "project": 70, "discovery": 60, "resource": 56}
NAMES = ("Zorb", "The Old Zorb", "Zorb of the Seven Sisters")
EVERYDAY = ("ark", "island", "river-city")


def crowded(land, paper, seed, count):
    """The layout of a sketch with a capital and that many other places, fitted one after another."""
    luck, paper = Random(f"{land}{seed}"), paper_of(paper)
    features = {mark.id: mark for mark in _sketched(land, seed, EDITION) if not isinstance(mark, Stamp)}
    depicter, sites = Depicter(Layout((), [], features, paper), [], ""), []
    for number in range(count + 1):
        role = luck.choice(list(SIZES)) if number else "capital"
        kind = "settlement" if role in ("city", "capital") else luck.choice(list(KINDS))
        name, spot = f"{luck.choice(NAMES)} {number}", on_the_spiral(number) if number else Spot(800, 600)
        shown = depicter.fitted(Wish(name, role, Sense(kind), spot, fixed=not number))
        size = SIZES.get(role, 170)
        site = Site(f"entry-{number + 1}", name, 0, shown.spot, number, kind=role, size=size, depiction=shown)
        depicter.add(site, shown)
        sites.append(site)
    return Layout((), sites, features, paper), sites


def overlap(one, other):
    (left, top, right, bottom), (l, t, r, b) = box_of(one), box_of(other)  # noqa: E741
    return min(right, r) - max(left, l) > 1 and min(bottom, b) - max(top, t) > 1


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("land", "seed"),
    [
        pytest.param(land, seed, marks=() if land in EVERYDAY and seed == 1 else pytest.mark.exhaustive)
        for land in GEOGRAPHIES
        for seed in (1, 2)
    ],
)
def test_sixty_places_each_keep_to_their_ground_and_clear_of_each_other(land, seed):
    paper = Survey.of_marks(_sketched(land, seed, EDITION)).scene("parchment")
    layout, sites = crowded(land, paper, seed, 60)
    survey, marks = Survey.of_marks(layout.ground()), with_captions_placed(standing(layout.spans))
    stamps = {mark.about: mark for mark in marks if isinstance(mark, Stamp)}
    for site in (site for site in sites[1:] if site.key in stamps):
        stamp = stamps[site.key]
        at, ground = (
            complex(stamp.x, stamp.y),
            ground_for(Sense(site.named_kind), stamp.stamp, site.kind, paper),
        )
        if paper == "blueprint" and ground != "outside":
            left, top, right, bottom = box_of(stamp)
            corners = [complex(x, y) for x in (left, right) for y in (top, bottom)]
            rooms = (points_of(room) for room in survey.of("room") if room.motif != "booth")
            assert any(all(encloses(room, corner) for corner in corners) for room in rooms), site
        elif paper in ("parchment", "streets"):
            is_wet = cell_of(at) in survey.wet
            assert is_wet if stamp.stamp in AFLOAT else ground == "water" or not is_wet, site
            assert stamp.stamp != "port" or cell_of(at + 22 + 20j) in survey.wet, site  # its boat
    names = [mark for mark in marks if isinstance(mark, Caption) and not mark.in_key_only]
    for group in (names, stamps.values()):
        assert [pair for pair in combinations(group, 2) if overlap(*pair)] == []
