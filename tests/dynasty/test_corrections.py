"""After a correction, the screen, the ledger and the book all follow from the scores as they now stand."""

import re
from contextlib import suppress
from random import Random

import pytest

from game.app.games import rules_of
from game.dynasty.model.wants import ROUND_OVER
from game.dynasty.prose import book
from game.dynasty.rules import RULES, rounds
from game.table.loading import load
from game.table.refusal import Refusal
from tests.dynasty.scripted import DEADLY, HARMLESS, LOSE, TIE, WIN, Game, real
from tests.dynasty.test_mending import fell, is_sealed
from tests.dynasty.test_screens import names, shown, within, words
from tests.sagas import written


def level(players=4, **options):
    return real(players, **options).tie_out_the_round()


def won():
    return real().fight(1, WIN).tie_out_the_round()


def recount(game, successes):
    return game.do("correct-result", **{f"successes-{side}": n for side, n in enumerate(successes)})


def tied(game):
    return [one.seat for one in game.court.showdown]


def test_a_showdown_ends_when_the_scores_are_no_longer_level():
    game = level().do("correct-score", 1, points=5).do("correct-score", 2, points=5)
    assert (game.stage, tied(game)) == ("showdown", [1, 2])
    game.do("correct-score", 2, points=7)
    assert (game.stage, game.asked, game.court.verdict.by) == ("proclaim", 2, "points")
    assert (game.ledger["scores"], game.ledger["successor"]) == ([[3, 5, 7, 3]], 2)


def test_the_successor_changes_with_the_scores_and_the_oaths_to_the_wrong_one_are_set_aside():
    game = won().do("proclaim").do("oath", words="Ever yours").do("correct-score", 3, points=9)
    assert f"The succession goes to {within(names(game)[3])}" in words(shown(game))
    told = written(game.table)
    assert told.count("The succession was promised") == 1 and "Ever yours" not in told
    assert "Ever yours" in game.table.told.values()
    assert game.speeches() == [("proclaim", 3), ("oath", 0), ("oath", 1), ("oath", 2)]
    assert (game.asked, game.ledger["successor"], len(game.court.speeches)) == (3, 3, 4)


def test_a_correction_that_changes_no_lead_holds_up_no_ceremony():
    game = won().do("proclaim").do("oath").do("correct-score", 0, points=8)
    assert (game.stage, game.asked, game.ledger["scores"]) == ("oath", 2, [game.points])
    assert "stood at eight for" in written(game.table)


def test_a_fate_settles_a_tied_lead_and_the_grounds_follow():
    game = won().do("correct-score", 3, points=4)
    assert (game.stage, tied(game)) == ("showdown", [0, 3])
    assert (fell(game, 0, 0).asked, game.court.verdict.by) == (3, "leaders")
    assert game.do("correct-score", 3, points=5).court.verdict.by == "points"


def test_mending_to_and_fro_buys_no_new_showdown():
    game = level().do("dice", dice="app").do("showdown")
    rolled = game.ledger["showdowns"]
    game.do("correct-score", 0, points=9).do("correct-score", 0, points=3)
    assert (game.ledger["showdowns"], game.ledger["successor"]) == ([], None)
    assert game.do("showdown").ledger["showdowns"] == rolled


def test_the_last_dynasty_standing_plays_on_if_another_is_brought_back():
    game = real().roll(1)
    for seat in range(3):
        fell(game, seat, 0, 1, 2)
    assert game.do("outcome").ledger["ruler"] == 3
    game.do("correct-fate", 2, leader=0, fate="standing")
    assert (game.stage, game.ledger["ruler"], game.ledger["scores"]) == ("plot", None, [])


def test_a_dynasty_put_out_loses_its_points_for_missed_conflicts():
    game = level(5, missed="always")
    [short] = game.court.able
    fell(game, short.seat, 0, 1, 2)
    assert game.points[short.seat] == short.points - short.conflicts_left == short.played


def test_scores_can_be_mended_until_the_throne_is_claimed():
    game = won()
    game.speeches()
    game.deal().tie_out_the_round().do("correct-score", 2, points=20)
    assert (game.ledger["ruler"], game.ledger["successor"]) == (2, 0)
    assert not any(ask.kind.startswith("correct") for ask in game.do("proclaim").table.asks)


