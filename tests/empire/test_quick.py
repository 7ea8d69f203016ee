"""A quick game's length and its ready-made world, against the rules' figures."""

import pytest

from game.empire.box import BOX
from game.empire.rules import RULES
from game.table.random_play import played_out, seated_table
from game.table.refusal import Refusal
from tests.empire.playing import Game, quiet_game
from tests.empire.seeing import screen_of, text_of


@pytest.mark.sampled(2)
@pytest.mark.parametrize("new_projects", ["count", "wait"])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_ace_comes_last_and_everyone_has_one_more_turn(players, new_projects):
    for seed in range(4):
        options = {"length": "quick", "founding": "quick", "new_projects": new_projects}
        ledger = BOX.ledger(played_out(seated_table(RULES, players, f"quick/{players}/{seed}", options)))
        cards = [turn["card"] for turn in ledger["turns"]]
        assert cards[-players - 1 :] == ["AS", *[None] * players]
        assert sorted(turn["seat"] for turn in ledger["turns"][-players:]) == list(range(players))
        assert len(cards) == 12 + players - 2 * ("KD" in cards)
        assert [card[-1] for card in cards[:7]] == list("HHHCCCD")
        assert ledger["ending"] == "breakthrough"


def test_a_real_ace_is_refused_until_it_is_the_last_card():
    game = Game(length="quick").founded().skip_to("S")
    with pytest.raises(Refusal, match="for last"):
        game.draw("AS")
    assert game.skip_to("S", leaving=1).draw("AS").state.prompts["a"].effects[0].turns == 2


@pytest.mark.sampled(1)
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_dealt_start_is_one_that_the_book_could_give(players):
    for seed in range(20):
        game = Game(players, f"dealt/{seed}", founding="quick").answer()
        start = game.ledger["start"]
        dealt = {"resources": players, "values": players, "conflicts": 1, "characters": 0, "groups": 0}
        assert start["lists"] == dealt
        rolls = [event.face for event in game.table.play.steps[0].events if hasattr(event, "face")]
        assert start["wealth"] + start["happiness"] == sum(rolls) + players
        assert start["wealth"] >= rolls[0] and start["happiness"] >= rolls[1]
        names = [game.state.name, *(item.name for item in game.state.items)]
        assert all(names) and len(set(names[1:])) == 2 * players + 2
        assert game.state.sketch and game.state.listed("capital")[0].spot and game.ask.kind == "draw"


def test_rise_and_fall_shows_the_stats_that_play_starts_with():
    game = Game(founding="quick", balance="arc")
    shown = game.stats
    assert all(6 <= stat <= 9 for stat in shown) and game.answer().stats == shown


def test_the_table_may_replace_what_was_dealt():
    game = Game(founding="quick")
    value, kept = game.state.listed("value")
    land = next(o.value for o in game.find("resketch").field("land").options if o.value != game.state.sketch)
    game.optional("resketch", land=land).answer(name="Veyra", first=1, **{f"value-{value.id}": "Mercy"})
    assert (game.state.name, game.state.sketch, game.state.seat) == ("Veyra", land, 1)
    assert [item.name for item in game.state.listed("value")] == ["Mercy", kept.name]


def test_the_screen_faces_whoever_its_banner_names():
    game = quiet_game().until("act").answer(action="discovery").until("end")
    assert "Bo is next" in text_of(game) and screen_of(game).speaker == "Bo"
