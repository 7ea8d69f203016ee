"""Worldbuilding and seats."""

import pytest

from game.empire.box import BOX
from game.empire.model.events import Added, Awaited, Inherited, Named, Rolled, StatChanged
from game.empire.model.pieces import Item
from game.empire.rules import RULES
from game.table.records import Header
from game.table.refusal import Refusal
from game.table.table import Table
from tests.empire.playing import Game, quiet_game
from tests.tablet import Tester


def test_the_steps_come_in_order_and_need_no_typing():
    game, steps = Game(players=2), []
    while not game.state.founded:
        steps.append((game.ask.kind, game.ask.seat))
        game.answer()
    assert steps == [
        ("geography", None), ("terrain", 0), ("terrain", 1), ("capital", None),
        ("boost", None), ("resource", 0), ("resource", 1), ("value", 0), ("value", 1),
        ("conflicts", None), ("name", None),
    ]  # fmt: skip


def test_the_start_is_two_dice_and_a_point_a_resource_and_a_value_from_each_player():
    game = Game(players=3).rolled(4, 5)
    game.answer(**{"point-0": "wealth", "point-1": "happiness", "point-2": "happiness"}).until("conflicts")
    assert game.ledger["start"] is None
    game.answer(name="Drought", more="yes").answer(name="Feud", more="yes").answer().answer(first=2)
    lists = {"resources": 3, "values": 3, "conflicts": 2, "characters": 0, "groups": 0}
    assert game.ledger["start"] == {"wealth": 5, "happiness": 7, "lists": lists}
    assert game.ask.seat == 2


def test_a_real_die_must_show_one_to_six():
    with pytest.raises(Refusal, match="A die shows 1 to 6"):
        Game().rolled(7, 1)


def test_both_dice_lie_rolled_when_the_points_are_asked_for_and_undo_buys_no_others():
    game = Game(players=3).until("boost")
    rolled = game.stats
    assert rolled == tuple(game.table.chance.die(6, "founding", stat) for stat in ("wealth", "happiness"))
    game.table.undo()
    assert game.stats == (0, 0) and game.answer().stats == rolled


def test_a_real_die_replaces_the_roll_as_often_as_it_is_entered_and_moves_no_point():
    game = Game(players=4).rolled(6, 1).rolled(2, 4)
    assert game.stats == (2, 4) and game.state.real_dice
    assert game.answer().stats == (4, 6) and game.ask.kind == "resource"


@pytest.mark.parametrize("answered", range(5))
def test_a_save_that_stopped_between_the_dice_and_the_last_point_goes_on(answered):
    """Releases 1 and 2 took a step for each die and each point."""
    game = Game(players=3).until("capital")
    steps = [
        [Added(Item(game.state.next_id, "capital", "Sarn"), "founding")],
        [Rolled(6, "wealth", True), StatChanged("wealth", 6, "founding")],
        [Rolled(1, "happiness", True), StatChanged("happiness", 1, "founding")],
        *[[StatChanged("wealth", 1, "founding")]] * 2,
    ]
    for events in steps[: answered + 1]:
        game.table.enact([*events, Awaited(1, ())])
    game.table.tell(moment := game.box.moment, "A thin year")
    tester = Tester()
    tester.open(game.table)
    game.table = tester.table
    while game.ask.kind != "resource":
        assert "data-move" in tester.page.html and not tester.move(game.ask.move()).refusal
        game.table = tester.table
    dice = [game.state.founding_die(stat) for stat in ("wealth", "happiness")]
    assert dice[:answered] == [6, 1][:answered] and sum(game.stats) == sum(dice) + 3
    assert moment in [words.key for entry in BOX.book(game.table).entries() for words in entry.passages]


def test_six_may_sit_only_after_a_game_of_dynasty():
    table = Table(RULES, Header("empire", "test", "seed"))
    with pytest.raises(Refusal, match="1 to 4"):
        table.move(table.waiting[0].move(players=5))
    table.enact(
        [Inherited(players=("Ada", "Bo")), Named("Kesh"), Added(Item(1, "capital", "Sarn"), "founding")]
    )
    assert table.waiting[0].field("name-1").value == "Bo"
    table.move(table.waiting[0].move(players=6))
    assert len(table.state.seats) == 6
    assert "capital" not in [want.kind for want in table.state.wants]


def seats_of(game, turns):
    return [turn["seat"] for turn in game.quiet_turns(turns).ledger["turns"][-turns:]]


def test_seats_go_clockwise():
    assert seats_of(quiet_game(players=3), 5) == [0, 1, 2, 0, 1]


def test_a_player_joins_between_turns_where_they_choose():
    game = quiet_game(players=3).quiet_turns(1).optional("join", name="Di", after=0)
    assert seats_of(game, 5) == [3, 1, 2, 0, 3]
    assert game.find("join") is None


def test_the_turn_passes_over_a_player_who_leaves():
    game = quiet_game(players=3).quiet_turns(1).optional("leave", seat=1)
    assert seats_of(game, 3) == [2, 0, 2]
    assert game.optional("leave", seat=2).find("leave") is None


def test_nobody_comes_or_goes_within_a_turn():
    game = quiet_game().answer()
    assert (game.find("join"), game.find("leave")) == (None, None)
