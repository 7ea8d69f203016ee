"""Play now, from Home to the first words of the story, counted in taps."""

from playwright.sync_api import expect

from tests.browser.player import fix_the_deal, where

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
