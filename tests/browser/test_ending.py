"""The last five minutes in the page: the history plays once, and the poster is shared as a PNG."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.player import play
from tests.browser.tour import OPEN
from tests.sagas import sample_saga

SHARE = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [{ name, type }] }) => { window.shared = [name, type] };
}"""


def before_the_last_move(page, table):
    table.undo()
    page.evaluate(OPEN, ["sample", "\n".join(table.lines)])


@pytest.mark.exhaustive
def test_the_history_plays_once_and_leads_to_the_favourites_and_the_poster(visit, ready):
    page = visit(reduced_motion="no-preference")
    before_the_last_move(page, sample_saga()[1])
    assert play(page)[0] == "over"
    expect(page.locator("[data-frame]:visible")).to_contain_text("How the Reed People came to rule")
    expect(page.locator("[data-frame]:visible")).to_contain_text("Scene 1")
    page.get_by_role("button", name="Skip to the poster").tap()
    page.get_by_role("button", name="Yuki Pick a moment").tap()
    page.get_by_role("button", name="An army of hats").tap()
    expect(page.locator(".poster-mount")).to_contain_text("Chosen by Yuki")

    ready(page.reload() and page)
    expect(page.locator("main")).to_have_attribute("data-screen", "over")
    expect(page.locator("#modal")).to_have_count(0)
    page.get_by_role("button", name="See the poster").tap()
    expect(page.locator(".poster-mount")).to_contain_text("Chosen by Yuki")
    page.evaluate(SHARE)
    page.locator('[data-book="poster"]').tap()
    assert page.wait_for_function("() => window.shared").json_value() == [
        "Saltmarch (Dynasty sequel) poster.png",
        "image/png",
    ]


@pytest.mark.exhaustive
def test_with_reduced_motion_nothing_plays_and_with_no_share_sheet_the_poster_is_downloaded(page):
    before_the_last_move(page, sample_saga()[1])
    assert play(page)[0] == "over"
    page.get_by_role("button", name="See the poster").tap()
    with page.expect_download() as download:
        page.locator('[data-book="poster"]').tap()
    assert struct.unpack(">II", download.value.path().read_bytes()[16:24]) == (2480, 3507)
