"""One place, one record: whatever is done to a place or to its drawing is done to both."""

import re
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from game.app.games import rules_of
from game.atlas.editing.map_editor import MapEditor
from game.atlas.model.centreline import INK_GRAIN, points_of, written
from game.atlas.model.marks import Ink, Label, Stamp
from game.atlas.model.sites import Caption
from game.atlas.places.captions import FRAME, box_of, with_captions_placed
from game.atlas.places.ground import open_spot
from game.atlas.places.unrecorded import on_the_spiral
from game.atlas.sketching.sketches import sketch
from game.cli.files import saved_tables
from game.empire.box import BOX
from game.empire.model.pieces import PLACES
from game.empire.screens.on_the_map import bare_view
from game.table.loading import load
from game.table.random_play import played_out
from game.table.spot import HEIGHT, WIDTH, Spot
from tests.atlas.tables import Drawing, loop, picture
from tests.empire.playing import Game, deck_with, quiet_game
from tests.games import seated_in
from tests.sagas import written as exported
from tests.tablet import Tester


def in_the_app(game):
    tester = Tester()
    tester.open(game.table)
    game.table = tester.table
    return tester


def stamps(marks):
    return {mark.about: mark for mark in marks if isinstance(mark, Stamp) and mark.about.startswith("entry-")}


def on_screen(tester):
    tester.tap("redraw")
    return stamps(tester.open_game.map_editor.shown.marks())


def places(state):
    return [item for item in state.items if item.kind in ("city", "landmark")]


@pytest.mark.sampled(1)
@pytest.mark.parametrize("seed", range(6))
def test_a_place_and_its_stamp_never_part(seed):
    game, luck, done = quiet_game(), Random(seed), set()
    tester, start = in_the_app(game), len(game.table.play.steps)
    for turn in range(45):
        x, y, name = luck.randint(60, WIDTH - 60), luck.randint(60, HEIGHT - 60), f"Place {turn}"
        place = luck.choice(places(game.state) or [None])
        stamp = place and on_screen(tester)[place.key]
        deeds = [
            "stamp",
            "drag",
            "relabel",
            "rename",
            "take",
            "strike",
            "undo",
            "map-undo",
            "map-redo",
            "add",
        ]
        done.add(deed := luck.choice(deeds) if place else "add")
        match deed:
            case "add":
                game.add("city", name=name)
            case "stamp" if stamp.id.startswith("0-"):
                assert not tester.tap(
                    "map-draw", kind="stamp", stamp="fort", x=x, y=y, offer=place.key
                ).refusal
            case "drag":
                tester.tap("map-adjust", id=stamp.id, x=x, y=y)
                assert game.state.piece(place.id).spot == Spot(x, y)
            case "relabel":
                tester.tap("map-adjust", id=stamp.id, name=name)
                assert game.state.piece(place.id).name == name
            case "rename":
                game.optional("edit-item", piece=place.id, name=name)
            case "take":
                tester.tap("map-remove", id=stamp.id)
                assert place not in places(game.state)
            case "strike":
                game.optional("remove", piece=place.id)
            case "undo" if len(game.table.play.steps) > start:
                tester.tap("undo")
            case "map-undo" | "map-redo":
                tester.tap(deed)
        for shown in (on_screen(tester), stamps(BOX.book(load(game.table.lines, rules_of)).marks)):
            assert shown.keys() == {item.key for item in game.state.items if item.kind in PLACES}
            for item in places(game.state):
                mark = shown[item.key]
                assert (mark.name, item.spot and Spot(mark.x, mark.y)) == (item.name, item.spot)
    assert len(done) > 7


def test_places_that_parted_from_their_stamps_in_release_1_are_joined_again():
    [table] = saved_tables(Path(__file__).with_name("places-in-format-1.json"))
    springs, mill = table.state.items[-2:]
    shown = stamps(BOX.book(table).marks)
    assert (shown[springs.key].name, shown[springs.key].x) == ("Hot Springs", 1200)
    assert (mill.name, mill.spot) == (shown[mill.key].name, Spot(900, 200)) == ("New Mill", Spot(900, 200))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("setting", ["fantasy", "ship", "mafia"])
def test_a_map_that_nobody_drew_names_every_place_clear_of_the_rest(setting):
    table = played_out(seated_in(rules_of("empire"), 3, "names", [setting], {"stat_endings": "off"}))
    marks = with_captions_placed(BOX.book(table).marks)
    captions = [mark for mark in marks if isinstance(mark, Caption)]
    named = {item.name for item in table.state.items if item.kind in PLACES and item.name}
    assert len(named) > 10 and named <= {caption.name for caption in captions}
    assert all(name.replace("'", "&#x27;") in exported(table, "svg") for name in list(named)[:3])
    lettered = [box_of(caption) for caption in captions if not (caption.number or caption.in_key_only)]
    others = [box_of(mark) for mark in marks if isinstance(mark, Stamp)]
    assert len(lettered) > 0.7 * sum(not caption.in_key_only for caption in captions)
    assert all(min(a, b, WIDTH - c, HEIGHT - d) >= FRAME for a, b, c, d in lettered)
    for (a, b, c, d), (e, f, g, h) in (
        *combinations(lettered, 2),
        *((x, y) for x in lettered for y in others),
    ):
        assert c <= e + 1 or g <= a + 1 or d <= f + 1 or h <= b + 1


