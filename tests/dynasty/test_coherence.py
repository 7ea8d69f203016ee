"""A damaged step is caught when the save is opened, and not some moves later."""

import json

import pytest

from game.app.saves.soundness import checked
from game.table.loading import Damaged
from tests.dynasty.scripted import Game, real


def drawing():
    game = Game().open()
    for _ in range(4):
        game.do("draw", suit="sway")
    return game


def bidding():
    return real().flip(1).do("stakes").do("bid", dice=2)


def swearing():
    return real().fight(1, (1, 0)).tie_out_the_round().do("proclaim")


@pytest.mark.parametrize(
    ("game", "damage"),
    [
        pytest.param(drawing, lambda step: step[-1]["wants"].pop(), id="nothing follows the draws"),
        pytest.param(drawing, lambda step: step[-1]["wants"].pop(2), id="a seat never draws"),
        pytest.param(drawing, lambda step: step[1].update(schemes=["sway-1"]), id="a short hand"),
        pytest.param(bidding, lambda step: step[0].update(dice=8), id="a bid of dice not held"),
        pytest.param(bidding, lambda step: step[-1]["wants"][1].update(seat=0), id="a side backs itself"),
        pytest.param(bidding, lambda step: step[-1]["wants"][1].update(seat=3), id="support given twice"),
        pytest.param(swearing, lambda step: step[-1]["wants"][-1].update(kind="epilogue"), id="an early end"),
        pytest.param(lambda: real().flip(1), list.pop, id="a step that calls for no other"),
    ],
)
def test_a_save_that_could_not_be_played_on_is_refused(game, damage):
    *earlier, last = game().table.lines
    assert not checked([*earlier, last]).over
    record = json.loads(last)
    damage(record["play"])
    with pytest.raises(Damaged):
        checked([*earlier, json.dumps(record)])