def test_a_successor_is_crowned_if_the_ruler_dies_before_they_have_told_of_it():
    assert won().do("ruler-died").court.verdict.rank == "crowned"
    assert won().do("proclaim").do("ruler-died").court.verdict.rank == "successor"


@pytest.mark.parametrize(
    "later",
    [
        lambda game: game,
        lambda game: game.do("outcome"),
        lambda game: game.do("outcome").flip(2).bid(),
    ],
)
def test_a_miscounted_result_is_corrected_as_a_whole(later):
    game = later(real().roll(1, WIN))
    stage = game.stage
    assert "Wrong count?" in words(shown(game)) or stage != "outcome"
    assert "Correct the last result" in words(shown(game)) or stage != "plot"
    recount(game, LOSE)
    assert (game.stage, game.points) == (stage, [0, 2, 0, 0])
    assert [house.pile for house in game.court.houses] == [(), HARMLESS, (), ()]
    assert (game.ledger["conflicts"][0]["winner"], game.ledger["conflicts"][0]["successes"]) == (1, [0, 1])
    scene = next(entry for entry in book(game.table).entries() if entry.cards)
    assert [card.won for card in scene.cards] == [False, True]
    assert recount(game, TIE).points == [1, 1, 0, 0]
    with pytest.raises(Refusal, match="already 0 to 0"):
        recount(game, TIE)


def test_the_wrong_leader_stands_again_and_the_true_loser_pays_even_during_the_next_scene():
    game = real().fight(1, WIN, DEADLY).flip(2)
    wrong = game.court.houses[1].dynasty.leaders[0].name
    assert (recount(game, LOSE).stage, game.asked, game.court.houses[1].standing) == ("fall", 0, (0, 1, 2))
    assert "Back to the scene" in words(shown(game.do("fall", leader=2, fate="fled")))
    assert (game.do("fallen").stage, game.ledger["conflicts"][0]["leader_lost"]) == ("stakes", 0)
    told = written(game.table)
    assert "fled, and was lost" in told and f"life of {wrong}" not in told and "who died" not in told


@pytest.mark.parametrize("by_hand", [{0: 0, 1: 2}, {0: 0}, {1: 2}, {1: 1}])
def test_scores_put_right_by_hand_are_not_corrected_twice(by_hand):
    game = real().roll(1, WIN)
    for seat, points in by_hand.items():
        game.do("correct-score", seat, points=points)
    assert recount(game, LOSE).points == [0, 2, 0, 0]
    assert [house.corrected for house in game.court.houses] == [0] * 4
    assert recount(game, WIN).points == [2, 0, 0, 0]


def test_a_score_changed_for_another_reason_outlasts_a_corrected_result():
    game = real().fight(1, TIE).plot(0).do("correct-score", 0, points=4).do("scene").pick("answer").do("flip")
    game.bid().support().do("roll").do("tally", **{"successes-0": 1, "successes-1": 0})
    game.do("correct-score", 1, points=5).do("correct-score", 2, points=1)
    assert recount(game, LOSE).points == [6, 3, 1, 0]


def test_fates_put_right_by_hand_cost_the_true_loser_no_second_leader():
    game = real().roll(1, WIN, DEADLY).do("outcome").do("fall", leader=0)
    game.do("correct-fate", 1, leader=0, fate="standing").do("correct-fate", 0, leader=2, fate="fled")
    assert recount(game, LOSE).do("outcome").stage == "plot"
    assert [house.standing for house in game.court.houses[:2]] == [(0, 1), (0, 1, 2)]
    assert game.ledger["conflicts"][0]["leader_lost"] == 0


def test_a_leader_lost_to_a_correction_leaves_the_scene_being_played():
    game = real().fight(1, WIN, DEADLY).plot(0).do("scene").pick("answer", leaders=[0, 2])
    assert game.court.conflict.present == ((1,), (0, 2))
    assert fell(game, 1, 1).court.conflict.present == ((2,), (0, 2))
    gone = game.court.houses[0].dynasty.leaders[2].name
    recount(game, LOSE).do("fall", leader=2).do("fallen")
    assert game.court.conflict.present == ((2,), (0,))
    lists = re.findall(r'<ul class="present".*?</ul>', shown(game).page.html)
    assert len(lists) == 2 and gone not in "".join(lists)
    assert fell(real().roll(1), 0, 0).court.conflict.present[0] == (0,)


