"""With children, and themes that are ticked during play."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import fix_the_deal, play, save_or_share

CHILDREN = '[data-do="with-children"]'
TICKED = '#modal [name="themes"]:checked'


@pytest.mark.exhaustive
def test_with_children_ticks_every_theme_and_an_export_leaves_them_out(page):
    fix_the_deal(page)
    page.locator('[data-quick="empire"]').tap()
    page.locator('[name="name-0"]').fill("Ada")
    page.locator(CHILDREN).tap()
    expect(page.locator(CHILDREN)).to_have_attribute("aria-pressed", "true")
    expect(page.locator("html")).to_have_attribute("data-gists", "on")
    expect(page.locator('[name="name-0"]')).to_have_value("Ada")
    play(page, lambda screen, step: page.locator("[data-prompt]").count())
    expect(page.locator(".follow-up")).to_be_visible()

    page.locator('#bar [data-with*="menu"]').tap()
    page.locator('#modal [data-with*="care"]').tap()
    expect(page.locator(TICKED)).to_have_count(9)
    page.locator('#modal label:has([value="vice"])').tap()
    expect(page.locator(CHILDREN)).to_have_attribute("aria-pressed", "false")
    page.locator(CHILDREN).tap()
    expect(page.locator(TICKED)).to_have_count(9)
    page.locator("#modal .actions .primary").tap()

    save_or_share(page)
    with page.expect_download() as download:
        page.locator('#export-game button[value="download"]').first.tap()
    [game] = json.loads(download.value.path().read_text())["games"]
    told = [telling for record in game["log"] for telling in record.get("tell", ())]
    assert told == [{"key": "themes", "text": "", "withheld": True}]
