"""The order of the deck, the figures it must give, real cards and the shorter games."""

from dataclasses import replace

import pytest

from game.empire.model.options import Options
from game.empire.model.state import State
from game.empire.oracle.cards import CARD_IDS
from game.empire.oracle.deck import built_in_deck
from game.empire.rules import oracle
from game.table.chance import Chance
from game.table.refusal import Refusal
from tests.empire.playing import Game, quiet_game

KING = {"KD": "discard 2"}


def dealt(seed, length="full"):
    """The Diamonds and Spades that come up, in order."""
    state = State(built_in_deck(), options=Options(length=length), discarded=("H", "C") * 13)
    while suit := state.top_suit:
        card = oracle.top_card(state, suit, Chance(str(seed)))
        state = replace(state, drawn=(*state.drawn, card))
        if card == "KD":
            state = replace(state, discarded=state.discarded + oracle.discards(state, 2))
    return state.drawn


def test_a_game_that_reaches_the_end_of_the_deck_has_fifty_turns_suit_by_suit():
    game = quiet_game(effects=KING, stat_endings="off").until("legacy")
    cards = [turn["card"] for turn in game.ledger["turns"]]
    assert (game.state.ending, len(cards), len(set(cards))) == ("deck", 50, 50)
    assert cards == sorted(cards, key=lambda card: "HCDS".index(card[-1]))


@pytest.mark.exhaustive
def test_how_often_the_king_takes_spades_and_the_ace_comes_late():
    deals = [dealt(seed) for seed in range(1200)]

    def share(test):
        return sum(map(test, deals)) / len(deals)

    # Each allows three standard errors.
    assert share(lambda deal: sum(card[-1] == "S" for card in deal) < 13) == pytest.approx(2 / 13, abs=0.031)
    assert share(lambda deal: "AS" not in deal) == pytest.approx(3 / 169, abs=0.011)
    assert share(lambda deal: "AS" in deal[-5:]) == pytest.approx(5 / 13, abs=0.042)


def test_discarded_spades_do_not_begin_the_era():
    game = Game().founded().skip_to("D", leaving=1).play("KD").finish_turn()
    assert (game.state.era, game.state.cards_left("S")) == ("D", 11)
    assert game.answer().ask.kind == "era"


@pytest.mark.parametrize(("length", "cards"), [("short", 7), ("brief", 4)])
def test_a_shorter_deck_always_reaches_the_ace_even_past_the_king(length, cards):
    deals = [dealt(seed, length) for seed in range(200)]
    assert all("AS" in deal and len(deal) == 2 * cards - 2 * ("KD" in deal) for deal in deals)
    assert any(sum(card[-1] == "S" for card in deal) == cards - 2 for deal in deals)
    assert {card for deal in deals for card in deal} == set(CARD_IDS[26:])


def test_a_shorter_game_plays_the_ace_out_without_asking():
    game = Game(length="brief").founded().skip_to("S", leaving=1)
    with pytest.raises(Refusal, match="always holds the Ace of Spades"):
        game.draw("2S")
    assert game.answer().until("legacy", "play-on").state.ending == "breakthrough"


@pytest.mark.parametrize("length", ["short", "brief"])
def test_neither_golden_age_nor_revolt_cuts_a_shorter_game_short(length):
    game = Game(length=length).founded(90, -90).until("legacy", "play-on")
    assert (game.state.ending, game.state.golden_age >= 10, game.state.uprising >= 6) == (
        "breakthrough",
        True,
        True,
    )


def test_an_impossible_real_card_is_refused_with_the_reason():
    game = quiet_game().draw("7H").finish_turn()
    with pytest.raises(Refusal, match="7 of Hearts has already been drawn"):
        game.draw("7H")
    with pytest.raises(Refusal, match="Hearts are on top, with 12 cards to go"):
        game.draw("2C")


def test_real_cards_and_the_apps_can_be_mixed():
    game = quiet_game().quiet_turns(3)
    game.draw(next(card for card in CARD_IDS if card not in game.state.drawn)).finish_turn().quiet_turns(9)
    assert sorted(game.state.drawn) == sorted(CARD_IDS[:13])
