"""What history adds to the map, in games that nobody draws in."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random
from typing import get_args

import pytest

from game.app.games import box_of, rules_of
from game.atlas.editing.map_editor import MapEditor
from game.atlas.model.brushes import Motif
from game.atlas.model.centreline import points_of, written
from game.atlas.model.curves import encloses, length
from game.atlas.model.map_state import as_of, marks_of, standing
from game.atlas.model.marks import HISTORY, Label, Terrain, Wash
from game.atlas.places.captions import box_of as box_round
from game.atlas.rendering.motifs import MOTIFS
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.plate import layers_of, still, year_by_year
from game.atlas.rendering.press import Press
from game.empire.model import events as ev
from game.empire.prose.maps import map_spans
from game.table.loading import load
from tools.undrawn_maps import GAMES, Game, played

BOX = box_of("empire")
# How each paper says ways, what lies round a place, the border, a neighbour, and the capital's quarters.
SAID = {
    "coast": ("road", "farmland", "realm", "march", "houses"),
    "quick-stars": ("lane", "moons", "sphere", "sphere", "habitat"),
    "station": ("conduit", "lit-room", "perimeter", "vessel", "module"),
    "river-city": ("metro", "garden", "turf", "hatched", "high-rise"),
}


@cache
def lines_of(game):
    return played(game, "history").lines


class Map:
    """A finished game, with its map open."""

    def __init__(self, game=GAMES["coast"], lines=None):
        self.table = load(lines or lines_of(game), rules_of)
        self.editor = MapEditor(self.table)

    @property
    def view(self):
        return BOX.map(BOX.view(self.table, None))

    def do(self, action, **fields):
        self.editor.handle(f"map-{action}", {name: [str(value)] for name, value in fields.items()}, self.view)
        return self.editor.patch(self.view)

    def shown(self):
        self.editor.patch(self.view)
        return {mark for mark in self.editor.shown.marks() if mark.about == HISTORY}

    def spans(self):
        return [span for span in map_spans(self.table) if span.mark.about == HISTORY]

    def first(self, motif):
        return min(
            (m for m in self.shown() if getattr(m, "motif", "") == motif), key=lambda m: (m.year, m.id)
        )

    def edit(self, kind, **fields):
        self.table.move(next(ask for ask in self.table.asks if ask.kind == kind).move(**fields))

    def back_to_turn(self, turn):
        while self.table.state.turns > turn:
            self.table.undo()


@pytest.mark.parametrize("name", SAID)
def test_a_quick_game_gets_it_all_in_its_papers_own_way(name):
    game = Map(GAMES[name])
    strokes = [span.mark for span in game.spans() if not isinstance(span.mark, Label)]
    assert set(SAID[name]) <= {mark.motif for mark in strokes} | {getattr(m, "brush", "") for m in strokes}
    assert game.shown() == set(standing(game.spans()))
    assert len({mark.id for mark in game.shown()}) == len(game.shown())
    assert not marks_of(game.table)


@pytest.mark.parametrize("name", SAID)
def test_it_lies_under_the_ink_and_over_no_name(name):
    game = Map(GAMES[name])
    press = Press(paper_of(game.table.setting.paper), "test")
    assert not {"ink", "stamps", "labels"} & set(layers_of(((mark, "") for mark in game.shown()), press))
    names = [mark for mark, _tag in still(standing(map_spans(game.table))) if isinstance(mark, Label)]
    for one, other in combinations((name for name in names if not getattr(name, "in_key_only", False)), 2):
        if HISTORY in (one.about, other.about):
            (left, top, right, bottom), (west, north, east, south) = box_round(one), box_round(other)
            assert right <= west or east <= left or bottom <= north or south <= top


def test_a_neighbours_name_lies_over_every_way_and_under_the_ink():
    press = Press(paper_of("streets"), "test")
    name = Label(id="0-90000", x=800, y=600, about=HISTORY, name="THE OSK")
    svg = press.assembled(dict(press.pieces(name)) | {"ways": "a metro line", "ink": "a stroke"})
    assert svg.index("a metro line") < svg.index("THE OSK") < svg.index("a stroke")


@pytest.mark.parametrize("land", ["archipelago", "lakes"])
def test_no_road_or_field_is_on_the_water(land):
    marks = standing(map_spans(Map(Game("fantasy", land, "brief")).table))
    waters = [points_of(m) for m in marks if isinstance(m, Wash) and m.colour == "water" and m.filled]
    islands = [points_of(m) for m in marks if isinstance(m, Terrain) and m.brush == "coast"]
    dry = [m for m in marks if isinstance(m, Terrain) and m.motif in ("highway", "farmland", "houses")]
    assert sum(length(points_of(mark)) for mark in dry if mark.motif == "highway") > 200
    for at in (at for mark in dry for at in points_of(mark)):
        assert any(encloses(ring, at) for ring in islands) or not any(encloses(ring, at) for ring in waters)


def test_it_appears_in_its_year_and_undoes_with_play():
    game = Map()
    spans, at_the_end = game.spans(), game.shown()
    counts = [len(as_of(spans, turn * 10)) for turn in (0, 3, 8)]
    assert 0 == counts[0] < counts[1] < counts[2]
    assert all(f'data-from="{mark.year}"' in tag for mark, tag in year_by_year(spans))
    game.back_to_turn(3)
    assert game.first("realm") in as_of(spans, 30)
    assert max(mark.year for mark in game.shown()) == 30
    while game.table.play.undone:
        game.table.redo()
    assert game.shown() == at_the_end


def test_the_capital_grows_and_decays_with_the_stats():
    def quarters_with(wealth):
        game.edit("edit-stat", stat="wealth", to=wealth)
        turn = game.table.state.turns
        while game.table.state.turns == turn:
            game.table.move(game.table.waiting[0].at_random(Random(0)))
        motifs = [getattr(mark, "motif", "") for mark in game.shown()]
        return motifs.count("houses"), motifs.count("ruins")

    game = Map()
    game.back_to_turn(4)
    most, ruins = quarters_with(40)
    assert most > 4 and not ruins
    assert quarters_with(-40) == (1, most - 1)
    assert quarters_with(40)[1] == 0


def test_a_battle_leaves_a_mark_where_it_was_fought():
    game = Map()
    game.back_to_turn(2)
    game.table.undo()
    for owner in ("own", "hostile"):
        game.edit("add-army", name=owner, strength=2, owner=owner)
    attacker, defender = game.table.state.armies[-2:]
    while not any(ask.kind == "fight" for ask in game.table.asks):
        game.table.move(game.table.waiting[0].at_random(Random(0)))
    game.edit("fight", attacker=attacker.id, defender=defender.id)
    mark = game.first("battle")
    assert abs(complex(mark.x - defender.spot.x, mark.y - defender.spot.y)) < 130
    game.table.undo()
    assert mark not in game.shown()


def test_one_mark_is_erased_whole_and_stays_erased():
    game = Map()
    before, road, border = game.shown(), game.first("highway"), game.first("realm")
    x, y, line = written(points_of(road)[:2])
    assert road.id in game.do("erase", ids=road.id, x=x, y=y, line=line, radius=4)["gone"]
    game.do("remove", id=border.id)
    assert game.shown() == Map(lines=game.table.lines).shown() == before - {road, border}
    assert road in as_of(game.spans(), road.year) and not marks_of(game.table)
    game.do("undo")
    assert game.shown() == before - {road}


def test_a_mark_that_is_moved_becomes_the_players_own():
    game = Map()
    field = game.first("farmland")
    game.do("adjust", id=field.id, x=300, y=300)
    (own,) = marks_of(game.table)
    assert (own.x, own.line, own.motif, own.about) == (300, field.line, "farmland", "")
    assert field not in game.shown()


def test_it_can_be_turned_off_and_nothing_else_moves():
    def the_rest():
        return {mark for mark, _tag in still(standing(map_spans(game.table))) if mark.about != HISTORY}

    game = Map()
    before, rest = game.shown(), the_rest()
    patch = game.do("history", shown="no")
    assert patch["table"]["history"] is False and set(patch["gone"]) == {mark.id for mark in before}
    assert not game.spans() and not Map(lines=game.table.lines).shown() and the_rest() == rest
    assert game.do("undo")["table"]["history"] is True
    assert game.shown() == before


def test_a_game_from_an_earlier_release_keeps_its_land_until_the_table_asks():
    lines = [line.replace(',"sketches":2', "") for line in lines_of(GAMES["coast"])]
    game = Map(lines=lines)
    seated = next(e for step in game.table.play.steps for e in step.events if isinstance(e, ev.Seated))
    assert seated.sketches == 1 and not game.shown()
    assert not any(getattr(mark, "motif", "") for mark in game.editor.shown.backdrop)
    game.do("history", shown="yes")
    assert game.first("realm")


@pytest.mark.parametrize("spot", ["0,0", "1600,600"])
@pytest.mark.parametrize("name", SAID)
def test_it_copes_with_a_capital_at_the_edge_and_with_no_land(name, spot):
    game = Map(GAMES[name])
    game.back_to_turn(9)
    game.edit("move", piece=game.table.state.listed("capital")[0].id, spot=spot)
    assert game.shown()
    game.do("sketch", geography="blank")
    assert game.shown() == set(standing(game.spans())) != set()


def test_every_motif_can_be_drawn_on_any_line():
    press = Press(paper_of("stars"), "test")
    assert set(MOTIFS) == set(get_args(Motif)) - {""}
    for motif, points in product(MOTIFS, ([9 + 9j], [9 + 9j, 9 + 9j], [0j, 90 + 0j, 0j], [0j, 90 + 0j, 60j])):
        x, y, line = written(points)
        for mark in (Wash(id="1", x=x, y=y, line=line), Terrain(id="1", x=x, y=y, line=line, brush="road")):
            drawn = "".join(markup for _layer, markup in press.pieces(replace(mark, motif=motif)))
            assert "nan" not in drawn
