import ast
import re
from html import unescape
from pathlib import Path

import pytest

from game.app.games import GAMES, box_of, rules_of
from game.app.panels.teaching import manual_of
from game.empire.oracle.effects import LISTS, STATS
from tests.games import WITH_MANUALS
from tests.tablet import Tester, half_played

SOURCE = Path(__file__).parents[2] / "game"


def chapter_html(game, key):
    return unescape(Tester().tap("panel", name="rules", game=game, chapter=key).page.html)


def keys_in_source(game):
    trees = (ast.parse(path.read_text("utf-8")) for path in (SOURCE / game).rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    keys = (call.args[0] for call in calls if getattr(call.func, "id", "") == "term")
    return {key.value for key in keys if isinstance(key, ast.Constant)}


@pytest.mark.sampled(1)
@pytest.mark.parametrize("game", WITH_MANUALS)
def test_every_term_that_a_screen_uses_has_an_entry(game):
    worked_out = {*LISTS, *STATS, "golden-age", "uprising"} if game == "empire" else set()
    assert len(keys_in_source(game)) > 10
    assert keys_in_source(game) | worked_out <= manual_of(game).glossary.keys()


@pytest.mark.parametrize("game", WITH_MANUALS)
def test_every_chapter_is_drawn_whole_and_its_terms_have_entries(game):
    manual, rulings = manual_of(game), 0
    assert {entry.chapter for entry in manual.glossary.values()} <= {c.key for c in manual.chapters}
    for chapter in manual.chapters:
        page = chapter_html(game, chapter.key).split("<article")[-1]
        assert set(re.findall(r'"term": "(.*?)"', page)) <= manual.glossary.keys()
        assert not re.search(r"\*\*|\]\(|\{#|!\[|\||House:|Example:|##", re.sub("<.*?>", "", page))
        rulings += page.count("House ruling")
    assert rulings == (SOURCE / game / "manual.md").read_text("utf-8").count("> House:")


@pytest.mark.parametrize("game", GAMES)
def test_every_table_option_is_explained(game):
    options, page = rules_of(game).options, chapter_html(game, "options")
    assert box_of(game).manual.why.keys() == {option.name for option in options}
    for option in options:
        assert option.label in page
        assert all(value.label in page and value.detail in page for value in option.options)
    assert page.count("(default)") == len(options)


def test_the_triangle_is_called_a_guess():
    page = chapter_html("dynasty", "schemes")
    assert "Strength beats Sway. Sway beats Subterfuge. Subterfuge beats Strength" in page
    assert "triangle is a guess" in page


def test_the_rules_are_the_open_games_or_else_a_choice():
    tester = Tester()
    choice = tester.tap("panel", name="rules").page.html.split("<dialog")[1]
    assert "Empire" in choice and "Dynasty" in choice and "<article" not in choice
    tester.open(half_played("dynasty", 3))
    assert "Dynasty: The idea" in tester.tap("panel", name="rules", chapter="nowhere").page.html


def test_a_word_means_what_it_does_in_the_game_at_hand():
    tester = Tester()
    tester.open(half_played("empire", 3))
    assert "A trouble not yet put right" in tester.tap("explain", term="conflict").page.html
    tester.tap("panel", name="rules", game="dynasty")
    assert "One scene between two" in tester.tap("explain", term="conflict").page.html
    for closing in ({}, {"term": "unheard-of"}):
        html = tester.tap("explain", **closing).page.html
        assert 'id="explained"' not in html and 'id="modal"' in html
