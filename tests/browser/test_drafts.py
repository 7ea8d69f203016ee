"""Forms that were filled in come back in the page. tests/app/test_drafts.py has the rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import begin, play
from tests.browser.test_empire import sit_down
from tests.browser.tour import OPEN, moments, send
from tests.browser.writer import click, close_modal
from tests.empire.playing import quiet_game


@pytest.mark.exhaustive
def test_a_name_comes_back_with_its_step_and_an_abandoned_edit_never_does(page, ready):
    begin(page, "empire", 10)
    play(page, lambda screen, step: page.locator("button[value=project]").count())
    page.locator("button[value=project]").click()
    name = page.locator("form.ask[data-draft^=project] [name=name]")
    name.fill("The Long Wall")
    page.locator("form.ask[data-draft^=project] [data-move]").first.click()
    page.reload()
    click(ready(page), '[data-do="undo"]')
    expect(name).to_have_value("The Long Wall")
    click(page, '[data-do="redo"]')

    def edit():
        page.get_by_role("button", name="Lists").press("Enter")
        page.get_by_role("button", name=re.compile("The Long Wall")).first.press("Enter")
        page.evaluate("document.querySelectorAll('#modal details').forEach((fold) => (fold.open = true))")
        return page.locator("#modal form[data-draft^=edit-project]")

    form = edit()
    form.locator("[name=name]").fill("Abandoned")
    form.locator('[name=turns][value="6"]').check(force=True)
    close_modal(page)
    form = edit()
    expect(form.locator("[name=name]")).to_have_value("The Long Wall")
    expect(form.locator("[name=turns]:checked")).to_have_value("3")


@pytest.mark.exhaustive
def test_a_name_outlasts_back_and_a_look_at_another_action_but_not_its_turn(page):
    sit_down(page, quiet_game().until("act"))
    name = page.locator("form.ask[data-draft^=project] [name=name]")

    def take(action):
        page.locator(f"button[value={action}]").click()

    take("project")
    name.fill("The Long Wall")
    page.get_by_role("button", name="Back", exact=True).click()
    take("army")
    page.get_by_role("button", name="Back", exact=True).click()
    take("project")
    expect(name).to_have_value("The Long Wall")
    page.get_by_role("button", name="Back", exact=True).click()
    take("event")
    for _ in range(2):
        page.locator("[data-move]").first.click()
    play(page, lambda screen, step: page.locator("button[value=project]").count())
    take("project")
    expect(name).to_have_value("")


@pytest.mark.exhaustive
def test_picks_outlast_a_modal_and_a_chosen_place_outlasts_a_new_target_and_another_language(page, ready):
    page.evaluate(OPEN, ["plotting", "\n".join(moments("dynasty")["plot"])])

    def lift():
        send(page, "lift", seat=page.get_attribute(".curtain", "data-seat"))

    def pick(name, place):
        page.locator(f"input[name={name}]").nth(place).evaluate("(radio) => radio.click()")
        return page.locator(f"input[name={name}]:checked").get_attribute("value")

    def plot():
        page.locator("form:has([name=target]) [data-move]").click()

    lift()
    scheme, _target = pick("scheme", 1), pick("target", 0)
    click(page, '#bar [data-with*="menu"]')
    close_modal(page)
    lift()
    expect(page.locator("input[name=scheme]:checked")).to_have_value(scheme)
    plot()
    place = pick("place", 2)
    click(page, '[data-do="undo"]')
    lift()
    pick("target", 1)
    plot()
    expect(page.locator("input[name=place]:checked")).to_have_value(place)
    click(page, '#bar [data-with*="menu"]')
    with page.expect_navigation():
        page.select_option("select[data-language]", "es")
    expect(ready(page).locator("input[name=place]:checked")).to_have_value(place)
    expect(page.locator(".idea > :has(input[name=place]:checked)")).to_have_text(place)


@pytest.mark.exhaustive
@pytest.mark.parametrize("moved", [False, True])
def test_a_place_form_comes_back_with_its_marker_moved_or_not(moved, page, ready):
    sit_down(page, quiet_game().until("act"))
    page.locator("button[value=project]").click()
    form = page.locator("form.ask[data-draft^=project]")
    name, spot, offered = (form.locator(f"[name={each}]") for each in ("name", "spot", "spot-offered"))
    name.fill("The Long Wall")
    if moved:
        page.locator(".atlas-marker").press("ArrowLeft")
    at = spot.input_value()

    def is_as_it_was_left():
        expect(name).to_have_value("The Long Wall")
        expect(spot).to_have_value(at)
        assert (offered.input_value() != at) == moved

    page.reload()
    ready(page)
    is_as_it_was_left()
    # A stroke under the marker changes which ground is free.
    paper = page.locator("svg[data-map]")
    marks = int(paper.get_attribute("data-marks"))
    marker = page.locator(".atlas-marker").bounding_box()
    page.mouse.move(marker["x"] - 30, marker["y"] + marker["height"] / 2)
    page.mouse.down()
    page.mouse.move(marker["x"] + marker["width"] + 30, marker["y"] + marker["height"] / 2, steps=8)
    page.mouse.up()
    expect(paper).to_have_attribute("data-marks", str(marks + 1))
    click(page, '#bar [data-with*="menu"]')
    with page.expect_navigation():
        page.select_option("select[data-language]", "es")
    ready(page)
    is_as_it_was_left()
    form.locator("[data-move]").first.click()
    expect(form).to_have_count(0)
    click(page, '[data-do="undo"]')
    is_as_it_was_left()