def test_a_place_that_a_player_has_lettered_is_not_named_twice():
    game = quiet_game()
    tester = in_the_app(game)
    game.add("city", name="The Ford")
    tester.tap("map-draw", kind="label", name="FORD", x=300, y=300)
    assert [
        m.name for m in BOX.book(game.table).marks if isinstance(m, Label) and "ford" in m.name.lower()
    ] == ["FORD"]


def test_a_name_stays_where_a_player_moves_it():
    game = quiet_game()
    tester = in_the_app(game)
    game.add("city", name="Ford")
    tester.tap("redraw")
    [caption] = (
        m for m in tester.open_game.map_editor.shown.marks() if isinstance(m, Label) and m.name == "Ford"
    )
    tester.tap("map-adjust", id=caption.id, x=200, y=1000)
    [moved] = (
        m
        for m in with_captions_placed(BOX.book(game.table).marks)
        if isinstance(m, Label) and m.name == "Ford"
    )
    assert (moved.x, moved.y) == (200, 1000)


def test_the_eraser_cuts_a_stroke_and_the_pieces_keep_their_maker_and_year():
    drawing = Drawing()
    stroke = drawing.stroke([complex(x, 500) for x in range(400, 801, 5)])
    x, y, line = written([complex(600, y) for y in range(470, 531, 10)], 1)
    drawing.do("erase", ids=[stroke.id], x=x, y=y, line=line, radius=20)
    left, right = drawing.marks
    assert {(piece.by, piece.year) for piece in (left, right)} == {("Ada", 3)}
    assert points_of(left)[-1].real == pytest.approx(580, abs=4)
    assert points_of(right)[0].real == pytest.approx(620, abs=4)
    drawing.do("undo")
    assert drawing.marks == (stroke,)


def test_a_name_keeps_clear_of_a_neighbour_s_doodle():
    def doodle(number, y):
        return Caption(
            id=f"0-{number}", x=800, y=y, name="A city wall", caption=True, of=Spot(800, y), reach=30 + 30j
        )

    upper, _lower = with_captions_placed([doodle(1, 500), doodle(2, 570)])
    assert box_of(upper)[3] <= 540


def test_what_is_drawn_for_a_place_is_coloured_in_on_the_screen_and_in_exports():
    game = quiet_game()
    drawing = Drawing()
    drawing.table, drawing.map_editor = game.table, MapEditor(game.table)
    drawing.view = view = bare_view(BOX.view(game.table, None))
    x, y, line = written(loop(800 + 600j, 30), INK_GRAIN)
    loose, tied = (Ink(id=f"{game.table.next_number}-{n}", x=x, y=y, line=line) for n in (1, 2))
    game.table.draw(loose, replace(tied, about=view.sites[0].key))

    layers = drawing.patch()["layers"]
    assert [f'data-mark="{mark.id}"' in layers["tints"] for mark in (loose, tied)] == [False, True]
    assert "ink" not in layers
    assert picture([loose]).count("<path") < picture([replace(tied, about=view.sites[0].key)]).count("<path")


@pytest.mark.parametrize("land", ["island", "archipelago"])
def test_places_stay_apart_when_the_land_is_full(land):
    ground = sketch(land, 1)
    taken = []
    for number in range(60):
        spot = open_spot(on_the_spiral(number), ground, taken)
        taken.append((complex(spot.x, spot.y), 70))
    assert min(abs(one - other) for (one, _), (other, _) in combinations(taken, 2)) >= 70


def test_projects_under_way_are_not_offered_the_same_ground():
    game = Game(deck=deck_with(rest="")).answer(land="archipelago").founded().skip_to("H")
    tester = in_the_app(game)
    for _ in range(5):
        while (ask := tester.table.waiting[0]).kind != "project":
            answers = {"act": {"action": "project"}, "prompt": {"side": "a"}}.get(ask.kind, {})
            tester.move(ask.move(**answers))
        offered = re.search(r'name="spot" value="([\d,]+)"', tester.page.html)[1]
        tester.move(ask.move(turns=6, spot=offered))
    spots = [complex(project.spot.x, project.spot.y) for project in tester.table.state.projects]
    assert len(spots) == 5 and min(abs(one - other) for one, other in combinations(spots, 2)) >= 70
