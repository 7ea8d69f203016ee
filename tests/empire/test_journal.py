"""What is written on a step is kept, whichever way the step is left."""

import pytest

from game.empire.box import BOX
from tests.empire.playing import Game, quiet_game
from tests.empire.seeing import html_of


def before_extracting():
    game = quiet_game(players=1).until("act")
    return game, {"extracts": game.add("untapped")}


WAYS_OUT = {
    "real-die": lambda: (Game(1).until("roll"), {"face": 4}),
    "real-card": lambda: (Game(1).founded(), {"suit": "H", "rank": "7"}),
    "extract": before_extracting,
    "rethink": lambda: (quiet_game(players=1).until("act").answer(action="project"), {}),
    "conclude": lambda: (quiet_game(players=1).until("tell"), {}),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_journal_reaches_the_book(way):
    game, answers = WAYS_OUT[way]()
    assert "data-carried" in html_of(game)
    game.aside(way, story="The river froze", **answers)
    assert "The river froze" in repr(BOX.book(game.table))


def test_an_edit_leaves_the_journal_for_its_own_step():
    game = quiet_game(players=1).until("tell").aside("edit-stat", stat="wealth", to=2, story="Half a thought")
    assert "Half a thought" not in repr(BOX.book(game.table))
