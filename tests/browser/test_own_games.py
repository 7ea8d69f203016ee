"""A table's own game, from its file to its book, with no network."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import go_home, play, where
from tools.bench.crowding import LOOK

FERRY = Path(__file__).parents[1] / "prompts/the-last-ferry.csv"
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def downloaded(page, control):
    with page.expect_download() as download:
        page.locator(control).tap()
    return download.value.path()


@pytest.mark.exhaustive
def test_the_ferry_plays_offline_to_its_book(offline_page, ready, tmp_path):
    """The `faults` fixture fails it if a request leaves the origin."""
    page = offline_page
    expect(page.locator("#own-games")).to_be_hidden()
    page.locator("input[data-import]").set_input_files(FERRY)
    expect(page.locator("#notices")).to_contain_text("Left out: styles")
    page.reload()
    expect(page.locator("#own-games")).to_have_text("The Last FerryA test sheet")
    ready(page).locator('[data-new^="prompts"]').tap()
    headings = []

    def note(screen, step):
        if screen == "table" and step > len(headings):
            headings.append(page.inner_text("#step-title"))
            assert step != 2 or page.inner_text("[data-prompt] strong") == "pass"
        return False

    assert play(page, note) == ("over", 9)
    assert headings == [*["How to play"] * 2, *["The quay"] * 3, *["Midstream"] * 2, "The far bank"]
    page.evaluate("regnal.send('panel', { name: 'export' })")
    book = tmp_path / "book.html"
    book.write_bytes(downloaded(page, '[data-book="html"]').read_bytes())
    page.goto(book.as_uri())
    expect(page.locator("body")).to_contain_text("Do you go back?")
    expect(page.locator("body")).to_contain_text("The Last Ferry · A test sheet")


@pytest.mark.exhaustive
def test_a_list_is_pasted_a_sheet_is_dropped_and_both_go_with_export_all(page, visit):
    page.evaluate(PASTE, "1. Who, if anyone?\n\n2. Where; and when?")
    expect(page.locator("#own-games .title")).to_have_text(["Our questions"])
    page.evaluate(DROP, ["backs.csv", "a,b,c,d\n1,,Who?,Why?\n1,,What?,How?"])
    expect(page.locator("#own-games .title")).to_have_text(["backs", "Our questions"])
    backup = downloaded(page, '[data-do="export-all"]')

    page.locator('[data-new^="prompts"]').first.tap()
    page.locator('[name="map"][value="stars"]').check()
    play(page, lambda screen, step: step == 1)
    expect(page.locator("svg[data-map]")).to_be_visible()
    for _side in range(2):  # The fullest screen there is: a map, a back, and someone to pass to.
        counted = page.evaluate(LOOK)
        assert counted["controls"] <= 10 and counted["prompt_size"] >= 28
        if where(page)[1] == 1:
            page.get_by_role("button", name="Turn it over").tap()
            expect(page.locator(".card-words.back")).to_be_visible()
    go_home(page)

    elsewhere = visit()
    elsewhere.locator("input[data-import]").set_input_files(backup)
    expect(elsewhere.locator("#own-games .title")).to_have_text(["backs", "Our questions"])
