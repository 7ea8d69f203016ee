"""Bids that are hidden in the hand, and entered when the hands open."""

import pytest

from game.dynasty.rules import RULES
from game.table.random_play import played_out, seated_table
from tests.dynasty.scripted import HARMLESS, real
from tests.dynasty.test_screens import shown, words


def at_the_roll():
    return real(bids="fists").flip(1, HARMLESS).do("stakes").support()


def test_nothing_is_secret_from_the_flip_to_the_result():
    game = real(bids="fists").flip(1, HARMLESS)
    while game.stage != "outcome":
        [ask, *_] = game.table.waiting
        assert not ask.secret
        game.do(ask.kind, **{f.name: 0 for f in ask.fields if f.name == "to" or f.name[-2:] in ("-0", "-1")})


def test_opened_bids_are_spent_and_one_too_high_counts_as_all():
    game = at_the_roll()
    game.do("roll", **{"bid-0": 5, "bid-1": 2}).do("tally", **{"successes-0": 0, "successes-1": 0}).do(
        "outcome"
    )
    assert game.dice[:2] == [2, 5]
    game.flip(0, HARMLESS).do("stakes").support().do("roll", **{"bid-0": 1, "bid-1": 7})
    assert (game.court.conflict.bids, game.dice[:2]) == ((1, 2), [0, 4])


@pytest.mark.parametrize("dice", ["real", "app"])
def test_a_bid_that_is_cut_says_so(dice):
    game = real(bids="fists").flip(1, HARMLESS).do("correct-hidden-dice", 1, dice=2).do("dice", dice=dice)
    page = words(shown(game.do("stakes").support().do("roll", **{"bid-0": 7, "bid-1": 3})))
    assert page.count("bid more dice") == 1 and "Wrong bids?" in page
    assert "Player 2 bid more dice than they held, so that bid counts as 2." in page
    assert "bid more dice" not in words(shown(game.do("correct-pools", **{"bid-1": 1})))
    assert "counts as 2." in words(shown(game.do("correct-pools", **{"bid-1": 6})))


def test_a_corrected_result_moves_the_points_and_leaves_the_bids_spent():
    def counted(first, second):
        game = at_the_roll().do("roll", **{"bid-0": 5, "bid-1": 2})
        return game.do("tally", **{"successes-0": first, "successes-1": second})

    mended, right = counted(0, 1), counted(1, 0)
    assert mended.points != right.points
    mended.do("correct-result", **{"successes-0": 1, "successes-1": 0})
    assert (mended.points, mended.dice[:2]) == (right.points, [2, 5])


@pytest.mark.parametrize("options", [{"schemes": "sheets"}, {"dice": "real"}, {"rivals": [1, 2, 3]}])
def test_it_plays_to_the_end_with_the_other_options(options):
    assert (
        played_out(seated_table(RULES, 4, "fists", {"bids": "fists", **options})).state.court.ruler
        is not None
    )
