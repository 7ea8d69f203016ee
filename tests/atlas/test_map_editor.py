import json
from dataclasses import replace

import pytest

from game.atlas.model.map_state import add, as_of, copy_onto, marks_of, spans_of
from game.atlas.model.marks import Label, Stamp
from game.atlas.model.view import Hand, MapView, Offer, Token
from game.atlas.rendering.press import Press
from game.table import limits
from game.table.refusal import Refusal
from game.table.spot import Spot
from tests.atlas.tables import ADA, MARKUP, Drawing, scribbles

CAPITAL = Offer(Hand(1, "Bo", 0, "capital"), "Draw the capital", "city", Spot(800, 600), True, "lion", "Ur")


@pytest.fixture
def drawing():
    return Drawing()


def test_a_mark_is_signed_and_survives_a_reload(drawing):
    mark = drawing.stroke([100 + 100j, 300 + 200j], colour="red", breadth=2)
    assert (mark.by, mark.year, mark.colour, mark.breadth) == ("Ada", 3, "red", 2)
    assert marks_of(drawing.reloaded()) == (mark,)


def test_undo_and_redo_walk_through_drawing_moving_and_erasing(drawing):
    stages = [drawing.marks]
    town = drawing.stamp()
    stages.append(drawing.marks)
    drawing.do("adjust", id=town.id, x=900, size=120, turn=45, name="Ur")
    stages.append(drawing.marks)
    assert drawing.marks == (replace(town, x=900, size=120, turn=45, name="Ur"),)
    drawing.do("erase", ids=[town.id])
    stages.append(())
    for stage in reversed(stages[:-1]):
        drawing.do("undo")
        assert drawing.marks == stage
    for stage in stages[1:]:
        drawing.do("redo")
        assert drawing.marks == stage == marks_of(drawing.reloaded())


def test_a_new_mark_ends_redo_and_takes_a_new_id(drawing):
    first = drawing.stamp()
    drawing.do("undo")
    assert drawing.stamp().id != first.id
    assert not drawing.patch()["redo"]
    drawing.do("undo")
    drawing.do("redo")
    with pytest.raises(Refusal, match="no drawing to redo"):
        drawing.do("redo")


def test_undoing_play_leaves_the_ink(drawing):
    mark = drawing.stamp()
    drawing.table.undo()
    assert drawing.marks == (mark,)


@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("draw", {"kind": "ink", "x": 1, "y": 1, "line": "gg"}, "line"),
        ("draw", {"kind": "ink", "x": 1, "y": 1, "line": "ggg" * 2001}, "line"),
        ("draw", {"kind": "ink", "x": 1, "y": 1, "line": "ggg", "colour": '"><x'}, "colour"),
        ("draw", {"kind": "ink", "x": "NaN", "y": 1, "line": "ggg"}, "x must be"),
        ("draw", {"kind": "terrain", "x": 1, "y": 1, "line": "ggg"}, "lacks brush"),
        ("draw", {"kind": "terrain", "x": 700, "y": 700, "line": "ggg", "brush": "coast"}, "Draw a loop"),
        ("draw", {"kind": "stamp", "x": 1, "y": 1, "stamp": "nonesuch"}, "no such stamp"),
        ("draw", {"kind": "label", "x": 1, "y": 1, "name": "  "}, "name"),
        ("draw", {"kind": "crayon"}, "no such tool"),
        ("adjust", {"id": "77", "x": 1}, "no longer"),
        ("sketch", {"geography": "moon"}, "no sketch"),
        ("undo", {}, "no drawing to undo"),
        ("burn", {}, "cannot do that"),
    ],
)
def test_bad_input_is_refused_by_its_cause_and_changes_nothing(drawing, action, fields, cause):
    before = list(drawing.table.lines)
    with pytest.raises(Refusal) as refused:
        drawing.do(action, **fields)
    assert cause in f"{refused.value} {refused.value.__cause__}"
    assert drawing.table.lines == before


def test_a_map_that_is_only_shown_takes_no_marks(drawing):
    drawing.view = MapView(ADA, drawable=False)
    with pytest.raises(Refusal, match="cannot be drawn on"):
        drawing.stamp()


def test_a_full_map_says_so(drawing, monkeypatch):
    monkeypatch.setattr(limits, "MARKS", 2)
    add(drawing.table, scribbles(2))
    with pytest.raises(Refusal, match="takes 2 marks"):
        drawing.stamp()


