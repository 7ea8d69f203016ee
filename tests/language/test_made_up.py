"""Both games, their panels and their books in a made-up language: no English may be left."""

import re
from random import Random

import pytest

from game.app.games import GAMES, rules_of
from game.app.sagas import relatives
from game.chronicle.formats import FORMATS
from game.chronicle.pieces import Wishes
from game.language import speaking
from game.table.random_play import played_out
from tests.games import seated_in
from tests.language.made_up import english_in, english_in_html, translated
from tests.tablet import Tester

TABLES = [
    ("empire", 4, ["ship"], {"balance": "arc", "length": "brief"}),
    ("empire", 1, [], {"length": "brief"}),
    ("dynasty", 4, ["mafia", "record"], {"bids": "fists"}),
    ("dynasty", 5, [], {"schemes": "sheets", "dice": "real"}),
]
MORE = [
    pytest.param(game, players, [setting], {}, marks=pytest.mark.exhaustive)
    for game, players in (("empire", 2), ("dynasty", 6))
    for setting in ("sci-fi", "historical", "university", "animal")
]


def shown(tester):
    return english_in_html(tester.page.html) | set(english_in(tester.page.announcement))


def in_panels(tester, seen):
    return {found for page in tester.panels(seen) for found in english_in_html(page.html)}


@pytest.mark.sampled(1)
@pytest.mark.parametrize(("game", "players", "settings", "options"), [*TABLES, *MORE])
def test_a_whole_game(made_up, game, players, settings, options):
    with speaking(made_up):
        tester, luck, found, seen = Tester(), Random(players), set(), set()
        tester.open(seated_in(rules_of(game), players, "made-up", settings, options))
        while not (table := tester.table).over:
            if (seat := tester.open_game.curtain) is not None:
                tester.tap("lift", seat=seat)
                found |= shown(tester)
            assert not tester.move(table.rules.random_move(table.state, table.asks, luck)).refusal
            found |= shown(tester) | in_panels(tester, seen)
        found |= in_panels(tester, set())
    assert len(seen) > 8
    assert not found, "\n".join(sorted(found))


@pytest.mark.sampled(1, per="game")
@pytest.mark.parametrize(("game", "players", "settings", "options"), TABLES)
def test_its_book(made_up, game, players, settings, options):
    with speaking(made_up):
        book = relatives.own_book(played_out(seated_in(rules_of(game), players, "book", settings, options)))
        page, markdown = (
            "".join(FORMATS[name].write(book, Wishes(edition=each)) for each in ("reading", "full"))
            for name in ("html", "md")
        )
    assert f'lang="{made_up.code}" dir="rtl"' in page
    assert not english_in_html(page)
    assert not english_in(re.sub(r"\]\([^)]*\)|<[^>]*>", "", markdown))


def test_home_and_the_seating(made_up):
    with speaking(made_up):
        tester = Tester()
        tester.tap("home")
        found = shown(tester) | in_panels(tester, set())
        for game in GAMES:
            tester.tap("new", game=game)
            found |= shown(tester)
    assert not found, "\n".join(sorted(found))


def test_english_that_is_put_in_is_found():
    page = f'<p title="Left over">{translated("Whole")} {{name}}</p><code>stat</code>'
    assert english_in_html(page) == {"Left over", "{name}"}
