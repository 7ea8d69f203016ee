"""What the second window is sent, and where people sit."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from game.app.games import rules_of
from game.box.audience import plain_audience
from game.language import installed, speaking
from game.table.random_play import seated_table
from tests.empire.playing import Game
from tests.sagas import sample_saga
from tests.tablet import Tester, half_played

CONTROL = re.compile(r"<(button|a|input|textarea|select|summary|form)[ >]")


def opened(table):
    tester = Tester()
    tester.open(table)
    return tester


def watched(tester, **fields):
    return tester.tap("audience", **fields).payload


def words(html):
    return re.sub("<[^>]*>|[\u2066-\u2069]", "", html)


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize("steps", [40, pytest.param(2000, marks=pytest.mark.exhaustive)])
def test_each_step_has_a_title_and_no_control_and_a_private_one_says_only_who_is_choosing(game, steps):
    tester, luck = opened(seated_table(rules_of(game), 4, "watched")), Random(0)
    for _ in range(steps):
        table, open_game, stored = tester.table, tester.open_game, tester.device.everything()
        html = watched(tester)["html"]
        assert tester.device.everything() == stored and not CONTROL.search(html)
        assert words(re.search("<h1.*</h1>", html)[0])
        if (seat := open_game.wanted) is not None:
            player = open_game.box.summary(open_game.public_view()).players[seat]
            assert words(html) == f"{player} is choosing"
        if table.over:
            break
        tester.move(table.rules.random_move(table.state, table.asks, luck))


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_a_passage_or_closing_question_on_the_tablet_is_in_the_window_too(game):
    options = {"length": "quick"} if game == "empire" else {"rounds": "one"}
    tester, luck, seen = opened(seated_table(rules_of(game), 4, "window", options)), Random(0), set()
    spoken = (
        {"event", "outcome", "legacy"} if game == "empire" else {"opening", "proclaim", "display", "epilogue"}
    )
    while not tester.table.over:
        kind = tester.table.waiting[0].kind
        if kind in spoken:
            tester.tap("redraw")
            passage = re.search(r"<(p|blockquote) [^>]*data-prompt[^>]*>(.*?)</\1>", tester.page.html)[2]
            assert (passage if kind == "opening" else f"<p>{passage}</p>") in watched(tester)["html"]
            seen.add(kind)
        tester.table.move(tester.table.rules.random_move(tester.table.state, tester.table.waiting, luck))
    assert seen == spoken


@pytest.mark.parametrize("players", [1, 2])
def test_only_a_table_of_several_has_the_turn_button(players):
    tester = opened(seated_table(rules_of("empire"), players, "turning"))
    assert ("Turn the screen" in tester.page.html) == (players > 1)


def test_a_lone_players_menu_has_the_story_since_a_notice_can_take_its_place():
    tester = opened(seated_table(rules_of("empire"), 1, "turning"))
    assert "The story so far" in words(tester.tap("panel", name="menu").page.html)


def test_the_x_card_blanks_it_and_the_whole_map_comes_back_afterwards():
    tester = opened(half_played("empire"))
    before = watched(tester)
    assert "svg" in before["map"] and "svg" not in watched(tester)["map"]
    tester.tap("panel", name="x-card")
    assert (watched(tester)["html"], watched(tester)["map"]) == ("", None)
    tester.tap("panel")
    assert watched(tester) == before == watched(tester, afresh="yes")


def test_its_map_follows_a_move_that_was_worked_out_on_the_press():
    tester = opened(half_played("empire"))
    watched(tester)
    move = tester.table.rules.random_move(tester.table.state, tester.table.asks, Random(0))
    form = {**move.form, "ask": [move.ask]}
    tester.dispatcher.prepare("move", form)
    tester.send("move", form)
    assert watched(tester)["map"]["number"] == 2
    assert tester.open_game.audience_map.table is tester.table


def test_a_game_with_no_view_of_its_own_gets_a_plain_one():
    tester = opened(half_played("empire"))
    tester.open_game.box = replace(tester.open_game.box, audience=plain_audience)
    shown = watched(tester)
    assert tester.open_game.screen({}).title in words(shown["html"]) and shown["map"]


@pytest.mark.parametrize("damaged", ["", "{", "7", "[1]"])
def test_edges_are_kept_by_name_whatever_the_note_held(damaged):
    tester = opened(half_played("empire"))
    note, first = f"edges:{tester.open_game.slot}", str(tester.table.state.names[0])
    tester.device.keep(note, damaged)
    assert " selected" not in tester.tap("panel", name="edges").page.html.split('id="edges"')[1]
    page = tester.tap("set-edges", **{"edge-0": "left", "edge-1": "under the table"}).page
    assert json.loads(tester.device.note(note)) == {first: "left"}
    assert '<option value="left" selected>' in page.html


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize(("panel", "sign"), [("playback", "data-playback"), ("poster", "poster-mount")])
def test_the_window_shows_the_ending_with_no_control(game, panel, sign):
    tester = opened(sample_saga()[game == "dynasty"])
    tester.tap("panel", name=panel)
    html = watched(tester)["html"]
    assert sign in html and not CONTROL.search(html)


def test_the_window_shows_neither_prompt_until_one_is_picked():
    game = Game().founded().skip_to("H").draw("6H")
    tester, titles = opened(game.table), [prompt.title for prompt in game.state.prompts.values()]
    assert [title in watched(tester)["html"] for title in titles] == [False, False]
    tester.move(tester.table.waiting[0].move(side="b"))
    assert [title in watched(tester)["html"] for title in titles] == [False, True]


@pytest.mark.parametrize(("code", "capital"), [("en", "The"), ("es", "El|La|Los|Las")])
def test_a_name_in_dynasty_has_no_capital_in_mid_sentence_on_either_screen(code, capital):
    with speaking(installed()[code]):
        table = seated_table(rules_of("dynasty"), 4, "articles", {"founding": "quick", "rounds": "one"})
        tester, luck = opened(table), Random(0)
        while not tester.table.over:
            tester.move(tester.table.rules.random_move(tester.table.state, tester.table.waiting, luck))
            court = tester.table.state.court
            given = [court.empire.name, court.empire.throne, *(house.name for house in court.houses)]
            names = "|".join(name for name in given if re.match(f"({capital}) ", name))
            html = tester.page.html + watched(tester)["html"]
            assert not (names and re.findall(rf"\w+,? (?:<bdi[^>]*>)?(?:{names})", html))
        assert names
