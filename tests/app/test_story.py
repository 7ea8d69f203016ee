"""The story panel, its exports, and the recap of a resumed game."""

from random import Random

import pytest

from game.app.sagas import relatives
from game.app.story.story_panel import PAGE, TABS
from tests.games import LONG_GAMES
from tests.sagas import Parsed, finished, play_on
from tests.tablet import Tester, half_played


@pytest.fixture(params=LONG_GAMES)
def tester(request):
    tester = Tester()
    tester.open(half_played(request.param, 70))
    return tester


def shown(tester, **fields):
    return Parsed(tester.tap("panel", name="story", **fields).page.html.partition('id="panel"')[2]).text


def test_any_entry_can_be_written_mended_and_put_back(tester):
    entry = next(relatives.own_book(tester.table).entries())
    tester.tap("panel", name="story", tab="book", chapter=0, mend=entry.headline.key)
    key, steps = entry.passages[-1].key, len(tester.table.play.steps)
    assert f'data-moment="{key}"' in tester.page.html
    for text in ("It rained.", "It poured."):
        tester.type(key, text)
        assert text in shown(tester, tab="book")
    assert "It poured." in tester.tap("export-story", format="md").file.text
    tester.tap("undo-words")
    assert "It rained." in shown(tester, tab="book")
    assert len(tester.table.play.steps) == steps


def test_undo_is_offered_only_beside_the_words_that_it_would_take_back(tester):
    entry = next(relatives.own_book(tester.table).entries())
    tester.type(entry.headline.key, "The first dawn")
    assert shown(tester, tab="book", chapter=0).count("Undo the last words") == 1
    assert "Undo the last words" not in shown(tester, tab="book", chapter=2)


def test_words_typed_with_a_move_can_be_mended():
    tester = Tester()
    tester.tap("new", game="empire")
    tester.move(tester.table.waiting[0].move(players=1))
    tester.move(tester.table.waiting[0].move(story="Teh sea"))
    [words] = next(relatives.own_book(tester.table).entries()).written
    tester.type(words.key, "The sea")
    assert "The sea" in shown(tester) and "Teh sea" not in shown(tester)


def test_lines_and_veils_are_not_in_the_story_nor_undone_from_it(tester):
    tester.type("lines", "No spiders")
    assert "Undo the last words" not in shown(tester)
    assert "No spiders" not in tester.tap("export-story", format="html").file.text


def test_every_tab_opens_even_on_a_game_not_yet_begun():
    for game in LONG_GAMES:
        tester = Tester()
        tester.tap("new", game=game)
        assert len({shown(tester, tab=tab, chapter="-3") for tab in TABS}) >= len(TABS) - 1


def test_a_long_chapter_is_shown_a_page_at_a_time():
    table = half_played("dynasty", 70)
    while not (ask := next((a for a in table.asks if a.kind == "correct-score"), None)):
        play_on(table, 1)
    for points in range(50, 50 + 2 * PAGE):
        table.move(next(a for a in table.asks if a.key == ask.key).move(points=points))
    tester = Tester()
    tester.open(table)
    assert "The First Round, continued" in shown(tester, tab="book", chapter=2, edition="full")
    assert tester.page.html.count('class="annal"') == PAGE


@pytest.mark.parametrize(
    ("kind", "start"), [("html", "<!doctype html>"), ("md", "# "), ("svg", "<svg "), ("png", "<svg ")]
)
def test_exports(tester, kind, start):
    file = tester.tap("export-story", format=kind).file
    assert file.name.endswith(f".{kind}") and file.text.startswith(start)


def test_an_unknown_export_is_refused(tester):
    assert "cannot be exported" in tester.tap("export-story", format="exe").refusal.message


def test_a_resumed_game_leads_with_its_headlines_until_dismissed(tester):
    latest = max(relatives.own_book(tester.table).entries(), key=lambda entry: entry.step)
    tester.type(latest.headline.key, "The year of the goat")
    tester.tap("open", slot=tester.open_game.slot)
    recap = Parsed(tester.page.html.partition('id="recap"')[2].partition("</aside>")[0]).text
    assert "The year of the goat" in recap and "Still open" in recap
    assert 'id="recap"' not in tester.tap("dismiss-recap").page.html


def test_the_recap_goes_at_the_first_move(tester):
    assert 'id="recap"' in tester.page.html
    ask = tester.table.waiting[0]
    tester.move(tester.table.rules.random_move(tester.table.state, [ask], Random(1)))
    assert 'id="recap"' not in tester.page.html


def test_there_is_no_recap_on_a_private_screen_or_of_a_finished_game():
    table, tester = half_played("dynasty", 70), Tester()
    while not table.waiting[0].secret:
        play_on(table, 1)
    assert 'id="recap"' in tester.open(table).page.html
    page = tester.tap("lift", seat=tester.open_game.curtain).page
    assert page.screen == "private" and 'id="recap"' not in page.html
    assert "Where you left off" not in tester.open(finished("empire")).page.html


def test_the_book_opens_as_the_reading_edition_and_the_full_one_is_a_tap_away():
    tester = Tester()
    tester.open(finished("empire"))
    assert "Wealth" not in shown(tester, tab="book", chapter=1)
    assert "Wealth" in shown(tester, tab="book", chapter=1, edition="full")
    assert "Show the reading edition" in tester.page.html
    assert " of Hearts" in tester.tap("export-story", format="print").file.text
    shown(tester, tab="export")
    assert " of Hearts" not in tester.tap("export-story", format="md").file.text
    assert " of Hearts" in tester.tap("export-story", format="md", full="yes").file.text


def test_an_entry_that_was_folded_away_can_be_given_words():
    tester = Tester()
    tester.open(finished("dynasty"))
    book = relatives.own_book(tester.table)
    at, oaths = next((n, each) for n, each in enumerate(book.chapters) if each.title == "The Oaths")
    oath = oaths.entries[-1]
    assert "Oath" not in shown(tester, tab="book", chapter=at).replace("The Oaths", "")
    shown(tester, tab="book", chapter=at, mend=oath.headline.key)
    assert f'data-moment="{oath.passages[0].key}"' in tester.page.html
    tester.type(oath.passages[0].key, "We swear it.")
    assert "We swear it." in shown(tester, tab="book", chapter=at)
