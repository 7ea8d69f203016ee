"""Cards and worlds, edited on the tablet."""

import json

import pytest
from playwright.sync_api import expect

from game import VERSION
from game.settings.built_in import built_in
from game.settings.document import write


def press(page, name):
    page.wait_for_timeout(400)  # Or it would be half of a double tap.
    page.get_by_role("button", name=name).first.tap()


@pytest.mark.exhaustive
def test_a_card_is_found_rewritten_previewed_kept_and_put_back(page, ready):
    press(page, "Your own cards")
    press(page, "Edit cards: Regnal’s cards, Empire")
    page.get_by_label("Search").fill("bare shelf")
    expect(page.locator(".browsed:visible")).to_have_count(1)
    press(page, "The bare shelf")
    page.get_by_label("Title", exact=True).fill("<b>No air</b>")
    expect(page.locator(".card-preview .title")).to_have_text("<b>No air</b>")
    page.get_by_label("Title", exact=True).blur()
    page.get_by_label("Effect 2").select_option(label="Wealth −2")
    expect(page.locator(".card-preview .effect")).to_have_text("Add a conflict. Wealth −2")
    page.reload()
    press(ready(page), "Your own cards")
    expect(page.locator("[aria-pressed=true]", has_text="Our cards")).to_be_visible()
    press(page, "Edit cards: Our cards")
    press(page, "<b>No air</b>")
    press(page, "Put it back as it was")
    expect(page.get_by_label("Title", exact=True)).to_have_value("The bare shelf")
    expect(page.locator(".card-preview .effect")).to_have_text("Add a conflict")


@pytest.mark.exhaustive
def test_a_world_is_made_travels_with_export_all_and_is_played_in(visit, tmp_path):
    page = visit()
    open_worlds(page)
    press(page, "Mafia Family")
    page.get_by_label("Its name").fill("Gull City")
    page.get_by_label("Star chart").check()
    page.locator("summary", has_text="Names").tap()
    press(page, "Features")
    page.get_by_label("One on each line").fill("The Chip Shop\nThe Pier")
    press(page, "Done")
    with page.expect_download() as download:
        page.evaluate("regnal.send('export-all')")
    download.value.save_as(backup := tmp_path / "all.json")

    other = visit()
    other.set_input_files("input[data-import]", backup)
    expect(other.locator("#notices")).to_contain_text("Imported the world “Gull City”")
    other.locator("[data-new=empire]").tap()
    other.get_by_label("Gull City").check()
    press(other, "Take your seats")
    expect(other.locator("html")).to_have_attribute("data-paper", "stars")
    press(other, "Settle here")
    assert set(other.locator("[data-suggest]").all_inner_texts()) == {"The Chip Shop", "The Pier"}


def open_worlds(page):
    press(page, "Your own cards and worlds")
    page.locator('.workshop-tabs [data-with*="worlds"]').tap()


