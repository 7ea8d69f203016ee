"""All that a table made is in its place or set aside, and all that it deleted is nowhere."""

import pytest
from playwright.sync_api import expect

from game.app.games import box_of
from game.cli.files import saved_tables
from game.table.words import moment_of
from tests.browser.player import begin, hurry_the_curtain, play
from tests.browser.stores import everything_stored
from tests.browser.writer import STAND_INS, TOKEN, Writer, click, close_modal, contents

DEEDS = 48


def turn_on_the_scribe(page, ready):
    """A site that was built with no network has none, and the walk then goes without transcripts."""
    page.get_by_label("Menu").tap()
    if page.locator("[data-scribe]").is_enabled():
        page.locator("[data-scribe]").tap()
        ready(page, "scribe-ready")
    close_modal(page)


def left_in_the_stores(page, deleted):
    """Erasing a sound takes a moment."""
    for _ in range(40):
        stored = everything_stored(page)
        if not (left := sorted(token for token in deleted if token in stored)):
            break
        page.wait_for_timeout(250)
    return left


def test_words_and_voices_outlast_a_reload_and_leave_the_stores_when_deleted(visit, ready, tmp_path):
    page = visit(script=STAND_INS)
    begin(page, "empire", 10)
    writer = Writer(page, ready, tmp_path, 2)
    assert writer.type() and writer.retype() and writer.speak() and writer.speak()
    assert writer.delete_recording()
    writer.reload()
    assert any(it.startswith("word") for it in writer.deleted) and writer.deleted & writer.takes.keys()
    assert left_in_the_stores(page, writer.deleted) == []
    writer.go_home()
    writer.export()
    writer.erase(writer.slot)
    assert left_in_the_stores(page, writer.kept) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("game", "steps", "seed"),
    [
        ("empire", 10, 1),
        *(
            (game, steps, seed)
            for game, starts in (("empire", (3, 24, 40)), ("dynasty", (5, 55, 70)))
            for seed, steps in enumerate(starts, 2)
        ),
    ],
)
def test_what_is_kept_is_safe_and_what_is_taken_back_is_gone(visit, ready, tmp_path, game, steps, seed):
    page = visit(script=STAND_INS)
    turn_on_the_scribe(page, ready)
    hurry_the_curtain(page)
    begin(page, game, steps)
    writer = Writer(page, ready, tmp_path, seed)
    writer.walk(DEEDS)
    page, shown = writer.page, writer.all_that_can_be_read()
    assert sorted(it for it in writer.kept if it not in shown and not it.startswith("sound")) == []

    writer.go_home()
    [table] = saved_tables(writer.export())
    places = {
        made: moment_of(key)
        for key, telling in table.told.tellings.items()
        for made in (*TOKEN.findall(telling.text), *(each.file for each in telling.recordings))
    }
    expected = {made: moment for made, moment in writer.moments.items() if made in writer.kept}
    assert {made: places[made] for made in expected} == expected
    for recording in table.told.recordings():
        assert recording.transcript in (None, "", f"heard{writer.takes[recording.file]}x")
    book = box_of(game).book(table)
    for entry in book.entries() if game == "empire" else ():  # Dynasty dates set-aside words by round.
        for words in (entry.headline, *entry.written):
            assert not words.text or book.date_of(words.key) == entry.date

    # A duplicate has its own copy of whatever was deleted after it was made.
    for slot in set(writer.slots()) - {writer.slot}:
        writer.erase(slot)
    assert writer.deleted and left_in_the_stores(page, writer.deleted) == []
    with page.expect_download() as download:
        page.locator("[data-do=export-all]").click()
    download.value.save_as(everything := tmp_path / "all")
    assert sorted(it for it in writer.deleted if it in contents(everything)) == []
    writer.erase(writer.slot)
    assert left_in_the_stores(page, writer.kept) == []


@pytest.mark.exhaustive
def test_the_scribe_hears_a_recording_that_undo_brings_back_and_never_waits_on_a_missing_one(
    visit, ready, tmp_path
):
    page = visit(script=STAND_INS)
    begin(page, "empire", 10)
    play(page, lambda screen, step: page.locator("#screen [data-record]").count())
    writer = Writer(page, ready, tmp_path, 1)
    writer.record()
    [(file, take)] = writer.takes.items()
    click(page, "[data-forget]")
    assert left_in_the_stores(page, [file]) == []
    turn_on_the_scribe(page, ready)
    if not page.locator("html[data-scribe-ready]").count():
        pytest.skip("This site was built without the scribe.")
    page.locator(".notice").get_by_role("button", name="Undo").tap()
    expect(page.locator(".take")).to_contain_text(f"heard{take}x")

    absent = {"moment": writer.moments[file], "file": "00000000000000a1.m4a", "seconds": "2"}
    page.evaluate("(it) => ['begin', 'end'].map((at) => regnal.send(`${at}-recording`, it))", absent)
    expect(page.locator(".take")).to_have_count(2)
    expect(page.get_by_text("Writing it down")).to_have_count(0)
