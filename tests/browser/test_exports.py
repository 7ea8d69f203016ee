"""What the page itself makes of a book: a printout, a bare picture and a video."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.tour import OPEN, send
from tests.sagas import sample_saga

PRINT = "() => { window.print = () => { dispatchEvent(new Event('beforeprint')); window.printed = true } }"


@pytest.fixture
def exports(visit):
    page = visit(color_scheme="dark")
    page.evaluate(OPEN, ["sample", "\n".join(sample_saga()[0].lines)])
    send(page, "panel", name="story", tab="export")
    return page


@pytest.mark.exhaustive
def test_printing_gives_the_whole_book_and_a_bare_map_has_the_size_chosen(exports):
    exports.get_by_text("A bare map").click()
    exports.get_by_label("Pixels").select_option("1600")
    with exports.expect_download() as download:
        exports.locator("[data-book=bare-png]").click()
    assert struct.unpack(">II", download.value.path().read_bytes()[16:24]) == (1600, 1200)

    exports.evaluate(PRINT)
    exports.locator("[data-book=print]").click()
    exports.wait_for_function("() => window.printed")
    assert exports.pdf().count(b"/Type /Page\n") > 12


def test_a_video_shows_its_progress_and_can_be_cancelled(exports):
    files = []
    exports.on("download", lambda download: files.append(download.suggested_filename))
    exports.locator("[data-book=video]").click()
    expect(exports.locator("#notices progress")).to_be_visible()
    exports.locator("#notices").get_by_role("button", name="Cancel").click()
    expect(exports.locator("#notices progress")).to_have_count(0)
    with exports.expect_download():
        exports.locator("[data-book=md]").click()
    assert files == ["Saltmarch.md"]
