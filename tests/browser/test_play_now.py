"""Play now, from Home to the first words of the story, counted in taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import fix_the_deal, go_home, where

MOVE = "[data-move]:visible"
UNANSWERED = "label:has(input[type=radio]:required:invalid):visible"


def taps_to_the_first_prompt(page, game, most):
    """Picks a setting, then takes the first choice on every screen."""
    fix_the_deal(page)
    page.locator(f'[data-quick="{game}"]').tap()
    page.locator('label:has([name="setting"][value="ship"])').tap()
    taps = 2
    while not page.locator("[data-prompt]:visible").count():
        assert taps < most, where(page)
        before = where(page)
        while (choices := page.locator(UNANSWERED)).count():
            choices.first.tap()
            taps += 1
        page.locator(MOVE).first.tap()
        taps += 1
        page.wait_for_function(
            """([screen, step]) => {
              const now = document.querySelector("main").dataset;
              return now.screen !== screen || +now.step !== step;
            }""",
            arg=list(before),
        )
    return taps


def test_a_prompt_of_empire_is_being_answered_within_eight_taps(page):
    assert taps_to_the_first_prompt(page, "empire", 8) <= 8


def test_the_first_scene_of_dynasty_is_being_set_within_twelve_taps(page):
    assert taps_to_the_first_prompt(page, "dynasty", 12) <= 12


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_a_phone_can_start_or_play_with_children_without_scrolling(visit, game):
    page = visit(viewport={"width": 390, "height": 844})
    page.locator(f'[data-quick="{game}"]').tap()
    for control in ("[data-move]", ".with-children"):
        expect(page.locator(f"#play-now {control}")).to_be_in_viewport(ratio=1)


@pytest.mark.exhaustive
def test_the_seating_outlasts_a_reload_and_a_change_of_language(page):
    page.locator('[data-quick="empire"]').tap()
    page.locator('[name="name-0"]').fill("Ada")
    page.locator('#bar [data-with*="menu"]').tap()
    page.locator("select[data-language]").select_option("es")
    for reloads in (False, True):
        if reloads:
            page.reload()
        expect(page.locator("#play-now h1")).to_have_text("¿Quién juega?", timeout=60_000)
        expect(page.locator('[name="name-0"]')).to_have_value("Ada")
        expect(page.locator('[name="length"][value="quick"]')).to_be_checked()


def before_python(host, new_context, game, **options):
    """Play now on a first visit, and a function that lets Python arrive."""
    page, held = new_context(**options).new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(host.url)
    page.locator(f'[data-quick="{game}"]').tap()
    expect(page.locator("#play-now")).to_be_visible()

    def let_python_come():
        assert page.get_attribute("html", "data-ready") is None
        page.unroute("**/*.wasm")  # This lets the held request go on.

    return page, let_python_come


def test_names_are_typed_while_python_arrives_and_the_typing_goes_on(host, new_context, ready):
    page, let_python_come = before_python(host, new_context, "empire", locale="es")
    expect(page.locator("#play-now h1")).to_have_text("¿Quién juega?")
    page.locator('label:has([name="setting"][value="ship"])').tap()
    page.locator('[name="name-1"]').tap()
    page.keyboard.type("Aa")
    page.keyboard.press("ArrowLeft")
    let_python_come()
    ready(page).keyboard.type("d")
    expect(page.locator('[name="name-1"]')).to_have_value("Ada")
    expect(page.locator('[value="ship"]')).to_be_checked()
    page.locator("#play-now [data-move]").tap()
    expect(page.locator("main")).to_have_attribute("data-step", "1")
    stored = page.evaluate("({...localStorage})")
    assert [key for key, text in stored.items() if "Ada" in text and "home" in key] == []


@pytest.mark.exhaustive
def test_the_last_table_does_not_unseat_a_name_typed_before_python(page, ready):
    page.locator('[data-quick="empire"]').tap()
    page.locator("label:has([name=players][value='2'])").tap()
    page.locator('[name="name-0"]').fill("Ada")
    page.locator("#play-now [data-move]").tap()
    go_home(page)
    page.route("**/*.wasm", lambda route: None)
    page.reload(wait_until="commit")
    page.locator('[data-quick="empire"]').tap()
    page.locator('[name="name-2"]').fill("Ada")
    page.unroute("**/*.wasm")
    expect(ready(page).locator('[name="name-2"]')).to_be_visible()
    expect(page.locator('[name="name-0"]')).to_have_value("")


@pytest.mark.exhaustive
def test_taps_before_python_outlast_a_reload_and_start_the_game(host, new_context, ready):
    page, let_python_come = before_python(host, new_context, "dynasty")
    page.locator('[name="name-0"]').fill("Ada")
    page.get_by_role("button", name="With children").tap()
    page.reload()
    expect(page.locator('[name="name-0"]')).to_have_value("Ada")
    page.locator("#play-now [data-move]").tap()
    let_python_come()
    expect(ready(page).locator("main")).to_have_attribute("data-step", "1")
    expect(page.locator("html")).to_have_attribute("data-gists", "on")
    go_home(page)
    expect(page.locator(".saved-game")).to_have_count(1)
    expect(page.locator(".saved-game .players")).to_contain_text("Ada")


@pytest.mark.exhaustive
def test_with_children_goes_on_and_off_before_python(host, new_context, ready):
    page, let_python_come = before_python(host, new_context, "empire")
    children = page.get_by_role("button", name="With children")
    for pressed in ("true", "false"):
        children.tap()
        expect(children).to_have_attribute("aria-pressed", pressed)
    let_python_come()
    expect(ready(page).locator("html")).to_have_attribute("data-gists", "off")
    expect(children).to_have_attribute("aria-pressed", "false")
