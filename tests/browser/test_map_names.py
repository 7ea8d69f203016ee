"""Places that nobody draws, in the page."""

import json

import pytest
from playwright.sync_api import expect

from game.table.records import FORMAT
from tests.atlas.test_depictions import begun, build, discover


@pytest.mark.exhaustive
def test_a_tap_on_a_place_offers_other_pictures_and_the_choice_outlasts_a_reload(page, ready, tmp_path):
    game = begun("valley", "The Silver River", "The Grey Mountains")
    build(game, "The Salt Road")
    discover(game, "The Dragon Inn")
    save = tmp_path / "save.json"
    log = list(map(json.loads, game.table.lines))
    save.write_text(json.dumps({"app": "regnal", "format": FORMAT, "games": [{"log": log}]}))
    page.locator("input[data-import]").set_input_files(save)
    page.locator("[data-resume]").first.click()
    stamps = page.locator("svg[data-map] [data-layer=stamps]")
    box = stamps.locator("use[href$=tavern-sign]").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.get_by_role("button", name="Show it as: Hotel").click()
    expect(stamps.locator("use[href$=hotel]")).to_have_count(1)
    expect(page.get_by_role("group", name="Other pictures")).to_have_count(0)
    page.reload()
    ready(page)
    expect(stamps.locator("use[href$=hotel]")).to_have_count(1)
    expect(stamps.locator("use[href$=tavern-sign]")).to_have_count(0)
