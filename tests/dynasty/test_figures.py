"""The rules' own figures, worked out exactly or sampled from a fixed seed."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.rules import RULES, rounds
from game.dynasty.rules.course import Course
from game.table.chance import Chance
from game.table.random_play import played_out, seated_table


@cache
def someone_is_left_short(played, course):
    court = Court(houses=tuple(House(seat, "", played=n) for seat, n in enumerate(played)), turn=course)
    if len(court.able) < 2:
        return Fraction(bool(court.able))
    active, *targets = (house.seat for house in court.able)
    after = [tuple(n + (seat in (active, target)) for seat, n in enumerate(played)) for target in targets]
    return sum(someone_is_left_short(counts, active + 1) for counts in after) / len(targets)


def test_how_often_round_one_leaves_someone_short():
    assert someone_is_left_short((0,) * 4, 0) == Fraction(19, 81)
    assert someone_is_left_short((0,) * 5, 0) == 1
    assert float(someone_is_left_short((0,) * 6, 0)) == pytest.approx(0.195, abs=0.0005)


@pytest.mark.parametrize(("ours", "theirs", "in_256"), [(3, 2, (128, 80, 48)), (5, 3, (163, 56, 37))])
def test_the_tablets_dice_win_tie_and_lose_as_often_as_real_ones(ours, theirs, in_256):
    course, rolls = Course(RULES.begin(RULES.built_in_deck()), RULES.evolve, Chance("figures")), 4000
    margins = [
        rounds.successes(rounds.roll(course, ours, n, 0))
        - rounds.successes(rounds.roll(course, theirs, n, 1))
        for n in range(rolls)
    ]
    signs = Counter((margin > 0) - (margin < 0) for margin in margins)
    assert [signs[sign] / rolls for sign in (1, 0, -1)] == pytest.approx([n / 256 for n in in_256], abs=0.025)


@pytest.mark.exhaustive
def test_random_play_often_ties_the_lead_and_empties_a_deck():
    tables = [played_out(seated_table(RULES, 4 + game % 3, f"figures-{game}")) for game in range(30)]
    tied = sum(table.state.court.named[-1].by in ("leaders", "showdown") for table in tables)
    assert 0.08 < tied / len(tables) < 0.35
    emptied = [
        any(s.court.stage == "draw" and len(s.decks_left(s.court.wants[0].seat)) < 3 for s in table.states)
        for table in tables[2::3]
    ]
    assert sum(emptied) >= 3
