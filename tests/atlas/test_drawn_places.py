"""Places that the players draw by hand, through the app's own taps."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.atlas.model.centreline import INK_GRAIN, written
from game.atlas.model.map_state import marks_of
from game.atlas.model.marks import Ink, Label, Stamp, Stroke
from game.atlas.model.sites import Caption
from game.cli.files import saved_tables
from game.empire.box import BOX
from game.empire.model.events import Changed
from game.table.spot import Spot
from tests.atlas.tables import loop
from tests.empire.playing import Game, deck_with, quiet_game
from tests.tablet import Tester

TESTS = Path(__file__).parent.parent


class Tablet:
    """A game that is open in the app."""

    def __init__(self, game):
        self.game, self.tester = game, Tester()
        self.tester.open(game.table)
        game.table = self.tester.table

    def tap(self, action, /, **fields):
        self.tester.tap("redraw")
        reply = self.tester.tap(action, **fields)
        assert not reply.refusal, reply.refusal
        return reply.map

    def reload(self):
        slot, self.tester = self.tester.open_game.slot, Tester(self.tester.device)
        self.tester.tap("open", slot=slot)
        self.game.table = self.tester.table

    def shown(self, kind=object, about=None):
        self.tester.tap("redraw")
        marks = self.tester.open_game.map_editor.shown.marks()
        return [m for m in marks if isinstance(m, kind) and m.about != "sketch" and about in (None, m.about)]

    def where(self, kind=Ink, about=None):
        return [complex(mark.x, mark.y) for mark in self.shown(kind, about)]

    def stroke(self, points, **fields):
        x, y, line = written(points, INK_GRAIN)
        return self.tap("map-draw", kind="ink", x=x, y=y, line=line, **fields)["made"]

    def house(self, at, **fields):
        """Walls and a roof."""
        return self.stroke(loop(at, 40), **fields), self.stroke(
            [at - 50 - 40j, at - 90j, at + 50 - 40j], **fields
        )

    def found(self, name, spot=None):
        self.tester.tap("redraw")
        offered = re.search(r'name="spot" value="([\d,]+)"', self.tester.page.html)[1]
        self.game.answer(name=name, spot=spot or offered)
        return self.game.state.items[-1]

    def spot(self, item):
        return self.game.state.piece(item.id).spot


@pytest.fixture
def tablet():
    """At the founding of the capital."""
    return Tablet(Game().until("capital"))


def test_a_capital_that_is_founded_again_has_its_drawing_where_it_was(tablet):
    capital = tablet.found("Hihgkeep", "400,500")
    tablet.house(400 + 500j, offer=capital.key)
    drawn = tablet.where()
    tablet.tap("undo")
    assert (tablet.where(), tablet.where(Ink, "")) == (drawn, drawn)
    tablet.game.add("conflict", name="It takes the capital's id")
    tablet.reload()
    capital = tablet.found("Highkeep")
    assert (tablet.where(Ink, capital.key), capital.spot) == (drawn, Spot(400, 500))
    assert not tablet.shown(Stamp, capital.key)
    assert [caption.name for caption in tablet.shown(Caption, capital.key)] == ["Highkeep"]


def test_undoing_three_steps_keeps_every_player_s_feature():
    tablet = Tablet(Game(3).until("terrain"))
    for n, name in enumerate(["Hils", "River", "Lake"]):
        tablet.stroke(loop(300 + 400 * n + 300j, 60))
        tablet.game.answer(name=name)
    drawn = tablet.where()
    for _ in range(3):
        tablet.tap("undo")
        assert sorted(tablet.where(), key=abs) == drawn
    for name in ["Hills", "River", "Lake"]:
        tablet.game.answer(name=name)
    assert [tablet.where(Ink, item.key) for item in tablet.game.state.items] == [[at] for at in drawn]


def test_another_place_with_the_same_id_does_not_take_a_drawing():
    tablet = Tablet(quiet_game())
    key = f"entry-{tablet.game.add('city', name='Ford')}"
    tablet.house(tablet.where(Stamp, key)[0], offer=key)
    tablet.tap("undo")
    assert key == f"entry-{tablet.game.add('landmark', name='Tor')}"
    tablet.stroke(loop(100 + 100j, 20), offer="entry-999")
    assert (len(tablet.shown(Ink, key)), len(tablet.shown(Ink)), len(tablet.shown(Stamp, key))) == (0, 3, 1)


def test_the_land_that_stands_in_outlasts_an_undo_past_what_was_drawn_on_it(tablet):
    tablet.house(400 + 500j, offer=tablet.found("Ur", "400,500").key)
    land = tablet.tester.open_game.map_editor.shown.backdrop
    tablet.tap("undo")
    tablet.tap("undo")
    tablet.game.answer(name="Hills")
    tablet.tap("redraw")
    assert tablet.tester.open_game.map_editor.shown.backdrop == land != ()


def test_removing_a_stroke_removes_only_that_stroke_and_removing_a_place_says_so(tablet):
    capital = tablet.found("Ur", "400,500")
    for stroke, left in zip(tablet.house(400 + 500j), (1, 0), strict=True):
        assert not tablet.tap("map-remove", id=stroke)["placeRemoved"]
        assert (len(tablet.shown(Ink)), tablet.game.state.piece(capital.id)) == (left, capital)
    [caption], [stamp] = tablet.shown(Caption, capital.key), tablet.shown(Stamp, capital.key)
    assert "keeps its name" in str(tablet.tester.tap("map-remove", id=caption.id).refusal)
    assert tablet.tap("map-remove", id=stamp.id)["placeRemoved"]
    assert tablet.game.state.piece(capital.id) is None


def test_dragging_the_roof_moves_the_whole_and_redo_lasts_through_a_reload(tablet):
    capital = tablet.found("Ur", "400,500")
    _, roof = tablet.house(400 + 500j)
    before = tablet.where()
    tablet.tap("map-adjust", id=roof, x=350 + 300, y=460 + 100)
    after = tablet.where()
    assert (after, tablet.spot(capital)) == ([at + 300 + 100j for at in before], Spot(700, 600))
    tablet.stroke(loop(1200 + 200j, 20))
    for action in ["map-undo"] * 3 + ["map-redo"] * 2:
        tablet.tap(action)
        tablet.reload()
    assert tablet.where() == after


def test_a_drawing_on_the_spot_is_the_place_with_no_other_tap(tablet):
    capital = tablet.found("Ur", "400,500")
    road = tablet.stroke([100 + 500j, 900 + 500j])
    far = tablet.stroke(loop(700 + 900j, 30))
    house = tablet.house(400 + 500j)
    assert [mark.id for mark in tablet.shown(Ink, capital.key)] == list(house)
    assert {road, far} < {mark.id for mark in tablet.shown(Ink)}
    assert (tablet.shown(Stamp, capital.key), tablet.spot(capital)) == ([], Spot(400, 500))


def test_an_old_offer_is_answered_on_the_spot_only_while_it_is_shown():
    game = quiet_game()
    key = f"entry-{game.add('city', name='Ford')}"
    tablet = Tablet(game.quiet_turns(3))
    [at] = tablet.where(Stamp, key)
    tablet.stroke(loop(at, 20))
    assert tablet.shown(Stamp, key)
    tablet.stroke(loop(at, 30), asked=key)
    assert (len(tablet.shown(Ink, key)), tablet.shown(Stamp, key)) == (1, [])


def test_a_place_that_is_founded_on_a_fresh_drawing_takes_it(tablet):
    house, _ = tablet.house(400 + 500j), tablet.stroke(loop(1200 + 200j, 20))
    capital = tablet.found("Ur", "410,490")
    assert [mark.id for mark in tablet.shown(Ink, capital.key)] == list(house)
    before = tablet.where(Ink, capital.key)
    tablet.tap("undo")
    capital = tablet.found("Uruk")
    tablet.tap("map-remove", id=house[0])
    tablet.game.optional("move", piece=capital.id, spot="510,490")
    assert (tablet.where(Ink, capital.key), tablet.where(Ink, "")) == ([before[1] + 100], [1220 + 200j])


def test_one_undo_takes_back_a_first_stroke_far_away_and_the_move_that_it_made(tablet):
    capital = tablet.found("Ur", "400,500")
    tablet.stroke(loop(1200 + 900j, 40), offer=capital.key)
    for action, strokes, spot in [("map-undo", 0, Spot(400, 500)), ("map-redo", 1, Spot(1200, 900))] * 2:
        tablet.reload()
        tablet.tap(action)
        assert (len(tablet.shown(Ink)), tablet.spot(capital)) == (strokes, spot)


def test_a_first_stroke_far_away_and_its_move_are_undone_together_after_play_has_gone_on(tablet):
    capital = tablet.found("Ur", "400,500")
    tablet.stroke([100 + 100j, 160 + 120j])
    tablet.stroke(loop(1200 + 900j, 40), offer=capital.key)
    tablet.tester.move(tablet.game.table.waiting[0].at_random(Random(0)))
    waiting, near, far = tablet.game.table.waiting[0].kind, Spot(400, 500), Spot(1200, 900)
    for action, strokes, spot in [
        ("undo", 1, near),
        ("undo", 0, near),
        ("redo", 1, near),
        ("redo", 2, far),
    ] * 2:
        tablet.reload()
        tablet.tap(f"map-{action}")
        assert (len(tablet.shown(Ink)), tablet.spot(capital)) == (strokes, spot)
        assert tablet.game.table.waiting[0].kind == waiting


@pytest.mark.parametrize("written_first", [False, True])
def test_a_label_with_a_place_s_name_moves_and_is_renamed_with_it(tablet, written_first):
    capital = None if written_first else tablet.found("The Ford", "400,500")
    label = tablet.tap("map-draw", kind="label", name="FORD", x=400, y=620)["made"]
    capital = capital or tablet.found("The Ford", "400,500")

    def labels():
        return [(m.name, m.x, m.y) for m in tablet.shown(Label, capital.key)]

    tablet.game.optional("move", piece=capital.id, spot="900,300")
    assert labels() == [("FORD", 900, 420)]
    tablet.game.optional("edit-item", piece=capital.id, name="Wick")
    tablet.tap("map-adjust", id=label, x=950, y=420)
    assert (labels(), tablet.spot(capital)) == ([("Wick", 950, 420)], Spot(900, 300))
    tablet.tap("map-adjust", id=label, name="Holt")
    tablet.game.optional("move", piece=capital.id, spot="400,300")
    assert (labels(), tablet.game.state.piece(capital.id).name) == ([("Holt", 450, 420)], "Holt")


def test_a_label_that_an_earlier_release_left_behind_stays_until_the_next_move(tablet):
    capital = tablet.found("Ford", "400,500")
    tablet.game.table.draw(Label(id=str(tablet.game.table.next_number), x=400, y=620, name="Ford"))
    tablet.game.table.enact([Changed(replace(capital, spot=Spot(900, 300)), "edit")])
    assert tablet.where(Label, capital.key) == [400 + 620j]
    tablet.game.optional("move", piece=capital.id, spot="1000,300")
    assert tablet.where(Label, capital.key) == [500 + 620j]


@pytest.fixture
def mined():
    """Just after a project has extracted a resource."""
    game = quiet_game()
    resource = game.add("untapped", name="Tin")
    game.answer().until("act").optional("extract", extracts=resource, turns=1).until("outcome").answer()
    return Tablet(game), game.state.piece(resource), game.state.listed("extraction")[0]


def test_stamping_the_works_moves_nothing_and_they_follow_their_resource(mined):
    tablet, resource, works = mined
    offers = tablet.tester.tap("map-resend").map["table"]["offers"]
    [(x, y)], state = (offer["spot"] for offer in offers if offer["about"] == works.key), tablet.game.state
    tablet.tap("map-draw", kind="stamp", stamp="fort", x=x, y=y, offer=works.key)
    assert tablet.game.state is state
    [stamp] = tablet.shown(Stamp, resource.key)
    tablet.tap("map-adjust", id=stamp.id, x=stamp.x - 100, y=stamp.y + 50)
    assert tablet.where(Stamp, works.key) == [complex(x - 100, y + 50)]
    tablet.tap("map-undo")
    assert tablet.where(Stamp, works.key) == [complex(x, y)]


def test_a_place_that_nobody_drew_stays_put_whatever_happens_near_it():
    game = Game(3).until("resource").answer(name="Tin").answer(name="Salt").answer(name="Wool").until("draw")
    tablet, (tin, salt, wool) = Tablet(game), game.state.listed("resource")
    [at] = tablet.where(Stamp, wool.key)
    game.optional("move", piece=game.state.listed("capital")[0].id, spot=f"{at.real:.0f},{at.imag:.0f}")
    game.optional("remove", piece=tin.id).optional("move", piece=salt.id, spot="100,100")
    tablet.tap("map-draw", kind="stamp", stamp="fort", x=round(at.real) + 60, y=round(at.imag))
    assert tablet.where(Stamp, wool.key) == [at]
    tablet.tap("panel", name="place", key=wool.key)
    spot = re.search(r'<input type="hidden" name="spot" value="([\d,]+)">', tablet.tester.page.html)[1]
    game.optional("edit-item", piece=wool.id, state="untapped", spot=spot)
    assert tablet.where(Stamp, wool.key) == [at]


def test_a_card_that_takes_a_resource_leaves_its_drawing_as_loose_ink():
    game = Game(deck=deck_with({"2H": "remove resource"}, rest="")).until("resource").answer(name="Tin")
    tablet, [tin] = Tablet(game.until("draw")), game.state.listed("resource")[:1]
    tablet.house(tablet.where(Stamp, tin.key)[0], offer=tin.key)
    drawn = tablet.where(Ink, tin.key)
    game.play("2H").answer(piece=tin.id)
    assert game.state.piece(tin.id) is None
    assert (
        tablet.where(Ink, "")
        == drawn
        == [complex(m.x, m.y) for m in BOX.book(game.table).marks if not m.about and isinstance(m, Ink)]
    )


def test_a_released_save_shows_every_stroke_where_it_was_made():
    [table] = saved_tables(TESTS / "saves/2/empire-drawn-finished.json")
    stored = {(mark.id, mark.x, mark.y) for mark in marks_of(table) if isinstance(mark, Stroke)}
    assert stored and stored <= {(mark.id, mark.x, mark.y) for mark in BOX.book(table).marks}


def test_a_map_from_release_1_keeps_its_bare_paper():
    [table] = saved_tables(TESTS / "saves/1/empire-half.json")
    assert BOX.map(BOX.view(table, None)).backdrop is None
