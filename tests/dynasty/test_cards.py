from math import comb

import pytest

from game.dynasty.automated.odds import odds
from game.dynasty.schemes.cards import grid_row
from game.dynasty.schemes.deck import built_in_deck

DEADLY = {"strength": {2, 5, 12, 14}, "sway": {4, 7, 9, 13}, "subterfuge": {3, 5, 10, 13}}


@pytest.mark.parametrize("suit", DEADLY)
def test_a_suit_has_sixteen_schemes_of_which_the_rules_four_are_deadly(suit):
    schemes = [scheme for scheme in built_in_deck().schemes if scheme.suit == suit]
    assert [scheme.id for scheme in schemes] == [f"{suit}-{number}" for number in range(1, 17)]
    assert {scheme.number for scheme in schemes if scheme.deadly} == DEADLY[suit]


def test_no_two_schemes_read_alike():
    schemes = built_in_deck().schemes
    assert len({scheme.title for scheme in schemes}) == len({scheme.text for scheme in schemes}) == 48


def test_an_id_counts_rows_through_the_sheets():
    assert grid_row(3, 3) == ("strength-11", "sway-11", "subterfuge-11")


def test_the_odds_are_those_of_the_rules():
    assert odds(3, 2) == (0.5, 0.3125)
    assert odds(2, 3) == (0.1875, 0.3125)
    assert odds(5, 3) == (163 / 256, 56 / 256)
    assert odds(3, 5)[0] == 37 / 256
    assert all(odds(a, b)[1] == comb(a + b, a) / 2 ** (a + b) for a in range(9) for b in range(9))
