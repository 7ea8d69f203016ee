"""Both games from set-up to ending, by real taps, with the server stopped and an iPad's user agent."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.app.games import box_of
from game.cli.files import saved_tables
from tests.browser.player import begin, go_home, play, where


def exported_ledger(page):
    go_home(page)
    with page.expect_download() as download:
        page.locator("[data-export]").first.tap()
    [table] = saved_tables(Path(download.value.path()))
    return json.loads(json.dumps(box_of(table.header.game).ledger(table)))


def draw(page):
    paper = page.locator("svg[data-map]")
    marks = int(paper.get_attribute("data-marks"))
    box = page.locator("#atlas").bounding_box()
    x, y = box["x"] + box["width"] * 0.3, box["y"] + box["height"] * 0.35
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 70, y + 40, steps=8)
    page.mouse.up()
    expect(paper).to_have_attribute("data-marks", str(marks + 1))
    return marks + 1


@pytest.mark.exhaustive
def test_a_whole_empire(visit_offline, ready):
    page = visit_offline(ipad=True)
    begin(page, "empire", steps=2)
    draw(page)
    middle = play(page, lambda screen, step: step >= 30)
    marks = draw(page)
    page.reload()
    assert where(ready(page)) == middle
    expect(page.locator("svg[data-map]")).to_have_attribute("data-marks", str(marks))
    assert play(page)[0] == "over"
    ledger = exported_ledger(page)
    assert ledger["ending"] in ("golden-age", "revolt", "breakthrough", "deck")
    assert len(ledger["turns"]) >= 6


@pytest.mark.exhaustive
def test_a_whole_dynasty(visit_offline, ready):
    page = visit_offline(ipad=True)
    begin(page, "dynasty")
    _, step = play(page, lambda screen, step: step >= 40 and screen == "private")
    page.reload()
    assert where(ready(page)) == ("curtain", step)
    assert play(page)[0] == "over"
    ledger = exported_ledger(page)
    assert ledger["ruler"] in range(ledger["players"])
    assert len(ledger["scores"]) == 2
