"""No evening is lost: a killed browser, a full quota, two tabs, damage, and no Python."""

import json
import os
import signal
import time
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.app.decks.own_decks import read_deck
from game.cli.files import saved_tables
from game.table import savefile
from tests.browser.conftest import SEEM_KEPT
from tests.browser.player import begin, go_home, play, where
from tests.sagas import sample_saga
from tests.spreadsheets import as_csv, changed, grid_of
from tests.tablet import half_played
from tools.site.workshop import ROOT

HOSTILE = "<py-script>print(1)</py-script> \"'&amp; שלום 🐉"
FILL_QUOTA = """() => {
  for (let size = 1 << 20, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other-site-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
  return Object.keys(localStorage).filter((key) => key.startsWith("other-site")).length;
}"""
FORBID = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
  get() { throw new DOMException("Access is denied", "SecurityError"); } });"""
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "renamed.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def returning(host, snapshot):
    """Has a context start from the snapshot, as `visit` does. A first start is far slower."""

    def returning(context):
        host.extras = snapshot
        context.add_init_script(SEEM_KEPT)
        return context

    return returning


def button(page, name):
    return page.get_by_role("button", name=name).first


def download(page, control):
    with page.expect_download() as started:
        control.tap()
    return Path(started.value.path())


def downloaded(page, control):
    return saved_tables(download(page, control))


def shelve(page, *tables):
    data = savefile.write([table.lines for table in tables]).encode()
    page.locator("input[data-import]").set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": data}
    )
    expect(page.locator("[data-resume]")).to_have_count(len(tables))


def resume(page):
    page.locator("[data-resume]").first.tap()
    expect(page.locator("#bar")).to_be_visible()
    return where(page)


@pytest.mark.exhaustive
def test_a_step_survives_the_browser_being_killed_a_second_later(
    playwright, launch_options, host, returning, ready, tmp_path
):
    def start():
        options = {"has_touch": True, "service_workers": "block", **launch_options}
        context = returning(playwright.chromium.launch_persistent_context(tmp_path, **options))
        context.pages[0].goto(host.url)
        return context, ready(context.pages[0])

    context, page = start()
    processes = context.browser.new_browser_cdp_session()
    reached = begin(page, "empire", steps=6)
    ids = [process["id"] for process in processes.send("SystemInfo.getProcessInfo")["processInfo"]]
    time.sleep(1)
    with context.expect_event("close"):
        for process in ids:
            os.kill(process, signal.SIGKILL)
    context, page = start()
    assert resume(page) == reached
    context.close()


@pytest.mark.exhaustive
def test_play_goes_on_when_the_quota_is_full_and_nothing_is_deleted(page, ready):
    begin(page, "empire", steps=2)
    fillers = page.evaluate(FILL_QUOTA)
    play(page, lambda screen, step: step >= 4)
    warning = page.locator(".notice", has_text="storage is full")
    [table] = downloaded(page, warning.get_by_role("button", name="Export"))
    assert len(table.play.steps) == 4
    reached = play(page, lambda screen, step: step >= 8)
    expect(warning).to_have_count(0)
    page.wait_for_timeout(300)
    page.reload()
    assert where(ready(page)) == reached
    assert (
        page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('other-site')).length")
        == fillers
    )


@pytest.mark.exhaustive
def test_play_goes_on_when_storage_is_forbidden(new_context, host, ready, faults):
    page = new_context().new_page()
    page.add_init_script(FORBID)
    page.goto(host.url)
    ready(page).locator("[data-new=empire]").tap()
    warning = page.locator(".notice", has_text="not saving")
    button(warning, "Dismiss").tap()
    play(page, lambda screen, step: step >= 3)
    expect(warning).to_have_count(0)
    go_home(page)
    [table] = downloaded(page, page.locator("[data-export]"))
    assert len(table.play.steps) == 3
    # PyScript opens a database of its own, which we never use.
    assert faults == ["Access is denied"]
    faults.clear()


@pytest.mark.exhaustive
@pytest.mark.parametrize("locks", [True, False], ids=["web locks", "no secure context"])
def test_a_second_tab_is_told_and_can_take_over(new_context, host, returning, ready, locks):
    context = returning(new_context())
    if not locks:
        context.add_init_script("delete Navigator.prototype.locks")
    first = context.new_page()
    first.goto(host.url)
    reached = begin(ready(first), "empire", steps=3)
    second = context.new_page()  # Only now: a tab in the background takes seconds over each tap.
    second.goto(first.url)
    assert where(ready(second))[0] == "elsewhere"
    button(second, "Take it over").tap()
    expect(first.locator("main")).to_have_attribute("data-screen", "elsewhere")
    expect(second.locator("main")).to_have_attribute("data-step", str(reached[1]))
    play(second, lambda screen, step: step >= 5)
    first.bring_to_front()
    button(first, "Take it over").tap()
    expect(first.locator("main")).to_have_attribute("data-step", "5")


@pytest.mark.exhaustive
def test_without_python_the_page_says_why_and_exports_a_saga_or_every_save_and_deck(page, faults):
    empire, dynasty = sample_saga()
    tables = [dynasty, half_played("empire"), empire]
    shelve(page, *tables)
    button(page, "Your own cards").tap()
    spreadsheet = as_csv(changed(grid_of("dynasty"), 2, title="Ours"))
    page.set_input_files(
        "#modal [type=file]", {"name": "Été.csv", "mimeType": "text/csv", "buffer": spreadsheet}
    )
    page.wait_for_selector(".own-deck .tool")
    page.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    expect(page.locator("#alarm")).to_contain_text("Regnal cannot start", timeout=60_000)
    everything = savefile.opened(download(page, button(page, "Export all games")).read_bytes())
    assert (everything.logs, everything.linked) == ([table.lines for table in tables], set())
    [deck] = everything.decks
    assert (deck.name, deck.chosen, read_deck(deck.text.encode())) == ("Été", True, read_deck(spreadsheet))
    page.evaluate("document.querySelector('#alarm').remove()")
    saga = savefile.opened(download(page, page.locator("[data-export]").first).read_bytes())
    assert (saga.logs, saga.linked, saga.decks) == ([dynasty.lines, empire.lines], {1}, [])
    faults.clear()


@pytest.mark.exhaustive
def test_an_exception_in_python_gives_a_report_and_the_game_stays_where_it_was(page):
    reached = begin(page, "empire", steps=3)
    page.evaluate("regnal.send('no-such-action')")
    expect(page.locator("#alarm")).to_contain_text("safe at its last step")
    assert "KeyError" in page.locator("#alarm textarea").input_value()
    button(page, "Carry on").tap()
    assert where(page) == reached
    assert play(page, lambda screen, step: step >= 4)[1] == 4


@pytest.mark.exhaustive
def test_a_damaged_save_is_set_apart_and_the_others_open(page):
    shelve(page, half_played("empire"), half_played("dynasty"))
    slot = json.loads(page.locator("[data-resume]").first.get_attribute("data-with"))["slot"]
    page.evaluate("(key) => localStorage.setItem(key, '{torn')", f"regnal:game:{slot}:9")
    page.locator("[data-resume]").first.tap()
    expect(page.locator("main")).to_contain_text("damaged at record 9")
    expect(button(page, "Carry on from step 31")).to_be_visible()
    button(page, "Home").tap()
    expect(page.locator("#set-apart li")).to_have_count(1)
    assert resume(page)[1] == 31


def test_typed_text_survives_a_redraw_and_a_reload_and_stays_text(page, ready):
    page.locator("[data-new=empire]").tap()
    name = page.locator("[name=name-0]")
    name.fill(HOSTILE)
    button(page, "Lines and veils").tap()
    page.get_by_label("Lines:").fill("spiders")
    button(page, "Done").tap()
    expect(name).to_have_value(HOSTILE)
    page.reload()
    ready(page)
    expect(name).to_have_value(HOSTILE)
    play(page, lambda screen, step: step >= 2)
    expect(page.locator("main")).to_contain_text(HOSTILE)
    for _ in range(2):
        button(page, "Undo the last step").tap()
    expect(name).to_have_value(HOSTILE)
    play(page, lambda screen, step: step >= 1)
    go_home(page)
    expect(page.locator("#shelf")).to_contain_text(HOSTILE)
    assert page.locator("py-script").count() == 0
    [table] = downloaded(page, button(page, "Export all"))
    assert table.told == {"lines": "spiders"}


def test_drop_paste_rename_and_delete_with_undo(page, ready):
    games = page.locator("[data-resume]")
    page.evaluate(DROP, savefile.write([half_played("empire").lines]))
    expect(games).to_have_count(1)
    text = savefile.write([half_played("dynasty", 5).lines])
    button(page, "Menu").tap()
    button(page, "Paste a save").tap()
    page.locator("#paste textarea").fill(text[:-50])
    page.locator("#paste [type=submit]").tap()
    expect(page.locator("#refusal")).to_contain_text("cut off")
    page.locator("#paste textarea").fill(text)
    page.locator("#paste [type=submit]").tap()
    expect(games).to_have_count(2)
    button(page, "More").tap()
    page.get_by_label("Name", exact=True).fill("Friday")
    button(page, "Rename").tap()
    for undo in (True, False):
        button(page, "More: Friday").tap()
        button(page, "Delete").tap()
        expect(games).to_have_count(1)
        if undo:
            button(page, "Undo").tap()
            assert resume(page)[1] == 6
            go_home(page)
    page.reload()
    expect(ready(page).locator("[data-resume]")).to_have_count(1)


def test_home_says_how_long_ago_a_game_was_played(page):
    page.clock.set_fixed_time(played := datetime(2027, 3, 1, 23, 30))
    page.set_input_files("[data-import]", ROOT / "tests/saves/3/empire-half.json")
    for hours, words in (
        (0, "Today"),
        (1, "Yesterday"),
        (24 * 59, "59 days ago"),
        (24 * 100, "3 months ago"),
        (24 * 800, "2 years ago"),
        (-24, ""),
    ):
        expect(page.locator("[data-resume]")).to_be_visible()
        page.clock.set_fixed_time(played + timedelta(hours=hours))
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # As on waking.
        expect(page.locator("#shelf .date")).to_have_text(words)
