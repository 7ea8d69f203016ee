"""Correcting bids or support gives the game that entering them rightly would have given."""

import pytest

from game.table.refusal import Refusal
from tests.dynasty.scripted import DEADLY, HARMLESS, Game, real
from tests.dynasty.test_corrections import level
from tests.dynasty.test_mending import is_sealed
from tests.dynasty.test_screens import shown, words
from tests.sagas import written


def pair(name, values):
    return {f"{name}-{side}": value for side, value in enumerate(values)}


def opened_fists(bids, to=1, extra=0, schemes=HARMLESS, **options):
    game = Game(bids="fists", **options).start().flip(1, schemes).do("stakes")
    return game.do("support", 2, to=0).do("support", 3, to=to, extra=extra).do("roll", **pair("bid", bids))


def standing(game):
    houses = [(h.points, h.pile, h.spent, h.falls) for h in game.court.houses]
    return game.stage, houses, game.dice, game.ledger["conflicts"]


@pytest.mark.parametrize("counted", [False, True])
def test_swapped_bids_are_corrected_and_the_true_successes_can_be_entered(counted):
    right = opened_fists((5, 1), dice="real").do("tally", **pair("successes", (4, 1)))
    game = opened_fists((1, 5), dice="real")
    if counted:
        game.do("tally", **pair("successes", (2, 3)))
        with pytest.raises(Refusal, match="2 dice, so the successes cannot be 3"):
            game.do("correct-pools", **pair("bid", (5, 1)))
        game.do("correct-pools", **pair("bid", (5, 1)), **pair("successes", (4, 1)))
    else:
        is_sealed(game.do("correct-pools", **pair("bid", (5, 1)))).do("tally", **pair("successes", (4, 1)))
    assert standing(game) == standing(right) and game.dice == [2, 6, 7, 7]
    assert "The bids or support of scene 1 were put right." in written(game.table)


@pytest.mark.parametrize("seed", "abcd")
def test_the_tablet_keeps_its_dice_so_correcting_to_and_fro_buys_no_new_roll(seed):
    right = opened_fists((6, 0), 0, 2, DEADLY, seed=seed)
    game = opened_fists((0, 6), 1, 3, DEADLY, seed=seed)
    wrong = standing(game)
    is_sealed(game.do("correct-pools", **pair("bid", (6, 0)), **{"to-3": 0, "extra-3": 2}))
    assert standing(game) == standing(right)
    assert standing(game.do("correct-pools", **pair("bid", (0, 6)), **{"to-3": 1, "extra-3": 3})) == wrong


def test_support_for_the_wrong_side_is_moved_before_the_roll_and_keeps_its_reason():
    game = real().flip(1).bid((2, 2)).do("support", 2, to=0, extra=3, why="Old debts")
    game.do("correct-pools", **{"to-2": 1})
    assert [game.court.conflict.open_dice(seat) >= 4 for seat in (0, 1)] == [False, True]
    assert "Old debts" in words(shown(game)) and game.dice[2] == 4
    game.table.undo()
    assert game.court.conflict.support[0].to == 0
    with pytest.raises(Refusal, match="Nothing has been changed"):
        game.do("correct-pools")
    game.do("correct-hidden-dice", 2, dice=5).do("correct-pools", **{"extra-2": 0})
    assert game.dice[2] == 7


def test_nobody_is_made_to_give_dice_that_they_did_not_have():
    game = real().fight(1, bids=(6, 0)).flip(2).bid().do("support", 0, to=1)
    with pytest.raises(Refusal, match="more hidden dice than"):
        game.do("correct-pools", **{"extra-0": 2})


def test_the_last_conflict_stays_open_until_the_next_one_reaches_its_bids():
    game = real().fight(1, bids=(3, 0))
    assert game.ask("correct-pools").about == "0"
    assert game.flip(2).do("correct-pools", **{"bid-0": 1}).dice[0] == 6
    assert all(ask.kind != "correct-pools" for ask in game.bid().table.asks)


def test_a_rivals_bid_and_support_cannot_be_changed():
    game = real(rivals=[1, 2], bids="fists").plot(1).do("scene").do("flip").do("stakes").support()
    game.do("roll", **{"bid-0": 1})
    assert [field.name for field in game.ask("correct-pools").fields] == ["bid-0", "to-3", "extra-3"]


def test_hidden_dice_put_right_by_hand_are_not_corrected_twice():
    game = opened_fists((0, 7), dice="real")
    game.do("correct-hidden-dice", 0, dice=0).do("correct-hidden-dice", 1, dice=7)
    game.do("correct-pools", **pair("bid", (7, 0)))
    assert (game.dice[:2], game.court.conflict.bids) == ([0, 7], (7, 0))


def test_a_showdown_is_called_again_with_the_corrected_dice():
    game = level().do("correct-hidden-dice", 2, dice=3)
    assert [one.dice for one in game.court.showdown] == [8, 8, 4, 8]
    first = game.court.conflict.sides[0]
    assert game.do("correct-pools", **{"bid-0": 1}).court.showdown[first].dice == 1 + game.dice[first]


def test_hidden_dice_are_corrected_behind_their_owners_curtain():
    tester = shown(real().plot(1))
    tester.tap("panel", name="mend")
    assert "Correct hidden dice" in words(tester)
    move = next(a for a in tester.table.asks if (a.kind, a.seat) == ("correct-hidden-dice", 2)).move(dice=4)
    tester.send("move", {**move.form, "ask": [move.ask]})
    assert "that you hold" not in tester.tap("private-panel", name="correct-hidden-dice").page.html
    assert tester.tap("peek", seat=2).page.screen == "curtain"
    tester.tap("lift", seat=2)
    assert "You have 7" in words(tester) and "Correct my hidden dice" in words(tester)
    assert "that you hold" in tester.tap("private-panel", name="correct-hidden-dice").page.html
    assert tester.move(move).page.screen == "private" and "You have 4" in words(tester)
    assert "were counted again." in written(tester.table) and "dice=4" not in repr(
        list(tester.table.public())
    )


def test_a_bid_that_is_waiting_stays_covered():
    game = real().flip(1).bid((3, 0))
    with pytest.raises(Refusal, match="from 3 to 7"):
        game.do("correct-hidden-dice", 0, dice=2)
