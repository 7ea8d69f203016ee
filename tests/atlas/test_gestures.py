import pytest

from game.atlas.model.centreline import INK_GRAIN, points_of, written
from game.atlas.model.curves import encloses, length
from game.atlas.model.marks import Ink, Terrain, Wash
from game.atlas.rendering.water import meandering
from tests.atlas.tables import Drawing, loop


def test_a_line_is_kept_to_a_quarter_of_a_unit_at_three_characters_a_point():
    points = loop(400.3 + 300.7j, 30)
    x, y, line = written(points, INK_GRAIN)
    assert len(line) == 3 * len(points)
    kept = points_of(Ink(id="1", x=x, y=y, line=line))
    assert max(abs(a - b) for a, b in zip(points, kept, strict=True)) < 0.18


@pytest.mark.parametrize(("kind", "field"), [("wash", {"colour": "red"}), ("terrain", {"brush": "forest"})])
def test_a_loop_is_filled_and_a_line_or_a_scribble_is_not(kind, field):
    assert Drawing().stroke(loop(600 + 500j, 120), kind, **field).filled
    assert not Drawing().stroke([200 + 200j, 700 + 400j], kind, **field).filled
    assert not Drawing().stroke([200 + 200j, 700 + 200j, 205 + 210j], kind, **field).filled


@pytest.mark.parametrize(
    ("shore", "wet", "dry"),
    [
        ([1200 + 5j, 1100 + 600j, 1250 + 1195j], 1500 + 600j, 300 + 600j),
        ([1250 + 1195j, 1100 + 600j, 1200 + 5j], 1500 + 600j, 300 + 600j),
        ([5 + 400j, 500 + 5j], 50 + 50j, 800 + 600j),
        ([400 + 1195j, 700 + 800j, 1000 + 1195j], 700 + 1100j, 100 + 1100j),
        ([5 + 900j, 1595 + 1000j], 800 + 1150j, 800 + 100j),
    ],
)
def test_a_coast_from_edge_to_edge_floods_the_smaller_side(shore, wet, dry):
    sea = Drawing().stroke(shore, "terrain", brush="coast")
    assert isinstance(sea, Wash)
    assert (sea.colour, sea.filled, sea.by) == ("water", True, "Ada")
    assert encloses(points_of(sea), wet)
    assert not encloses(points_of(sea), dry)


def test_a_brush_stroke_from_a_file_is_drawn_no_further_than_a_hand_could_have_made_it():
    wild = Wash(id="1", x=800, y=600, line="__BAAB" * 1000)
    assert 19_000 < length(points_of(wild)) <= 20_000


def test_a_coast_that_loops_is_an_island():
    assert isinstance(Drawing().stroke(loop(600 + 500j, 120), "terrain", brush="coast"), Terrain)


def test_a_river_drawn_inland_from_a_lake_still_flows_into_it():
    drawing = Drawing()
    drawing.stroke(loop(600 + 500j, 120), "wash", colour="water")
    river = drawing.stroke([600 + 500j, 1300 + 500j], "terrain", brush="river")
    assert points_of(river)[-1] == 600 + 500j


def test_a_tributary_ends_in_the_water_of_the_river_it_nears():
    drawing = Drawing()
    main = drawing.stroke([100 + 600j, 1500 + 600j], "terrain", brush="river")
    tributary = drawing.stroke([700 + 100j, 800 + 595j], "terrain", brush="river")
    water = meandering(main)
    assert min(abs(point - points_of(tributary)[-1]) for point in water) < 1
