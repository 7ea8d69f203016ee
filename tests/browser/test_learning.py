"""The rules, the glossary and a table's own cards, by real taps."""

import csv
import io

import pytest
from playwright.sync_api import expect

from game.app.games import GAMES
from game.app.panels.teaching import manual_of
from tests.browser.test_access import sweep
from tests.browser.tour import send
from tests.spreadsheets import as_csv, changed, grid_of, in_old_encoding


def pick_file(page, name, data):
    page.set_input_files("#modal input[type=file]", {"name": name, "mimeType": "text/csv", "buffer": data})


@pytest.mark.exhaustive
def test_offline_the_rules_open_and_a_deck_is_exported_edited_imported_and_dealt(offline_page, ready):
    page = offline_page
    page.get_by_role("button", name="How to play Dynasty").tap()
    expect(page.locator("#modal article")).to_contain_text("The ruler is failing")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Your own cards").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export CSV: Regnal’s cards, Empire").tap()
    data = download.value.path().read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    grid = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))

    pick_file(page, "Été.csv", as_csv(changed(changed(grid, 2, effects="fly"), 5, suit="Cups")))
    expect(page.locator("#modal-title")).to_be_focused()
    expect(page.locator(".deck-problems b")).to_have_text(
        ["Row 2, column F (effects)", "Row 5, column A (suit)"]
    )
    pick_file(page, "Été.csv", as_csv(changed(grid, 2, title="Première aube"), "cp1252", delimiter=";"))
    expect(page.locator(".samples")).to_contain_text("Première aube")
    page.get_by_role("button", name="They are right").tap()
    expect(page.locator(".pick[aria-pressed=true]").first).to_contain_text("Été")

    page.reload()
    ready(page).locator("[data-new=empire]").tap()
    expect(page.locator("#notices")).to_contain_text("your deck “Été”")
    page.locator("[data-move]").first.tap()
    assert "Premi\\u00e8re aube" in page.evaluate("regnal.device.read(location.hash.slice(1))")


@pytest.mark.exhaustive
def test_the_rules_are_read_by_keyboard(page):
    page.get_by_role("button", name="How to play Empire").press("Enter")
    word = page.locator("article .term").first
    word.press("Enter")
    expect(page.locator("#explained h2")).to_be_focused()
    expect(page.locator("#explained")).to_contain_text("52 cards")
    page.keyboard.press("Escape")
    expect(page.locator("#explained")).to_have_count(0)
    expect(word).to_be_focused()

    page.locator(".onward .next").press("Enter")
    expect(page.locator("#modal-title")).to_have_text("Empire: Making the world")
    expect(page.locator("#modal-title")).to_be_focused()
    assert page.locator("#modal article").evaluate("(page) => page.scrollTop") == 0


@pytest.mark.exhaustive
def test_each_kind_of_page_suits_any_body(page):
    def screens():
        for game in GAMES:
            for chapter in manual_of(game).chapters:
                if any(part.figure for part in chapter.parts):
                    send(page, "panel", name="rules", game=game, chapter=chapter.key)
                    yield f"{game} {chapter.key}"
        send(page, "explain", term="deadly")
        yield "a term"
        for chapter in ("glossary", "contents"):
            send(page, "panel", name="rules", game="empire", chapter=chapter)
            yield chapter
        send(page, "panel", name="decks")
        pick_file(page, "bad.csv", as_csv(changed(grid_of("dynasty"), 2, suit="w" * 90)))
        page.wait_for_selector(".deck-problems")
        yield "problems"
        pick_file(page, "old.csv", in_old_encoding("Кто ты?", "cp1251"))
        page.wait_for_selector(".samples")
        yield "samples"
        pick_file(page, "W" * 90 + ".csv", as_csv(grid_of("dynasty")))
        page.wait_for_selector(".own-deck .tool")
        yield "decks"
        page.locator(".own-deck .tool").last.tap()
        yield "removing"

    assert len(sweep(page, screens())) > 9
