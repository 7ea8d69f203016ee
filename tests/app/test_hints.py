"""A hint retires once each player has met it."""

import re
from random import Random

import pytest

from game.dynasty.rules import RULES as DYNASTY
from game.empire.rules import RULES as EMPIRE
from game.table.random_play import seated_table
from tests.empire.playing import Game, quiet_game
from tests.tablet import Tester, half_played


def hints(html, retired=False):
    found = re.findall(r'data-hint="\w+"( hidden)?><p>(.*?)</p>', html)
    return "\n".join(words for hidden, words in found if retired or not hidden)


def test_a_hint_shows_to_each_player_once_outlasts_a_reload_and_can_be_had_back():
    tester, luck, shown_to = Tester(), Random(0), []
    tester.open(half_played("empire", 30))
    while len(shown_to) < 6:
        ask = tester.table.waiting[0]
        if ask.kind == "act":
            shown_to.append((ask.seat, "is yours" in hints(tester.page.html)))
        tester.move(ask.at_random(luck))
    assert [shown for _seat, shown in shown_to] == [True] * 4 + [False] * 2
    assert {seat for seat, shown in shown_to if shown} == {0, 1, 2, 3}

    while tester.table.waiting[0].kind != "act":
        tester.tap("undo")
    tester.tap("hidden")
    again = Tester(tester.device)
    assert "is yours" not in hints(again.tap("open", slot=tester.open_game.slot).page.html)
    assert "Show the hints again" in again.tap("panel", name="menu").page.html
    assert "is yours" in hints(again.tap("revive-hints").page.html)


@pytest.mark.sampled(1)
@pytest.mark.parametrize(("rules", "players"), [(EMPIRE, 2), (DYNASTY, 4)])
def test_no_hint_retires_before_it_has_been_shown_and_some_do_retire(rules, players):
    tester, luck, shown, retired = Tester(), Random(0), set(), set()
    options = {"length": "quick"} if rules is EMPIRE else {"rounds": "one"}
    tester.open(seated_table(rules, players, "hints", options | {"founding": "quick"}))
    while not tester.table.over:
        if (seat := tester.open_game.curtain) is not None:
            tester.tap("lift", seat=seat)
        showing = set(hints(tester.page.html).splitlines())
        retired |= set(hints(tester.page.html, retired=True).splitlines()) - showing
        assert retired <= shown
        shown |= showing
        tester.move(rules.random_move(tester.table.state, tester.table.waiting, luck))
    assert len(retired) > 3


def test_an_uprising_is_explained_when_it_comes_and_not_before():
    game, tester = Game().founded(3, 8).until("act"), Tester()
    tester.open(game.table)
    assert "uprising" not in hints(tester.page.html)
    game.optional("edit-stat", stat="wealth", to=0)
    tester.open(game.table)
    assert "0 or less is an uprising" in hints(tester.page.html)


@pytest.mark.parametrize(("leaver", "retires"), [(2, True), (0, False)])
def test_a_player_who_has_left_neither_holds_a_hint_up_nor_counts_as_having_met_it(leaver, retires):
    tester, luck, met = Tester(), Random(0), set()
    tester.open(quiet_game(players=3).table)
    while met != {0, 1}:
        ask = tester.table.waiting[0]
        met |= {ask.seat} if ask.kind == "act" else set()
        tester.move(ask.at_random(luck))
    left = False
    while tester.table.waiting[0].kind != "act":
        if not left and (leave := next((ask for ask in tester.table.asks if ask.kind == "leave"), None)):
            left = tester.move(leave.move(seat=leaver))
        tester.move(tester.table.waiting[0].at_random(luck))
    assert len(tester.table.state.seats) == 2
    assert ("is yours" not in hints(tester.page.html)) == retires
