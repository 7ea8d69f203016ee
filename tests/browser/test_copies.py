"""Copies and sagas on the shelf and in files, where scripts do the work that Python does elsewhere."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.app.sagas import lineage, relatives
from game.cli.files import opened_save
from game.table import limits, savefile
from tests.app.test_copies import cut, in_format_1, wandered
from tests.browser.player import go_home
from tests.browser.test_saga import story
from tests.sagas import written
from tests.tablet import Tester, half_played


def bring(page, *tables):
    data = savefile.write([table.lines for table in tables]).encode()
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": data}
    page.locator("input[data-import]").set_input_files(file)


def exported(page, card):
    with page.expect_download() as started:
        card.locator("[data-export]").tap()
    return started.value.suggested_filename, Path(started.value.path())


@pytest.mark.exhaustive
def test_a_longer_copy_updates_the_game_a_look_leaves_nothing_and_both_writers_agree(page):
    cards, longer = page.locator("#shelf > li"), half_played("empire", 60)
    longer.tell("founding/more", "Никаких пауков в этой истории, никогда")
    bring(page, half_played("empire", 40))
    expect(cards).to_have_count(1)
    bring(page, longer)
    page.get_by_role("button", name="Bring it up to date").tap()
    expect(cards).to_have_count(1)

    cards.locator("[data-resume]").tap()
    story(page, "Saga")
    page.get_by_role("button", name="Fight for the succession").tap()
    expect(page.locator("main")).to_have_attribute("data-game", "dynasty")
    go_home(page)
    expect(cards).to_have_count(1)
    assert exported(page, cards)[1].read_text("utf-8") == savefile.write([longer.lines])


@pytest.mark.exhaustive
def test_copies_are_told_apart_and_an_export_holds_the_linked_one_with_or_without_python(page):
    empire, dynasty, later = in_format_1()
    astray = wandered(cut(empire, 30), 2, 90)
    games = [astray, empire, dynasty, later]
    bring(page, *games)
    cards = page.locator("#shelf > li")
    expect(cards).to_have_count(4)
    assert sum("Copy 1 of 2" in text or "Copy 2 of 2" in text for text in cards.all_inner_texts()) == 2
    expect(cards.nth(2)).to_contain_text("Sequel to")
    files = [exported(page, card) for card in cards.all()]
    assert len({name for name, _ in files}) == 4 and "(Dynasty sequel)" in files[2][0]
    for table, (_, path) in zip(games, files, strict=True):
        saga = [other.lines for other in lineage.saga_of(table, games) if other is not table]
        assert savefile.read(path.read_bytes()) == [table.lines, *saga]

    page.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    expect(page.locator("#alarm")).to_contain_text("cannot start")
    page.locator("#alarm").evaluate("(alarm) => alarm.remove()")
    shelf = Tester().dispatcher.app.shelf
    for table in games:
        shelf.add(table)
    for table, card in zip(games, cards.all(), strict=True):
        save = opened_save(exported(page, card)[1])
        [own], others = save.saved, save.linked
        family = [relative.table.lines for relative in relatives.relatives(shelf, table)]
        assert sorted(other.lines for other in others) == sorted(family)
        assert written(own, others=others) == written(table, others=games)


@pytest.mark.exhaustive
def test_a_large_export_is_split_by_its_bytes(page):
    # Under 8 million characters in all, and over what one file may hold.
    table = half_played("empire", 1)
    for page_number in range(190):
        table.tell(f"journal-{page_number}", "語" * 19_000)
    log = "\n".join(table.lines)
    page.evaluate("(log) => ['a', 'b'].map((slot) => regnal.device.append(slot, 0, log))", log)
    page.evaluate("() => ['a', 'b'].map((slot) => regnal.device.keep(`summary:${slot}`, '{}'))")
    files = []
    page.on("download", lambda download: files.append(download))
    with page.expect_download(lambda download: "part 2" in download.suggested_filename):
        page.evaluate("() => regnal.send('export-all')")
    sizes = [Path(file.path()).stat().st_size for file in files]
    assert len(sizes) == 2 and max(sizes) < limits.FILE_BYTES < sum(sizes)