def test_the_last_conflict_of_a_round_can_be_corrected_past_a_showdown():
    game = is_sealed(level())
    winner = game.court.conflict.sides[1]
    assert (recount(game, LOSE).stage, game.asked) == ("proclaim", winner)


def test_the_tablets_own_roll_cannot_be_corrected():
    game = Game().start().flip(1).bid().support().do("roll")
    assert all(ask.kind != "correct-result" for ask in game.table.asks)


def test_a_leader_put_back_is_not_said_to_have_fallen():
    game = real().roll(1, WIN, DEADLY).do("outcome").do("fall", leader=0, fate="other")
    name = game.court.houses[1].dynasty.leaders[0].name
    assert f"{name} has fled" in words(shown(game.do("correct-fate", 1, leader=0, fate="fled")))
    page = words(shown(game.do("correct-fate", 1, leader=0, fate="standing")))
    assert f"{name} still stands" in page and "has fallen" not in page
    assert f"{name} fell" not in words(shown(game.do("fallen").plot(0)))
    assert "was lost to" not in written(game.table)


def test_the_tablet_can_take_over_a_roll_that_is_waiting_to_be_counted():
    game = real().flip(1).bid((2, 1)).support().do("roll")
    tester = shown(game)
    tester.tap("panel", name="dice")
    assert "applies at once" in words(tester)
    assert "Roll for both sides" in words(shown(game.do("dice", dice="app")))
    is_sealed(game.do("tally"))
    assert tuple(map(len, game.court.conflict.result.rolls)) == game.court.conflict.pools


@pytest.mark.sampled(2)
@pytest.mark.parametrize("seed", range(12))
def test_however_a_table_corrects_it_the_verdict_follows_from_the_scores(seed):
    luck, verdicts = Random(seed), 0
    options = {"schemes": ("cards", "sheets")[seed % 2], "rivals": [[], [2], [1, 2, 3]][seed % 3]}
    options |= {"bids": ("curtain", "fists")[seed // 2 % 2], "dice": "app" if seed % 5 == 4 else "real"}
    game = Game(4 + seed % 3, f"corrected-{seed}", **options).open()
    table = game.table
    while not table.over:
        corrections = [ask for ask in table.asks if ask.kind.startswith("correct")]
        if corrections and luck.random() < (0.45 if game.stage in ROUND_OVER else 0.15):
            kind = luck.choice(sorted({ask.kind for ask in corrections}))
            ask = luck.choice([ask for ask in corrections if ask.kind == kind])
            move = ask.move(points=luck.randint(2, 4)) if "score" in kind else ask.at_random(luck)
            if kind == "correct-pools":
                move = ask.move(**dict([luck.choice(list(move.form.items()))]))
            with suppress(Refusal):
                table.move(move)
        else:
            table.move(RULES.random_move(table.state, table.asks, luck))
        court = game.court
        assert sum(len(h.pile) for h in court.houses) == 2 * sum(bool(c.result) for c in court.conflicts)
        for house in court.houses:
            spent = sum(c.spent(house.seat) for c in court.conflicts if c.round == court.round)
            assert house.spent[-1] == spent
        for side, seat in enumerate(court.fighting):
            assert set(court.conflict.present[side]) <= set(court.houses[seat].standing)
        if game.stage in ROUND_OVER:
            front, by = rounds.lead(court)
            assert game.ledger["scores"][court.round - 1 :] == [game.points]
            if court.verdict:
                assert court.verdict.seat in front and court.verdict.by == by
                verdicts += 1
            else:
                assert by == "showdown" and set(tied(game)) <= set(front)
    keys = [words.key for entry in book(table).entries() for words in (entry.headline, *entry.passages)]
    assert verdicts and len(keys) == len(set(keys))
    assert load(table.lines, rules_of).state == table.state
