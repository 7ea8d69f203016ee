import pytest

from game.table.refusal import Refusal
from tests.dynasty.scripted import DEADLY, LOSE, TIE, WIN, Game, real


def one_left_short(**options):
    """Seats 0, 1 and 2 use up their conflicts, and seat 3 gets only one."""
    game = real(**options)
    for target in (1, 2, 0, 0, 2):
        game.fight(target)
    return game


def led_by_seat_one(**options):
    return real(**options).fight(1, LOSE, bids=(2, 0)).tie_out_the_round()


def test_hands_are_drawn_clockwise_and_seen_only_once_the_mix_is_picked():
    game, order = Game().open(first=2), []
    while game.stage == "draw":
        order.append(game.asked)
        for suit in ("sway", "subterfuge", "sway", "sway"):
            assert game.secrets(order[-1]).hand == ()
            game.do("draw", suit=suit)
        game.do("hand")
    hands = [game.secrets(seat).hand for seat in range(4)]
    assert order == [2, 3, 0, 1]
    assert all([scheme.split("-")[0] for scheme in hand] == ["sway"] * 3 + ["subterfuge"] for hand in hands)
    assert len({scheme for hand in hands for scheme in hand}) == 16
    assert game.dice == [7] * 4
    assert game.do("begin").asked == 2


def test_a_deck_that_has_run_out_cannot_be_picked():
    game = Game(5).open().do("draw", suit="strength")
    for _ in range(16):
        if game.stage == "hand":
            game.do("hand")
        game.do("draw", suit="sway")
    assert game.choices("suit") == ["strength", "subterfuge"]
    with pytest.raises(Refusal):
        game.do("draw", suit="sway")


def test_the_active_seat_and_the_targets_skip_whoever_has_played_three():
    game = real().fight(1).fight(2).fight(1)
    assert (game.asked, game.choices("target")) == (3, ["0", "2"])
    game.fight(0).fight(3)
    assert (game.asked, game.choices("target")) == (2, ["3"])
    assert game.fight(3).stage != "plot"
    assert [len(game.secrets(seat).hand) for seat in range(4)] == [1] * 4


@pytest.mark.parametrize(
    ("options", "points"), [({}, 1), ({"missed": "always"}, 3), ({"schemes": "sheets"}, 3)]
)
def test_missed_conflicts_score_with_sheets_or_by_the_option(options, points):
    assert one_left_short(**options).ledger["scores"] == [[3, 3, 3, points]]


def test_round_one_names_a_successor_to_whom_all_swear():
    game = led_by_seat_one()
    assert (game.court.named[0].rank, game.ledger["successor"], game.ledger["ruler"]) == (
        "successor",
        1,
        None,
    )
    assert game.speeches() == [("proclaim", 1), ("oath", 2), ("oath", 3), ("oath", 0)]


def test_a_dead_rulers_heir_is_crowned_and_round_two_is_still_played():
    game = real().fight(1, LOSE).roll(2).do("ruler-died").do("outcome").tie_out_the_round()
    assert game.court.named[0].rank == "crowned"
    game.speeches()
    assert (game.court.round, game.stage, game.ledger["ruler"]) == (2, "draw", None)


@pytest.mark.parametrize(("spare", "dice"), [("reset", [7] * 4), ("keep", [12, 14, 14, 14])])
def test_round_two_keeps_the_points_and_the_successor_goes_first(spare, dice):
    game = led_by_seat_one(spare_dice=spare)
    game.speeches()
    assert game.asked == 1
    assert (game.deal().asked, game.dice, game.points) == (1, dice, [2, 4, 3, 3])


def test_unplayed_cards_return_to_the_decks_and_won_cards_stay_out():
    game = Game(dice="real").start()
    for target in (1, 2, 3, 0, 2, 3):
        game.fight(target, WIN if target == 1 else TIE, (None, None))
    unplayed = {scheme for seat in range(4) for scheme in game.secrets(seat).hand}
    won = {scheme for house in game.court.houses for scheme in house.pile}
    game.speeches()
    decks = {
        scheme for suit in ("strength", "sway", "subterfuge") for scheme in game.table.state.undrawn(suit)
    }
    assert (len(won), len(unplayed), len(decks)) == (12, 4, 36)
    assert unplayed <= decks and not won & decks


def test_the_ending_is_a_crowning_then_displays_then_epilogues_with_the_ruler_last():
    game = led_by_seat_one()
    game.speeches()
    game.deal().fight(2, LOSE).fight(3, WIN).tie_out_the_round()
    assert game.speeches() == [
        ("proclaim", 2),
        *[("display", seat) for seat in (3, 0, 1)],
        *[("epilogue", seat) for seat in (3, 0, 1, 2)],
    ]
    assert game.table.over
    assert game.ledger["scores"] == [[2, 4, 3, 3], [5, 6, 8, 5]]
    assert (game.ledger["successor"], game.ledger["ruler"]) == (1, 2)


