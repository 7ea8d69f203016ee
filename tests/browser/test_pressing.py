"""What makes a tap quick must not show: work done while a finger is down, and parts kept behind a curtain."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser import player

OVERHEAR = """() => {
  const write = JSON.stringify;
  window.sent = [];
  JSON.stringify = (value, ...more) => (value?.do && sent.push(value), write(value, ...more));
}"""


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_python_hears_of_each_move_when_its_button_goes_down(page, game):
    player.hurry_the_curtain(page)
    page.evaluate(OVERHEAR)
    player.begin(page, game, steps=14)
    pairs = [
        (before, tap)
        for before, tap in pairwise(page.evaluate("sent"))
        if tap["do"] in ("move", "lift") and "pressed" not in tap
    ]
    assert len(pairs) >= 14
    assert [before for before, _ in pairs] == [{**tap, "pressed": True} for _, tap in pairs]


@pytest.mark.exhaustive
def test_behind_a_curtain_the_standings_are_out_of_reach_and_a_slipped_finger_lifts_nothing(page):
    player.hurry_the_curtain(page)
    player.begin(page, "dynasty")
    player.play(page, lambda screen, step: screen == "table")
    standings = page.locator("#public .court > :not(.stage)").element_handle()
    words = standings.inner_text()
    player.play(page, lambda screen, step: screen == "curtain")

    lift = page.locator(".curtain [data-move]")
    expect(lift).to_be_enabled()
    expect(page.locator("#shield")).to_have_count(0)
    before = page.content(), page.evaluate("JSON.stringify(localStorage)")
    lift.hover()
    page.mouse.down()
    page.mouse.move(5, 500)
    page.mouse.up()
    assert (page.content(), page.evaluate("JSON.stringify(localStorage)")) == before

    lift.click()
    assert player.where(page)[0] == "private"
    assert words and not standings.is_visible()
    for _ in range(16):
        page.keyboard.press("Tab")
        assert not page.locator("#public :focus").count()
    page.evaluate("window.secret = [...document.querySelectorAll('.stage, .stage *')]")
    player.play(page, lambda screen, step: screen == "table")
    assert standings.is_visible()
    assert page.evaluate("[secret.length > 9, secret.some((node) => node.isConnected)]") == [True, False]
