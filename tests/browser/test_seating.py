"""The whole set-up's ways to play and running totals, which follow a form with no redraw."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import begin, play

OVERLAPS = """() => {
  const foot = document.querySelector(".seated").getBoundingClientRect();
  return [...document.querySelectorAll(".seating :is(input, summary)")]
    .filter((field) => field.checkVisibility() && field.getBoundingClientRect().bottom > foot.top + 1).length;
}"""


@pytest.mark.exhaustive
def test_one_tap_ticks_a_way_to_play_and_it_outlasts_a_reload(page, ready):
    page.locator('[data-new="empire"]').tap()
    in_force = page.locator('.ways-to-play [aria-pressed="true"]')
    expect(in_force).to_contain_text("Recommended")
    page.get_by_role("button", name="By the book").tap()
    page.reload()
    expect(ready(page).locator('[name="length"][value="full"]')).to_be_checked()
    expect(page.locator('[name="balance"][value="book"]')).to_be_checked()
    expect(in_force).to_contain_text("By the book")
    page.get_by_text("Table options").tap()
    page.locator('input[name="length"][value="brief"]').check()
    expect(in_force).to_have_count(0)
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate(OVERLAPS) == 0


@pytest.mark.exhaustive
def test_the_totals_follow_the_points_and_real_dice(page):
    begin(page, "empire")
    play(page, lambda screen, step: page.locator(".starting-stats").count())
    for point in page.locator('.point [value="wealth"]').all():
        point.check()
    page.get_by_text("We rolled real dice").tap()
    for stat, face in (("Wealth", "5"), ("Happiness", "6")):
        page.get_by_role("group", name=stat).get_by_role("button", name=face).tap()
    expect(page.locator(".total strong:visible")).to_have_text(["8", "6"])
    page.locator("[data-move]").tap()
    expect(page.locator(".glance .stat strong")).to_have_text(["8", "6"])