def test_a_tied_lead_goes_to_the_most_standing_leaders():
    game = real().fight(1, WIN, DEADLY).fight(2, WIN, DEADLY).fight(3, WIN, DEADLY).fight(0, WIN)
    assert game.tie_out_the_round().points == [3] * 4
    assert (game.court.named[0].seat, game.court.named[0].by) == (0, "leaders")


def test_a_showdown_rolls_one_die_plus_the_unspent_until_one_is_ahead_and_spends_none():
    rerolled = 0
    for seed in range(6):
        game = Game(seed=str(seed), dice="real").start().fight(1, bids=(6, 7)).fight(2, bids=(0, 7))
        game.fight(3, bids=(0, 7)).tie_out_the_round().do("dice", dice="app")
        while game.stage == "showdown":
            game.do("showdown")
        tied = [0, 1, 2, 3]
        for showdown in game.ledger["showdowns"]:
            rolls = {one["seat"]: one["rolls"] for one in showdown["contenders"]}
            assert {seat: len(faces) for seat, faces in rolls.items()} == {s: 1 + (s == 0) for s in tied}
            hits = {seat: sum(face > 3 for face in faces) for seat, faces in rolls.items()}
            tied = [seat for seat in hits if hits[seat] == max(hits.values())]
        assert [game.ledger["successor"]] == tied
        assert game.dice == [1, 0, 0, 0]
        rerolled += len(game.ledger["showdowns"]) > 1
    assert rerolled


def seat_one_knocked_out(**options):
    return real(**options).fight(1, WIN, DEADLY).fight(2, LOSE, DEADLY).fight(1, WIN, DEADLY)


def test_a_dynasty_that_is_out_gives_only_its_pool_die_and_keeps_its_epilogue():
    game = seat_one_knocked_out()
    game.tie_out_the_round().speeches()
    game.deal()
    assert game.secrets(1).hand == ()
    assert "1" not in game.choices("target")
    game.flip(0).bid().do("support", 1, to=0, extra=3)
    assert game.court.conflict.support[0].extra == 0
    game.do("support", to=0).do("roll").do("tally", **{"successes-0": 0, "successes-1": 0}).do("outcome")
    assert ("epilogue", 1) in game.tie_out_the_round().speeches()
    assert all(1 not in (c["active"], c["opposing"]) for c in game.ledger["conflicts"] if c["round"] == 2)


def test_a_leading_dynasty_that_is_out_cannot_win_and_gets_nothing_for_missed_conflicts():
    game = real(missed="always").fight(1, LOSE, DEADLY).fight(2, LOSE).fight(0, WIN, DEADLY)
    game.tie_out_the_round().speeches()
    game.deal()
    game.roll(0, WIN, DEADLY).do("correct-score", 0, points=20).do("outcome").do("fall").do("fallen")
    game.tie_out_the_round()
    assert game.court.houses[0].out and game.court.houses[0].played == 1
    assert game.ledger["scores"][1][0] == 20 > max(game.ledger["scores"][1][1:])
    assert game.ledger["ruler"] == 2


def test_the_last_dynasty_standing_is_crowned_at_once_with_no_points_for_missed_conflicts():
    game = real(missed="always")
    # Seat 0 wins all three of its conflicts, and the others bleed one another.
    for target, result in [(1, WIN), (2, WIN), (3, WIN), (0, LOSE), (2, WIN), (3, LOSE)]:
        game.fight(target, result, DEADLY)
    assert [len(house.standing) for house in game.court.houses] == [3, 1, 1, 1]
    game.speeches()
    game.deal().fight(1, WIN, DEADLY).fight(3, WIN, DEADLY).fight(2, WIN, DEADLY)
    assert [house.out for house in game.court.houses] == [False, True, True, True]
    assert game.court.houses[0].played == 2
    assert game.ledger["scores"] == [[6, 2, 2, 2], [10, 2, 4, 2]]
    assert (game.ledger["ruler"], game.ledger["ending"]) == (0, "survival")
    assert len(game.speeches()) == 8 and game.table.over


def test_with_sheets_a_secret_d4_offers_one_row_and_cannot_be_rolled_again():
    game = real(schemes="sheets")
    mine = game.secrets(0)
    number = 4 * (mine.grid - 1) + mine.row
    offered = [f"strength-{number}", f"sway-{number}", f"subterfuge-{number}"]
    assert game.choices("scheme") == offered
    assert not game.table.can_undo
    game.plot(1).table.undo()
    assert game.choices("scheme") == offered


def test_everyone_gets_a_different_sheet_for_round_two():
    seen = set()
    for seed in "abc":
        game = Game(6, seed, schemes="sheets", dice="real").start().fight(1, WIN).tie_out_the_round()
        before = [game.secrets(seat).grid for seat in range(6)]
        game.speeches()
        assert all(game.secrets(seat).grid != before[seat] for seat in range(6))
        seen.update(before)
    assert seen == {1, 2, 3, 4}