def test_an_offer_waits_until_it_is_drawn_and_signs_the_drawing(drawing):
    drawing.view = MapView(ADA, offers=(CAPITAL,))
    [offer] = drawing.patch()["table"]["offers"]
    assert offer["stamps"][0]["id"] == "capital"
    mark = drawing.stamp("capital", offer="capital")
    assert (mark.by, mark.year, mark.about, mark.emblem, mark.name) == ("Bo", 0, "capital", "lion", "Ur")
    assert mark.size > 2 * drawing.stamp().size
    assert drawing.patch()["table"]["offers"] == []
    drawing.do("erase", ids=[mark.id])
    assert len(drawing.patch()["table"]["offers"]) == 1


def test_a_drawing_by_hand_goes_on_after_the_game_has_withdrawn_its_offer(drawing):
    drawing.view = MapView(ADA, offers=(CAPITAL,))
    drawing.patch()
    drawing.view = MapView(ADA)
    assert drawing.stroke([5 + 5j], offer="capital").about == "capital"


def test_a_token_that_is_as_it_was_is_only_named(drawing):
    die, army = Token("die", "die", Spot(1, 1), "Wall", 3), Token("army", "army", Spot(9, 9), "Guard", 2)
    drawing.view = MapView(ADA, (die, army))
    drawing.patch()
    drawing.view = MapView(ADA, (replace(die, value=2), army))
    counted_down, unchanged = drawing.patch()["table"]["tokens"]
    assert (counted_down["value"], unchanged) == (2, "army")


def test_only_what_changed_is_drawn_and_sent(drawing, monkeypatch):
    add(drawing.table, [*scribbles(300), drawing.stamp("camp")])
    first = drawing.patch()
    assert (len(first["strokes"]), len(first["marks"])) == (300, 2)
    drawn, pieces = [], Press.pieces
    monkeypatch.setattr(
        Press, "pieces", lambda press, mark, *a: drawn.append(mark) or pieces(press, mark, *a)
    )
    assert len(json.dumps(drawing.patch())) < 80
    mark = drawing.stamp()
    assert [facts["id"] for facts in drawing.patch()["marks"]] == [mark.id]
    assert drawn == [mark]


def test_a_label_by_the_edge_is_brought_inside_the_frame(drawing):
    drawing.do("draw", kind="label", name="The Long Northern Marches", x=1590, y=300)
    assert 1300 < drawing.marks[-1].x < 1420


def test_the_time_lapse_knows_when_each_mark_came_and_went(drawing):
    town = drawing.stamp()
    drawing.view = MapView(replace(ADA, year=7))
    drawing.do("erase", ids=[town.id])
    ruins = drawing.stamp("ruins")
    drawing.stamp("camp")
    drawing.do("undo")
    spans = spans_of(drawing.table)
    assert [as_of(spans, year) for year in (2, 3, 6, 7)] == [(), (town,), (town,), (ruins,)]


def test_a_map_is_handed_over_once_and_cannot_be_undone(drawing):
    marks = (Stamp(id="9", x=1, y=2, stamp="town", year=40), Label(id="12", x=3, y=4, name=MARKUP, by="Cy"))
    copy_onto(drawing.table, marks)
    copy_onto(drawing.table, marks)
    assert [replace(mark, id="") for mark in drawing.marks] == [replace(mark, id="") for mark in marks]
    with pytest.raises(Refusal):
        drawing.do("undo")


def test_pasted_control_characters_are_dropped_from_names(drawing):
    drawing.do("draw", kind="label", x=400, y=300, name="\x00Ur\x0b\ud83d ")
    [label] = drawing.marks
    assert label.name == "Ur"
    drawing.do("adjust", id=label.id, name="Ki\x1bsh")
    assert marks_of(drawing.reloaded())[0].name == "Kish"
    with pytest.raises(Refusal, match="A label needs a name"):
        drawing.do("adjust", id=label.id, name="\x07")


def test_redo_lasts_through_reloads_until_the_next_mark(drawing):
    town = drawing.stamp()
    drawing.do("adjust", id=town.id, x=900)
    drawing.stamp("castle")
    whole = drawing.marks
    for action in ["undo"] * 3 + ["redo"] * 3:
        drawing.reload()
        assert drawing.patch()[action]
        drawing.do(action)
    assert drawing.marks == whole
    drawing.do("undo")
    drawing.stamp()
    drawing.reload()
    assert not drawing.patch()["redo"]
