import pytest

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import encloses
from game.atlas.model.marks import Terrain, Wash
from game.atlas.sketching.sketches import GEOGRAPHIES, sketch
from tests.atlas.tables import Drawing, picture


def sketched(geography, seed):
    drawing = Drawing(seed)
    drawing.do("sketch", geography=geography)
    return drawing.marks


@pytest.mark.parametrize("geography", GEOGRAPHIES)
def test_a_sketch_belongs_to_its_game(geography):
    assert sketched(geography, "a") == sketched(geography, "a") != sketched(geography, "b")
    assert len(picture(sketched(geography, "a"))) > 2 * len(picture(()))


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
