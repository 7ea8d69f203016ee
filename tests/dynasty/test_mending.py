"""Taking back, corrections and the table's own edits."""

import pytest

from game.table.refusal import Refusal
from tests.dynasty.scripted import DEADLY, WIN, Game, real


def takes_back(game, kind, **answers):
    before = game.table.state
    game.do(kind, **answers).table.undo()
    assert game.table.state == before
    return game.do(kind, **answers)


def is_sealed(game):
    with pytest.raises(Refusal, match="revealed"):
        game.table.undo()
    return game


def test_a_choice_can_be_taken_back_until_it_is_revealed():
    game = Game().open()
    for _ in range(3):
        takes_back(game, "draw", suit="sway")
    is_sealed(game.do("draw", suit="sway")).deal()
    takes_back(game, "plot", scheme=game.choices("scheme")[0], target=1, leaders=0).do("scene")
    takes_back(game, "answer", scheme=game.choices("scheme")[0])
    is_sealed(game.do("flip")).do("stakes")
    takes_back(takes_back(game, "bid", dice=2), "bid", dice=3)
    takes_back(game, "support", to=0)
    is_sealed(game.do("support", to=0, extra=1))
    is_sealed(game.do("roll"))


def test_miscounted_real_dice_can_be_entered_again_but_the_bids_stay_revealed():
    game = real().roll(1, WIN)
    game.table.undo()
    assert (is_sealed(game).stage, game.points) == ("tally", [0] * 4)


def test_a_corrected_score_counts_and_the_ledger_says_so():
    game = real().roll(1, WIN).do("correct-score", 3, points=9).do("outcome").tie_out_the_round()
    assert game.ledger["corrections"] == [{"seat": 3, "was": 0, "points": 9}]
    assert (game.ledger["successor"], game.ledger["scores"][0][3]) == (3, 12)


def test_a_fate_can_be_changed_or_lifted():
    game = real().roll(1, WIN, DEADLY).do("outcome").do("fall", leader=2, fate="died")
    assert game.do("correct-fate", 1, leader=2, fate="fled").court.houses[1].falls[2].fate == "fled"
    assert game.do("correct-fate", 1, leader=2, fate="standing").court.houses[1].standing == (0, 1, 2)
    assert [entry["fate"] for entry in game.ledger["corrections"]] == ["fled", None]


def fell(game, seat, *leaders):
    for leader in leaders:
        game.do("correct-fate", seat, leader=leader, fate="died")
    return game


def test_a_correction_cannot_strand_a_conflict_or_leave_nobody_to_rule():
    with pytest.raises(Refusal, match="Finish this conflict"):
        fell(real().flip(1), 1, 0, 1, 2)
    game = real().roll(1)
    for seat in range(3):
        fell(game, seat, 0, 1, 2)
    with pytest.raises(Refusal, match="someone has to rule"):
        fell(game, 3, 0, 1, 2)
    assert game.do("outcome").ledger["ruler"] == 3


def test_a_dynasty_brought_back_in_round_two_draws_before_it_plays():
    game = fell(real().roll(1, WIN), 3, 0, 1, 2).do("outcome").tie_out_the_round()
    game.speeches()
    game.deal().roll(1).do("correct-fate", 3, leader=0, fate="standing").do("outcome")
    assert (game.stage, game.asked) == ("draw", 3)
    assert len(game.deal().secrets(3).hand) == 4


def test_edits_wait_for_a_public_step():
    game = real()
    assert {ask.kind for ask in game.table.asks} == {"plot", "reword-in-hand", "hand-over"}
    game.plot(1).do("rename", name="New").do("amend", 2, player="Zed", **{"status-0": "Wounded"})
    house = game.court.houses[2]
    assert (game.court.empire.name, house.player, house.dynasty.leaders[0].status) == (
        "New",
        "Zed",
        "Wounded",
    )
    assert house.standing == (0, 1, 2)


def test_new_words_for_a_scheme_stay_secret_until_it_flips_and_leave_it_deadly():
    game = real().plot(1, "strength-2").do("reword-in-hand", 0, scheme="strength-2", title="A Stern Letter")
    assert game.table.state.seen_by(0).scheme("strength-2").title == "A Stern Letter"
    assert "Stern" not in repr((game.table.state.seen_by(1), list(game.table.public())))
    game.do("scene").pick("answer", "sway-1").do("flip")
    scheme = game.table.state.seen_by(None).scheme("strength-2")
    assert (scheme.title, scheme.suit, scheme.deadly) == ("A Stern Letter", "strength", True)
    assert not game.ask("reword").secret
    assert (
        game.do("reword", scheme="sway-1", title="Tea").table.state.seen_by(2).scheme("sway-1").title == "Tea"
    )
