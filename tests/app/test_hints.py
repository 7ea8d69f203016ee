"""A hint retires once each player has met it."""

from random import Random

from game.empire.rules import RULES
from game.table.random_play import seated_table
from tests.tablet import Tester, half_played


def test_a_hint_shows_to_each_player_once_outlasts_a_reload_and_can_be_had_back():
    tester, luck, shown_to = Tester(), Random(0), []
    tester.open(half_played("empire", 30))
    while len(shown_to) < 6:
        ask = tester.table.waiting[0]
        if ask.kind == "act":
            shown_to.append((ask.seat, "data-hint-retired" not in tester.page.html))
        tester.move(ask.at_random(luck))
    assert [shown for _seat, shown in shown_to] == [True] * 4 + [False] * 2
    assert {seat for seat, shown in shown_to if shown} == {0, 1, 2, 3}

    while tester.table.waiting[0].kind != "act":
        tester.tap("undo")
    tester.tap("hidden")
    again = Tester(tester.device)
    assert "data-hint-retired" in again.tap("open", slot=tester.open_game.slot).page.html
    assert "Show the hints again" in again.tap("panel", name="menu").page.html
    assert "data-hint-retired" not in again.tap("revive-hints").page.html


def test_the_last_days_are_explained_though_the_hint_for_drawing_has_retired():
    tester, luck = Tester(), Random(0)
    tester.open(seated_table(RULES, 2, "last days", {"length": "quick", "founding": "quick"}))
    while (ask := tester.table.waiting[0]).kind != "draw" or tester.table.state.top_suit:
        assert ask.kind != "draw" or "data-stays" not in tester.page.html
        tester.move(ask.at_random(luck))
    assert "data-hint-retired" in tester.page.html
    assert '<div data-stays class="hint"><p>There are no cards left.' in tester.page.html
