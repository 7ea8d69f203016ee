"""Eras, upkeep, objections, old age and the table's edits."""

import pytest

from game.table.refusal import Refusal
from tests.empire.playing import Game, quiet_game


def changes(game, cause=None):
    found = game.ledger["turns"][-1]["changes"]
    return [
        (c["stat"], c["by"], c["cause"])
        for c in found
        if c["cause"] == cause or (not cause and c["cause"] != "edit")
    ]


@pytest.mark.parametrize(
    ("card", "effect"),
    [
        ("2H", [("happiness", 1)]),
        ("2C", [("wealth", -1), ("happiness", -1)]),
        ("2D", [("happiness", 2)]),
        ("2S", [("wealth", -2), ("happiness", -2)]),
    ],
)
def test_the_first_card_of_a_suit_begins_an_era(card, effect):
    game = Game().founded().skip_to(card[-1], within_era=False).draw(card).answer(stat="happiness")
    assert game.ask.kind == "prompt"
    assert [change[:2] for change in changes(game.finish_turn(), "era")] == effect
    assert game.draw(f"3{card[-1]}").ask.kind == "prompt"


def test_the_ledgers_worked_turn():
    game = Game(players=3).founded(5, 7).skip_to("C", within_era=False)
    game.draw("9C").answer().answer(side="a").answer().answer(stat="wealth")
    game.answer(action="project").answer(turns=3).finish_turn()
    assert changes(game) == [
        ("wealth", -1, "era"), ("happiness", -1, "era"), ("wealth", 3, "upkeep"), ("happiness", 2, "upkeep"),
        ("wealth", -1, "card"),
    ]  # fmt: skip
    [turn] = game.ledger["turns"]
    assert turn["upkeep"] == {"conflicts": 1, "values": 3, "resources": 3, "armies": 0}
    assert (turn["card"], turn["option"], turn["actions"]) == ("9C", "a", ["project"])
    assert (turn["wealth"], turn["happiness"], [p["left"] for p in turn["projects"]]) == (6, 8, [3])


def test_upkeep_counts_extracted_resources_and_own_armies_in_play():
    game = quiet_game()
    game.add("untapped")
    game.add("army")
    game.add("army", owner="hostile")
    away = game.add("army", strength=1)
    game.until("act").answer(action="bolster").answer(plan=f"{away}+5").finish_turn()
    game.skip_to("C", within_era=False).quiet_turns()
    assert game.ledger["turns"][-1]["upkeep"] == {"conflicts": 1, "values": 2, "resources": 2, "armies": 1}
    assert changes(game, "upkeep") == [("wealth", 1, "upkeep"), ("happiness", 1, "upkeep")]


def test_the_first_upkeep_can_be_turned_off():
    game = Game(first_upkeep="off").founded().draw("2H").finish_turn()
    assert (game.ledger["turns"][0]["upkeep"], changes(game)) == (None, [("wealth", 1, "era")])
    assert game.skip_to("C", within_era=False).draw("2C").finish_turn().ledger["turns"][1]["upkeep"]


def test_stats_have_no_limits():
    assert Game().founded(-3, 40).play("KS").stats == (-4, 41)


def test_an_objection_is_paid_after_the_effects_it_objects_to():
    game = Game().founded(5, 6).skip_to("S").draw("KS").answer().optional("object")
    assert game.stats == (5, 6)
    game.finish_turn()
    assert changes(game) == [("happiness", 1, "card"), ("wealth", -1, "card"), ("happiness", -1, "objection")]


def test_each_decision_can_be_objected_to_once():
    game = Game().founded().play("3H").answer(side=1).answer().until("event")
    for decision in "012":
        assert game.optional("object", decision).find("object", decision) is None
    assert game.find("object") is None
    assert changes(game.finish_turn()) == [("happiness", -1, "objection")] * 3


def test_an_objection_to_the_action_counts_before_the_endings_are_checked():
    game = quiet_game(5, 1).until("event").optional("object", "1").answer()
    assert game.state.uprising == 1


def test_changing_ones_mind_about_the_action_leaves_no_trace():
    game = quiet_game().until("act").answer(action="army").optional("rethink").finish_turn()
    assert game.ledger["turns"][0]["actions"] == ["event"]


@pytest.mark.parametrize(("fate", "left"), [("live", ["Ysolde"]), ("retire", []), ("heir", ["Wren"])])
def test_old_age_is_offered_once_after_ten_turns(fate, left):
    game = quiet_game()
    game.add("character", name="Ysolde")
    game.until("heir")
    assert game.state.turns == 10
    game.answer(fate=fate, name="Wren").finish_turn()
    assert [one.name for one in game.state.listed("character")] == left
    assert game.until("heir", "act").ask.kind == "act"


def test_the_table_can_edit_anything_and_the_ledger_says_so():
    game = quiet_game().quiet_turns().set(wealth=9).optional("rename", name="Kesh")
    value, project, army = game.state.listed("value")[0].id, game.add("project"), game.add("army")
    game.optional("edit-item", piece=value, name="Mercy").optional("edit-project", piece=project, turns=6)
    game.optional("edit-army", piece=army, strength=5, owner="hostile").quiet_turns()
    turn = game.ledger["turns"][1]
    assert turn["changes"] == [{"stat": "wealth", "by": 4, "cause": "edit"}]
    assert turn["projects"] == [{"id": project, "left": 5}]
    assert turn["armies"] == [{"id": army, "own": False, "strength": 5}]
    assert (game.state.name, game.state.piece(value).name) == ("Kesh", "Mercy")


def test_an_edit_that_removes_what_a_card_wants_lets_play_go_on():
    game = Game().founded()
    character = game.add("character")
    assert game.play("10D", "b").optional("remove", piece=character).ask.kind == "act"
    with pytest.raises(Refusal, match="no longer on the table"):
        game.optional("remove", piece=character)


def test_losing_the_army_one_meant_to_bolster_gives_the_action_back():
    game = quiet_game()
    army = game.add("army")
    assert game.until("act").answer(action="bolster").optional("remove", piece=army).ask.kind == "act"


def test_undo_brings_back_the_same_cards_and_rolls():
    game = Game().founded().skip_to("C")
    start = len(game.table.states)

    def play():
        return game.draw("8C").answer().answer().answer().finish_turn().quiet_turns(2).state

    first = play()
    while len(game.table.states) > start:
        game.table.undo()
    game.set(wealth=2)
    again = play()
    assert (again.drawn, again.armies) == (first.drawn, first.armies)


def test_a_player_cannot_join_under_anothers_name():
    with pytest.raises(Refusal, match="Another player is already called"):
        quiet_game(players=3).quiet_turns().optional("join", name="ada", after=0)
