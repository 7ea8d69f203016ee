"""Every ending, and playing on."""

import pytest

from tests.empire.playing import quiet_game
from tests.empire.seeing import text_of

ACE = {"AS": "start project 6 then end game"}


def offered(game):
    return game.ask.about if game.ask.kind == "play-on" else None


@pytest.mark.parametrize(("stats", "turns", "ending"), [((11, 5), 10, "golden-age"), ((5, 0), 6, "revolt")])
def test_an_ending_comes_after_enough_turn_ends_in_a_row(stats, turns, ending):
    game = quiet_game(*stats).quiet_turns(turns - 1)
    assert offered(game) is None
    assert offered(game.quiet_turns()) == ending
    assert game.find("conclude") is None
    assert game.answer(choice="conclude").ledger["ending"] == ending
    assert game.answer(legacy="Roads", keeper=1).table.over


def test_ten_and_one_are_neither():
    state = quiet_game(10, 1).quiet_turns().state
    assert (state.golden_age, state.uprising) == (0, 0)


def test_the_count_runs_whichever_stat_qualifies_and_resets_when_neither_does():
    game = quiet_game(0, 5).quiet_turns(2).set(wealth=5, happiness=-1).quiet_turns()
    assert game.state.uprising == 3
    assert game.set(happiness=1).quiet_turns().state.uprising == 0


def test_revolt_comes_before_golden_age_and_both_before_the_deck():
    game = quiet_game(11, 5).skip_to("S", leaving=10).quiet_turns(4).set(happiness=0).quiet_turns(6)
    assert offered(game) == "revolt"
    assert offered(game.answer(choice="play-on")) == "golden-age"
    assert game.answer(choice="play-on").state.ending == "deck"


def test_playing_on_switches_that_ending_off_for_good():
    game = quiet_game(0, 5).quiet_turns(6).answer(choice="play-on").set(wealth=5).quiet_turns()
    game.set(wealth=-20).quiet_turns(6)
    assert (game.state.uprising, game.ask.kind) == (6, "draw")


def test_stat_endings_can_be_turned_off():
    assert quiet_game(11, 0, stat_endings="off").quiet_turns(11).ask.kind == "draw"


def test_ending_the_turn_now_still_checks_the_endings():
    game = quiet_game(0, 5, effects={"JS": "end turn"}).quiet_turns(5).play("JS").answer()
    assert (offered(game), game.ledger["turns"][-1]["actions"]) == ("revolt", [])


def test_the_breakthrough_ends_the_game_with_no_action_and_no_ending_check():
    game = quiet_game(0, 5, effects=ACE).play("AS").finish_turn().until("legacy")
    turns = game.ledger["turns"]
    assert (game.state.ending, len(turns), turns[-1]["actions"]) == ("breakthrough", 6, [])


def late_ace(position, **options):
    """The Ace comes with `position` Spades left, itself included."""
    return quiet_game(effects=ACE, **options).skip_to("S", leaving=position).play("AS").finish_turn()


def test_an_ace_with_five_cards_under_it_finishes_in_time():
    assert late_ace(6).until("legacy", "play-on").state.ending == "breakthrough"


def test_a_later_ace_lets_the_table_choose():
    assert late_ace(5).until("play-on").answer(choice="conclude").state.ending == "deck"
    game = late_ace(2).until("play-on").answer(choice="play-on").until("legacy", "play-on")
    cards = [(turn["card"] is None, turn["option"] is None) for turn in game.ledger["turns"]]
    assert (game.state.ending, cards) == ("breakthrough", [(False, False)] * 2 + [(True, True)] * 4)


def test_late_ace_can_always_play_it_out():
    assert late_ace(1, late_ace="finish").until("legacy", "play-on").state.ending == "breakthrough"


def test_the_table_can_conclude_in_the_middle_of_a_turn():
    ledger = quiet_game().quiet_turns().until("tell").optional("object").optional("conclude").ledger
    assert (ledger["ending"], [turn["happiness"] for turn in ledger["turns"]]) == ("concluded", [6, 5])


@pytest.mark.parametrize("closed", [False, True])
def test_everything_can_still_be_edited_after_the_ending(closed):
    game = quiet_game().quiet_turns().optional("conclude")
    if closed:
        game.answer()
    value, army, project = game.add("value"), game.add("army"), game.add("project")
    game.set(wealth=9).optional("edit-item", piece=value, name="Mercy").optional("remove", piece=army)
    game.optional("edit-project", piece=project, turns=0)
    state = game.state
    assert (state.wealth, state.piece(value).name, state.armies, game.dice()) == (9, "Mercy", (), [0])
    assert (state.ending, state.wants, game.table.over) == ("concluded", (), closed)
    assert "Mercy" in text_of(game, name="lists")
