"""A move is worked out while its button is down. That may change how soon it shows, and nothing else."""

from copy import deepcopy
from random import Random

import pytest

from game.app import dispatcher
from game.app.games import rules_of
from game.app.sagas import relatives
from game.table.random_play import seated_table
from game.table.table import Table
from tests.tablet import Tester, half_played

GAMES = ("empire", "dynasty")
STROKE = {"kind": ["ink"], "x": ["90"], "y": ["90"], "line": ["ggghhg"]}


def next_tap(tester, luck):
    if tester.open_game.curtain is not None:
        return "lift", {"seat": [str(tester.open_game.curtain)]}
    table = tester.table
    move = table.rules.random_move(table.state, table.waiting, luck)
    return "move", {**move.form, "ask": [move.ask]}


def opened(table):
    tester = Tester()
    tester.open(table)
    return tester


def stored(tester):
    return deepcopy((tester.device.logs, tester.device.backups, tester.device.notes))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_the_same_whatever_is_pressed_along_the_way(game):
    plain, pressing = (opened(seated_table(rules_of(game), 4, "pressing")) for _ in range(2))
    luck = Random(1)
    while not plain.table.over:
        tap = next_tap(plain, luck)
        # The same button, another one that the finger slid off, or both.
        for press in luck.choice([[tap], [next_tap(plain, luck)], [next_tap(plain, luck), tap]]):
            pressing.dispatcher.prepare(*press)
        assert (pressing.device.logs, pressing.device.notes) == (plain.device.logs, plain.device.notes)
        if luck.random() < 0.15:
            tap = luck.choice([("undo", {}), ("map-draw", STROKE), ("hidden", {}), ("panel", {})])
        assert pressing.send(*tap) == plain.send(*tap)
    assert stored(pressing) == stored(plain)


@pytest.mark.parametrize("game", GAMES)
def test_the_tap_after_a_press_draws_nothing_again_and_only_then_is_it_saved(game, monkeypatch):
    tester = opened(half_played(game))
    tap, before = next_tap(tester, Random(1)), (stored(tester), tester.page)
    tester.dispatcher.prepare(*tap)
    assert stored(tester) == before[0]
    monkeypatch.delattr(dispatcher, "_draw")
    assert tester.send(*tap).page not in (None, before[1])
    assert tester.device.logs[tester.open_game.slot] == tester.table.lines


def test_a_press_lifts_no_curtain_and_does_not_outlast_the_tablet_being_put_down():
    tester, luck = opened(half_played("dynasty")), Random(1)
    while tester.open_game.curtain is None:
        tester.send(*next_tap(tester, luck))
    tester.dispatcher.prepare(*next_tap(tester, luck))
    assert tester.tap("panel").page.screen == "curtain"

    assert tester.send(*next_tap(tester, luck)).page.screen == "private"
    secret = next_tap(tester, luck)
    tester.dispatcher.prepare(*secret)
    before = stored(tester)[0]
    assert tester.tap("hidden").page.screen == "curtain"
    assert tester.send(*secret).page is None
    assert stored(tester)[0] == before


def test_a_refusal_and_a_fault_are_told_at_the_tap(monkeypatch):
    tester = Tester()
    tester.tap("new", game="dynasty")
    form = {**tester.table.waiting[0].move(players=4).form, "ask": [tester.table.waiting[0].id]}
    too_many = {**form, "players": ["9"]}
    tester.dispatcher.prepare("move", too_many)
    assert tester.send("move", too_many).refusal.field == "players"

    monkeypatch.setattr(Table, "enact", None)
    tester.dispatcher.prepare("move", form)
    assert "TypeError" in tester.dispatcher.handle("move", form).fault


def test_a_pressed_move_is_not_saved_over_another_tabs():
    tester = opened(half_played("empire"))
    tap, log = next_tap(tester, Random(1)), tester.device.logs[tester.open_game.slot]
    tester.dispatcher.prepare(*tap)
    other = Tester(tester.device)
    other.tap("open", slot=tester.open_game.slot)
    other.tap("undo")
    assert tester.send(*tap).page.screen == "elsewhere"
    assert log == other.table.lines


def test_the_shelf_is_not_searched_for_relatives_at_every_press(monkeypatch):
    searches = []
    monkeypatch.setattr(relatives, "relatives", lambda *_: searches.append(1) or ())
    tester = opened(half_played("empire"))
    for _ in range(2):
        tester.tap("panel", name="saga")
        tap = next_tap(tester, Random(1))
        tester.dispatcher.prepare(*tap)
        tester.send(*tap)
    assert len(searches) == 1
