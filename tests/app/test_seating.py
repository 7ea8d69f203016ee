"""What a seating opens on, and the ways to play that it offers in one tap."""

import json
import re
from dataclasses import asdict
from html import unescape

import pytest

from game.app.games import box_of
from tests.app.test_play_now import form
from tests.empire.playing import quiet_game
from tests.tablet import Tester


def ways(tester):
    """The options that each way ticks, and whether it is in force, by its name."""
    found = re.findall(r'data-ticks="([^"]*)" aria-pressed="(\w+)".*?<strong>(.*?)<', tester.page.html)
    return {name: (json.loads(unescape(ticks)), pressed == "true") for ticks, pressed, name in found}


def options_of(tester):
    return tester.open_game.box.seating(tester.open_game.public_view()).options


def is_folded(tester):
    return '<details class="fold"><summary>Table options' in tester.page.html


@pytest.mark.parametrize(
    ("game", "changed"),
    [("empire", {"length": "short", "balance": "arc"}), ("dynasty", {"missed": "always"})],
)
def test_it_opens_on_what_is_recommended_and_the_book_is_one_tap(game, changed):
    tester = Tester()
    tester.tap("new", game=game)
    book = {option.name: option.default for option in box_of(game).rules.options}
    offered = ways(tester)
    assert offered["Recommended"] == (book | changed, True) and offered["By the book"] == (book, False)
    assert dict(box_of(game).lid.quick).items() <= offered["A quick game"][0].items()
    assert is_folded(tester)
    tester.tap("move", **form(tester))
    assert options_of(tester) == book | changed
    tester.tap("undo")
    tester.tap("move", **form(tester) | offered["By the book"][0])
    assert options_of(tester) == book


@pytest.mark.parametrize(
    ("options", "way"), [({}, ["By the book"]), ({"length": "brief", "new_projects": "wait"}, [])]
)
def test_a_new_age_keeps_the_options_and_shows_them_if_they_are_the_tables_own(options, way):
    game = quiet_game(**options).optional("conclude").until("legacy").answer()
    tester = Tester()
    tester.open(game.table)
    tester.tap("begin-again", span="long")
    assert [name for name, (_, in_force) in ways(tester).items() if in_force] == way
    assert is_folded(tester) == bool(way)
    tester.tap("move", **form(tester))
    assert options_of(tester) == asdict(game.state.options)