@pytest.mark.exhaustive
def test_a_pasted_world_with_faults_lists_each_and_changes_nothing(page):
    document = json.loads(write(built_in("record"))) | {"paper": "velum", "colour": "red"}
    open_worlds(page)
    page.get_by_label("Or paste one here").fill(json.dumps(document))
    press(page, "Import pasted text")
    expect(page.locator(".deck-problems li")).to_have_count(2)
    press(page, "Back to the worlds")
    expect(page.get_by_role("heading", name="Yours")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_list_that_a_reload_interrupted_reaches_its_world(page, ready):
    def features():
        page.locator("summary", has_text="Names").tap()
        return page.get_by_role("button", name="Features")

    open_worlds(page)
    press(page, "Mafia Family")
    features().tap()
    page.get_by_label("One on each line").fill("The Chip Shop\nThe Pier")
    page.reload()
    open_worlds(ready(page))
    press(page, "Tap to edit")
    features().tap()
    press(page, "Done")
    expect(page.get_by_role("button", name="Features")).to_contain_text("The Chip Shop, The Pier")


@pytest.mark.exhaustive
def test_the_card_editor_keeps_focus_the_search_and_the_place_and_never_closes_on_a_refusal(page):
    press(page, "Your own cards")
    press(page, "Edit cards: Regnal’s cards, Empire")
    page.get_by_label("Search").fill("SPÁDES")
    last, body = page.locator(".browsed:visible").last, page.locator(".modal-body")
    last.scroll_into_view_if_needed()
    found, scrolled = page.locator(".browsed:visible").count(), body.evaluate("body => body.scrollTop")
    assert 13 <= found <= 27 and scrolled > 0
    last.click()

    text, title = page.get_by_label("What is read aloud"), page.get_by_label("Title", exact=True)
    title.fill("The end")
    page.keyboard.press("Tab")
    expect(text).to_be_focused()
    page.get_by_label("Effect 2").focus()
    page.get_by_label("Effect 2").select_option(label="Wealth −2")
    expect(page.get_by_label("Effect 3")).to_be_visible()
    expect(page.get_by_label("Effect 2")).to_be_focused()

    for way_out in ("Done", "Close"):
        text.fill(f"{way_out} " * 500)
        press(page, way_out)
        expect(page.locator("#refusal")).to_contain_text("What is read aloud: This has")
    press(page, "Put it back as it was")
    expect(text).to_have_value(page.locator(".card-preview .full-words").inner_text())

    title.fill("The very end")
    press(page, "Done")
    expect(page.get_by_label("Search")).to_have_value("SPÁDES")
    expect(page.locator(".browsed:visible")).to_have_count(found)
    expect(last).to_contain_text("The very end")
    expect(last).to_be_focused()
    expect(last).to_be_in_viewport()


@pytest.mark.exhaustive
def test_a_worlds_lists_take_few_names_and_new_rows_and_lead_back_to_the_same_place(page):
    open_worlds(page)
    press(page, "Mafia Family")
    page.locator("summary", has_text="The dynasties").tap()
    press(page, "Leaders’ names")
    page.get_by_label("One on each line").fill("Ann\n" + "o" * 201)
    press(page, "Done")
    expect(page.locator("#refusal")).to_contain_text("Leaders’ names, “ooo")
    page.get_by_label("One on each line").fill("Ann\nBo")
    press(page, "Done")
    names = page.get_by_role("button", name="Leaders’ names")
    expect(names).to_contain_text("Ann, Bo, Vinnie")
    expect(names).to_be_in_viewport()

    press(page, "The Marchettis")
    rows = page.locator(".list-row").count()
    page.get_by_label("Its name").last.fill("The Gulls")
    for words in ("Chips", "They were here first"):
        page.keyboard.press("Tab")
        expect(page.locator("#refusal")).to_be_hidden()
        page.keyboard.type(words)
    page.keyboard.press("Tab")
    expect(page.locator(".list-row")).to_have_count(rows + 1)
    expect(page.get_by_label("Its crest").nth(rows - 1)).to_be_focused()
    page.get_by_label("Its name").last.fill("The Terns")
    press(page, "Done")
    expect(page.locator("#refusal")).to_have_text("This needs a few words: What binds it")
    expect(page.locator("#refusal")).to_be_in_viewport()


@pytest.mark.exhaustive
def test_a_double_tap_removes_one_row_of_a_list(page):
    open_worlds(page)
    press(page, "Mafia Family")
    page.locator("summary", has_text="The dynasties").tap()
    press(page, "The Marchettis")
    page.get_by_label("Its name").last.fill("The Gulls")
    for words in ("Chips", "They were here first"):
        page.keyboard.press("Tab")
        page.keyboard.type(words)
    page.keyboard.press("Tab")
    expect(page.locator(".list-row")).to_have_count(14)
    remove = page.get_by_role("button", name="Remove").first
    remove.scroll_into_view_if_needed()
    box = remove.bounding_box()
    page.mouse.dblclick(box["x"] + 20, box["y"] + 15)
    expect(page.get_by_label("Its name").first).to_have_value("The Dock Boys")


@pytest.mark.exhaustive
def test_an_edited_card_can_be_put_back_on_the_tablet_that_imports_export_all(visit, tmp_path):
    page = visit()
    press(page, "Your own cards")
    press(page, "Edit cards: Regnal’s cards, Empire")
    press(page, "The bare shelf")
    page.get_by_label("Title", exact=True).fill("No air")
    press(page, "Done")
    with page.expect_download() as download:
        page.evaluate("regnal.send('export-all')")
    download.value.save_as(backup := tmp_path / "all.json")

    other = visit()
    other.set_input_files("input[data-import]", backup)
    press(other, "Your own cards")
    press(other, "Edit cards: Our cards")
    press(other, "No air")
    press(other, "Put it back as it was")
    expect(other.get_by_label("Title", exact=True)).to_have_value("The bare shelf")


@pytest.mark.exhaustive
def test_about_shows_the_version_and_copies_details_with_none_of_the_tables_words(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    open_worlds(page)
    press(page, "Mafia Family")
    page.get_by_label("Its name").fill("Gull City")
    press(page, "Done")
    press(page, "Close")
    press(page, "About and credits")
    expect(page.locator("#modal")).to_contain_text(f"Version {VERSION}")
    press(page, "Copy details for a bug report")
    expect(page.locator("#notices")).to_contain_text("Copied.")
    details = page.evaluate("navigator.clipboard.readText()")
    assert details.startswith(f"Regnal {VERSION}\n") and "Gull" not in details
    assert all(part in details for part in ("Browser: Mozilla", "Storage: fine", "Recording: audio/"))

    page.evaluate("regnal.send('no-such-action')")
    report = page.locator("#alarm textarea").input_value()
    assert report.startswith(f"Regnal {VERSION}\n") and report.count(f"Regnal {VERSION}") == 1
