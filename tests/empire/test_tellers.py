"""Whom a recording is credited to, and the turn that an unsent form belongs to."""

from game.empire.box import BOX
from game.empire.rules import RULES
from tests.empire.playing import Game, quiet_game


def teller(game, moment):
    return RULES.teller(game.table.states, moment)


def test_each_box_is_told_by_whoever_was_asked_however_long_ago():
    game, asked = Game(3, length="brief"), {}
    while not game.table.over:
        asked[game.box.moment] = "" if game.ask.seat is None else game.state.names[game.ask.seat]
        assert teller(game, game.box.moment) == asked[game.box.moment]
        game.answer()
    assert {moment: teller(game, moment) for moment in asked} == asked
    assert set(asked.values()) == {"", "Ada", "Bo", "Cy"}


def test_an_outcome_is_its_starters_and_the_headline_of_that_turn_is_not():
    game = quiet_game().until("act").answer(action="project").answer(turns=1).until("outcome")
    entry = list(BOX.book(game.table).entries())[-1]
    outcome = game.box.moment
    game.finish_turn().quiet_turns()
    assert [teller(game, key) for key in (outcome, entry.headline.key, entry.margin.key)] == [
        "Ada",
        "Bo",
        "Bo",
    ]


def test_a_description_is_by_whoever_brought_the_thing_in():
    game = quiet_game().quiet_turns()
    game.add("character", name="Maud")
    keys = {subject.name: subject.description.key for subject in BOX.book(game.quiet_turns().table).subjects}
    assert (teller(game, keys["Maud"]), teller(game, keys["The capital"])) == ("Bo", "")


def test_a_solo_player_tells_what_would_be_the_whole_tables():
    assert [teller(Game(players), "founding/headline") for players in (1, 2)] == ["Ada", ""]


def test_a_player_who_has_left_can_still_be_credited():
    assert RULES.tellers(quiet_game().optional("leave", seat=1).state) == ("Ada", "Bo")


def test_a_forms_moment_is_its_turn_whichever_prompt_is_picked():
    game = Game().founded().skip_to("H").draw("6H")
    assert RULES.moment(game.state) == RULES.moment(game.answer(side="b").state) == "turn-1/6H"
