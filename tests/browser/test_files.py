"""Files picked together, and cells pasted from a spreadsheet, in the real page."""

import pytest
from playwright.sync_api import expect

from game.table import savefile
from tests.spreadsheets import as_csv, changed, grid_of, in_old_encoding
from tests.tablet import half_played

PASTE_WITH_A_PICTURE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  clipboardData.items.add(new File(["\\x89PNG"], "image.png", { type: "image/png" }));
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def picked(**files):
    return [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]


def cells(title):
    return as_csv(changed(grid_of("dynasty"), 2, title=title), delimiter="\t").decode()


@pytest.mark.exhaustive
def test_each_file_is_reported_and_cells_are_pasted_and_named(page):
    save = savefile.write([half_played("empire").lines]).encode()
    page.set_input_files("input[data-import]", picked(cut=save[:900], whole=save))
    expect(page.locator(".file-report h2")).to_have_text(["cut", "whole"])
    expect(page.locator(".file-report.failed")).to_contain_text("cut off")
    page.get_by_role("button", name="Home").tap()
    expect(page.locator("[data-resume]")).to_have_count(1)

    page.get_by_role("button", name="Your own cards").tap()
    chosen = page.locator(".pick[aria-pressed=true] bdi").last
    page.evaluate(PASTE_WITH_A_PICTURE, cells("Кто ты?"))
    expect(chosen).to_have_text("Pasted deck")
    page.get_by_label("Or paste the cells here").fill(cells("龍"))
    page.get_by_role("button", name="Import pasted cells").tap()
    page.get_by_role("button", name="Keep both").tap()
    expect(chosen).to_have_text("Pasted deck (2)")
    expect(page.get_by_label("Or paste the cells here")).to_have_value("")

    page.get_by_role("button", name="Rename Pasted deck (2)").tap()
    page.get_by_label("The deck’s name").fill("Dragons")
    page.keyboard.press("Enter")
    expect(chosen).to_have_text("Dragons")

    old = in_old_encoding("Кто ты?", "cp1251")
    page.set_input_files("#modal input[type=file]", picked(old=old, new=cells("Été").encode("utf-16")))
    expect(page.locator("#modal-title")).to_have_text("1 of 2 decks imported")
    expect(page.locator(".samples")).to_contain_text("Êòî òû?")
