from dataclasses import replace
from random import Random

import pytest

from game.dynasty.automated import rivals
from game.dynasty.view import view
from game.table.random_play import played_out, random_steps
from tests.dynasty.scripted import WIN, Game, real
from tools.bench.rivals import rival_wins


@pytest.mark.parametrize("options", [{}, {"schemes": "sheets"}, {"spare_dice": "keep", "dice": "real"}])
def test_one_person_can_play_and_is_never_asked_to_decide_for_a_rival(options):
    game = Game(5, rivals=[1, 2, 3, 4], **options)
    for _ in random_steps(game.table):
        assert all(ask.seat == 0 for ask in game.table.waiting if ask.kind in rivals.DECISIONS)
        court = game.court
        if court.stage == "flip":
            assert [rivals.counted_dice(court, house) for house in court.still_in] == [
                game.dice[house.seat] for house in court.still_in
            ]
    assert {seat for conflict in game.court.conflicts for seat in conflict.sides} == set(range(5))


def test_a_rival_is_given_no_secret_but_its_own(monkeypatch):
    sights, move = [], rivals.move
    monkeypatch.setattr(rivals, "move", lambda *given: sights.append(given[:2]) or move(*given))
    played_out(Game(rivals=[2]).table)
    assert len(sights) > 20
    assert all(sight.seat == ask.seat == 2 for sight, ask in sights)


def test_a_rivals_bid_owes_nothing_to_the_bid_against_it():
    def rivals_bid(ours):
        game = Game(rivals=[1]).start(first=1)
        foe = game.court.conflict.sides[1]
        game.do("scene").pick("answer").do("flip").do("stakes").do("bid", foe, dice=ours)
        return game.secrets(1).bid

    assert rivals_bid(0) == rivals_bid(7) is not None


def test_the_last_bid_can_be_taken_back_until_the_rivals_have_spoken():
    game = Game(rivals=[2, 3]).start().flip(1).bid()
    assert game.table.can_undo and not game.court.conflict.support
    assert len(game.do("court").court.conflict.support) == 2
    assert not game.table.can_undo


def test_when_no_person_has_bid_the_rivals_take_sides_at_once():
    game = Game(rivals=[2]).start(first=1).flip(3).do("hand-over", 1).do("hand-over", 3).do("stakes")
    assert [given.seat for given in game.court.conflict.support] == [2]
    assert (game.stage, game.asked) == ("support", 0)


def test_a_rival_backs_whoever_threatens_it_less():
    game = real().fight(1, WIN).flip(0).bid().do("hand-over", 3)
    assert [(given.seat, given.to) for given in game.court.conflict.support] == [(3, 1)]


def test_a_rival_keeps_dice_for_later_and_spends_them_all_at_the_last():
    game = real().flip(1).do("stakes")
    sight, ask = game.table.state.seen_by(1), game.ask("bid")
    assert 1 <= int(rivals.move(sight, ask, Random(0)).form["dice"][0]) <= 4
    houses = tuple(replace(house, played=3) for house in sight.court.houses)
    last = replace(sight, court=replace(sight.court, houses=houses))
    assert rivals.move(last, ask, Random(0)).form["dice"] == ["7"]


def test_a_seat_can_be_handed_over_behind_its_curtain_and_taken_back():
    game = real().do("hand-over", 0)
    assert (game.stage, game.court.conflict.sides[0]) == ("scene", 0)
    assert view(game.table, 0).mine.hand == ()
    game.do("take-over", 0, player="Late Lou")
    assert len(view(game.table, 0).mine.hand) == 4
    assert not game.table.can_undo


def test_the_last_person_cannot_hand_their_seat_over():
    assert not [ask for ask in Game(rivals=[1, 2, 3]).start().table.asks if ask.kind == "hand-over"]


@pytest.mark.exhaustive
def test_a_rival_beats_random_players_far_more_often_than_chance():
    assert sum(map(rival_wins, range(24))) / 24 >= 0.4
