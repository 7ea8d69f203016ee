"""Worldbuilding and seats."""

import pytest

from game.empire.model.events import Added, Inherited, Named
from game.empire.model.pieces import Item
from game.empire.rules import RULES
from game.table.records import Header
from game.table.refusal import Refusal
from game.table.table import Table
from tests.empire.playing import Game, quiet_game


def test_the_ten_steps_come_in_order_and_need_no_typing():
    game, steps = Game(players=2), []
    while not game.state.founded:
        steps.append((game.ask.kind, game.ask.seat))
        game.answer()
    assert steps == [
        ("geography", None), ("terrain", 0), ("terrain", 1), ("capital", None),
        ("roll", None), ("roll", None),
        ("boost", 0), ("boost", 1), ("resource", 0), ("resource", 1), ("value", 0), ("value", 1),
        ("conflicts", None), ("name", None),
    ]  # fmt: skip


def test_the_start_is_two_dice_and_a_point_a_resource_and_a_value_from_each_player():
    game = Game(players=3).until("roll").optional("real-die", face=4).optional("real-die", face=5)
    game.answer(stat="wealth").answer(stat="happiness").answer(stat="happiness").until("conflicts")
    assert game.ledger["start"] is None
    game.answer(name="Drought", more="yes").answer(name="Feud", more="yes").answer().answer(first=2)
    lists = {"resources": 3, "values": 3, "conflicts": 2, "characters": 0, "groups": 0}
    assert game.ledger["start"] == {"wealth": 5, "happiness": 7, "lists": lists}
    assert game.ask.seat == 2


def test_a_real_die_must_show_one_to_six():
    with pytest.raises(Refusal, match="A die shows 1 to 6"):
        Game().until("roll").optional("real-die", face=7)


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
