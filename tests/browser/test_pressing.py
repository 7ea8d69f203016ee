"""What makes a tap quick must not show: work done while a finger is down, and parts kept behind a curtain."""

from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.test_editors import open_worlds, press
from tools import autoplay
from tools.site.workshop import ROOT

OVERHEAR = """() => {
  const write = JSON.stringify;
  window.sent = [];
  JSON.stringify = (value, ...more) => (value?.do && sent.push(value), write(value, ...more));
}"""
INHERITED = """() => Object.fromEntries([...document.querySelector("svg[data-map]").computedStyleMap()]
  .filter(([name]) => name.startsWith("--")).map(([name, value]) => [name, String(value)]))"""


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


def test_a_move_is_worked_out_where_the_keyboard_rests_and_made_only_by_enter(page):
    player.hurry_the_curtain(page)
    player.begin(page, "dynasty")
    player.play(page, lambda screen, step: screen == "curtain")
    lift = page.locator(".curtain [data-move]")
    expect(lift).to_be_enabled()
    expect(page.locator("#shield")).to_have_count(0)
    before = page.content(), page.evaluate("JSON.stringify(localStorage)")
    page.evaluate(OVERHEAR)

    lift.evaluate("(button) => { button.focus(); button.blur() }")
    page.wait_for_timeout(300)
    assert page.evaluate("sent") == []

    lift.focus()
    page.wait_for_function("() => sent.length")
    assert (page.content(), page.evaluate("JSON.stringify(localStorage)")) == before
    page.keyboard.press("Enter")
    ahead, made = page.evaluate("sent")
    assert ahead == {**made, "pressed": True}
    assert player.where(page)[0] == "private"


@pytest.mark.exhaustive
def test_a_move_that_was_worked_out_does_not_keep_a_world_that_another_window_removes(page, ready):
    open_worlds(page)
    press(page, "Mafia Family")
    page.get_by_label("Its name").fill("Gull City")
    press(page, "Done")
    page.evaluate("regnal.send('home')")
    page.locator("[data-new=empire]").dispatch_event("click")
    page.get_by_label("Gull City").check()
    world = page.get_by_label("Gull City").input_value()
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0])
    ready(other)

    page.evaluate(OVERHEAR)
    page.locator("[data-move]").focus()
    page.wait_for_function("() => sent.some((each) => each.do === 'move')")
    other.evaluate("(of) => regnal.send('remove-setting', {of})", world)
    page.wait_for_timeout(1000)
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("not one of the choices")
    assert player.where(page)[1] == 0


@pytest.mark.exhaustive
def test_only_the_bar_outlasts_a_private_screen_and_a_slipped_finger_lifts_nothing(page):
    player.hurry_the_curtain(page)
    player.begin(page, "dynasty")
    player.play(page, lambda screen, step: screen == "table")
    bar = page.locator("#bar").element_handle()
    stage = page.locator(".stage").element_handle()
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
    assert not stage.evaluate("(node) => node.isConnected")
    page.evaluate("window.secret = [...document.querySelectorAll('.stage, .stage *')]")
    player.play(page, lambda screen, step: screen == "table")
    assert bar.is_visible()
    assert page.evaluate("[secret.length > 9, secret.some((node) => node.isConnected)]") == [True, False]


def test_no_step_of_play_restyles_the_marks(page):
    """They inherit every custom property, so none may change above them."""
    page.set_input_files("[data-import]", ROOT / "tests/saves/1/empire-half.json")
    page.click("[data-resume]")
    page.wait_for_selector("svg[data-map]")
    first, luck, states = page.evaluate(INHERITED), Random(0), set()
    for _ in range(16):
        autoplay.tap(page, luck, by_script=True)
        states.add(
            page.evaluate("(({mood, recap}) => `${mood} ${recap}`)(document.querySelector('main').dataset)")
        )
        assert page.evaluate(INHERITED) == first
    assert "--paper" in first and len(states) >= 3, "An era must turn, and its offer come and go."
