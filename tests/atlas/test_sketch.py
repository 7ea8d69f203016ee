import re
from zlib import crc32

import pytest

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import encloses, on_paper
from game.atlas.model.marks import Terrain, Wash
from game.atlas.rendering.water import meandering
from game.atlas.sketching.sketches import GEOGRAPHIES, sketch
from tests.atlas.tables import Drawing, picture


def sketched(geography, seed):
    drawing = Drawing(seed)
    drawing.do("sketch", geography=geography)
    return drawing.marks


@pytest.mark.sampled(4)
@pytest.mark.parametrize("geography", GEOGRAPHIES)
def test_a_sketch_belongs_to_its_game(geography):
    assert sketched(geography, "a") == sketched(geography, "a") != sketched(geography, "b")
    assert len(picture(sketched(geography, "a"))) > 2 * len(picture(()))


@pytest.mark.sampled(4)
@pytest.mark.parametrize("geography", GEOGRAPHIES)
def test_the_middle_is_dry_for_the_capital(geography):
    for seed in range(12):
        rings = [m for m in sketch(geography, seed) if isinstance(m, Wash | Terrain) and m.filled]
        around = {getattr(m, "brush", None) or m.colour for m in rings if encloses(points_of(m), 800 + 600j)}
        assert "coast" in around or "water" not in around


def test_a_second_sketch_replaces_the_first_and_spares_the_players_marks():
    drawing = Drawing()
    drawing.do("sketch", geography="island")
    town = drawing.stamp()
    first = drawing.marks
    drawing.do("sketch", geography="desert")
    assert set(first) & set(drawing.marks) == {town}
    drawing.do("undo")
    assert drawing.marks == first
    drawing.do("sketch", geography="blank")
    assert drawing.marks == (town,)


def test_the_first_edition_never_changes():
    marks = [mark for geography in GEOGRAPHIES for mark in sketch(geography, 7, edition=1)]
    assert crc32(repr([(m.x, m.y, getattr(m, "line", "")) for m in marks]).encode()) == 3689569722


def is_wet(point, marks):
    around = {
        getattr(m, "brush", None) or m.colour for m in marks if m.filled and encloses(points_of(m), point)
    }
    return "water" in around and "coast" not in around


@pytest.mark.parametrize("geography", list(GEOGRAPHIES)[:10])
def test_rivers_run_from_high_ground_to_water_and_ships_are_afloat(geography):
    for seed in range(4):
        marks = sketch(geography, seed)
        ground = [mark for mark in marks if isinstance(mark, Wash | Terrain)]
        terrain = [mark for mark in ground if isinstance(mark, Terrain)]
        heights = [at for mark in terrain if mark.brush in ("mountains", "hills") for at in points_of(mark)]
        rivers = [meandering(mark) for mark in terrain if mark.brush == "river"]
        assert len(rivers) > 1
        for course in rivers:
            others = [at for other in rivers if other is not course for at in other]
            source, mouth = course[0], course[-1]
            assert min(abs(source - at) for at in heights + others) < 60 or is_wet(source, ground)
            assert min(abs(mouth - at) for at in others) < 6 or is_wet(mouth, ground) or not on_paper(mouth)
        for ship in (mark for mark in marks if getattr(mark, "stamp", "") in ("caravel", "sailboat")):
            assert is_wet(complex(ship.x, ship.y + ship.size * 0.4), ground)


@pytest.mark.sampled(6)
@pytest.mark.parametrize("geography", GEOGRAPHIES)
def test_a_sketch_defines_all_that_it_refers_to(geography):
    drawn = picture(sketched(geography, "a"))
    assert set(re.findall(r'(?:url\(|href=")#([\w-]+)', drawn)) <= set(re.findall(r' id="([\w-]+)"', drawn))
