"""Types cannot say that a table of functions has every key, so this does."""

from typing import get_args

from game.dynasty import screens
from game.dynasty.model import wants
from game.dynasty.rules import BY_KIND
from game.dynasty.screens.optional_forms import FORMS

WANTS, OPTIONAL_KINDS = set(get_args(wants.WantKind)), set(get_args(wants.OptionalKind))


def test_every_kind_of_ask_has_a_rule():
    assert set(BY_KIND) == WANTS | OPTIONAL_KINDS | set(get_args(wants.ShortcutKind))


def test_every_want_belongs_to_a_part_of_the_game_and_has_a_screen():
    assert wants.SET_UP | wants.PRIVATE | wants.IN_CONFLICT | wants.ROUND_OVER | {"begin"} == WANTS
    assert {*screens._SET_UP, "seats"} == wants.SET_UP
    assert {
        *screens._PLAY,
        "scene",
        "flip",
        "support",
        "tally",
        "outcome",
        "proclaim",
    } == WANTS - wants.SET_UP
    assert set(screens._ERRANDS) == wants.PRIVATE | {"peek"}


def test_every_optional_ask_has_a_form():
    # These are in the scene, on the map, in the X-card, on the private screen and at the crowning.
    assert {
        *FORMS,
        "pin",
        "reword",
        "reword-in-hand",
        "correct-hidden-dice",
        "second-round",
    } == OPTIONAL_KINDS
