"""A backup comes back whole, or the table is told what is lacking. What was taken back does not."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from game.table import savefile
from game.table.attachments import Recording
from game.table.words import Telling
from tests.browser.stores import MOCKS, as_release_1, everything_stored, fill, keys_there, slots_in
from tests.browser.test_full_tablet import with_id
from tests.browser.test_keeping import button, download
from tests.browser.tour import send
from tests.tablet import half_played, in_format

SOUNDS = {f"00000000000000a{n}.m4a": f"sound{n}x".encode() for n in range(3)}


def spoken_save():
    table = half_played("empire", 14)
    table.keep(Telling("founding/more", "", tuple(Recording(file, 2) for file in SOUNDS)))
    table.tell("lines", "No spiders")
    return savefile.write([table.lines]).encode()


def zipped(files):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def pick(page, files):
    chosen = [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    page.locator("input[data-import]").set_input_files(chosen)


def sounds_stored(page):
    stored = everything_stored(page)
    return [file for file, sound in SOUNDS.items() if sound.decode() in stored]


@pytest.mark.exhaustive
def test_recordings_come_loose_or_from_a_windows_zip_and_the_missing_are_counted(page):
    first, second, third = SOUNDS
    notices = page.locator("#notices")
    pick(page, {"save.json": spoken_save(), first: SOUNDS[first], "ffffffffffffffff.m4a": b"unnamed"})
    expect(notices).to_contain_text("2 recordings are missing")
    assert sounds_stored(page) == [first] and "unnamed" not in everything_stored(page)
    assert ZipFile(download(page, button(page, "Export all"))).namelist() == ["save.json", f"voices/{first}"]
    expect(notices).to_contain_text("2 recordings are not on this tablet")

    windows = {"Our game\\save.json": spoken_save(), f"Our game\\voices\\{second}": SOUNDS[second]}
    pick(page, {"game.zip": zipped(windows)})
    expect(notices).to_contain_text("1 recording is missing")
    pick(page, {third: SOUNDS[third]})
    expect(notices).to_contain_text("Imported 1 recording")
    assert sounds_stored(page) == list(SOUNDS)
    expect(page.locator("[data-resume]")).to_have_count(1)


@pytest.mark.exhaustive
def test_lines_leave_with_one_game_only_if_ticked_and_are_asked_for_where_it_arrives(visit):
    page, guest = visit(), visit()
    pick(page, {"save.json": spoken_save()})
    plain = download(page, page.locator("[data-export]"))
    assert "No spiders" not in plain.read_text("utf-8")
    assert "No spiders" in download(page, button(page, "Export all")).read_text("utf-8")
    page.locator(".saved-game").get_by_label("More").tap()
    button(page, "Save or share").tap()
    page.get_by_label("Export the lines and veils too").tap()
    assert "No spiders" in download(page, button(page, "Export without voices")).read_text("utf-8")

    pick(guest, {"save.json": plain.read_bytes()})
    guest.locator("[data-resume]").tap()
    expect(guest.locator("#modal")).to_contain_text("its file left out")


@pytest.mark.exhaustive
def test_a_large_backup_shows_its_progress_and_only_what_is_on_disk_is_announced(visit):
    page, lines = visit(script=MOCKS), half_played("empire", 6).lines

    def backup(first, last):
        return {"all.json": savefile.write(with_id(lines, f"g{n}") for n in range(first, last)).encode()}

    pick(page, backup(0, 60))
    expect(page.locator("[data-notice=importing] progress")).to_be_visible()
    page.get_by_text("Imported 60 games").wait_for(timeout=180_000)
    assert len(keys_there(page)) == 60 * len(lines)

    page.evaluate("""() => {
      gate.refusesWrites = true;
      Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    pick(page, backup(60, 62))
    expect(page.locator("#notices")).to_contain_text("would not store it")
    assert "Imported 2" not in page.inner_text("#notices") and len(slots_in(keys_there(page))) == 60


@pytest.mark.exhaustive
def test_what_release_2_left_behind_goes_from_games_that_are_never_opened(visit, ready):
    kept, thrown, _ = SOUNDS
    words = [
        {"founding/more": "A draft that was later replaced"},
        {"founding/more": "The last word", "founding/more#voice": f"{kept} 2 0 Ann"},
        {
            "turn-9/2Ha/tell#voice": f"{thrown} 2 1 Ann",
            "turn-9/2Ha/tell#heard": "Words that were thrown away",
        },
        {"turn-9/2Ha/tell#voice": "", "turn-9/2Ha/tell#heard": ""},
    ]
    tellings = (json.dumps({"tell": [{"key": k, "text": v} for k, v in each.items()]}) for each in words)
    lines = in_format(2, [*half_played("empire", 14).lines, *tellings])
    playing, idle, binned = (as_release_1(slot, with_id(lines, slot), slot) for slot in ("a", "b", "c"))
    sounds = {f"regnal:voice:{file}:0000:7": SOUNDS[file].decode() for file in (kept, thrown)}
    page = visit(script=MOCKS)
    fill(page, playing, playing | idle | binned | sounds | {"regnal:note:bin:c": '5|{"age":0}'})
    page.reload()
    with page.expect_download() as early:  # before Python is up
        button(page, "Export all").tap()
    exported = ZipFile(early.value.path())
    assert exported.namelist() == ["save.json", f"voices/{kept}"]
    assert b"The last word" in exported.read("save.json") and b"later replaced" not in exported.read(
        "save.json"
    )

    send(ready(page), "home")
    traces = ("later replaced", "were thrown away", thrown)
    for _ in range(60):
        if not (left := [trace for trace in traces if trace in everything_stored(page)]):
            break
        page.wait_for_timeout(250)
    assert (left, sounds_stored(page)) == ([], [kept])
    expect(page.locator(".saved-game").first).to_contain_text("years ago")


def with_a_draft(*after):
    words = ("A draft that was later replaced", "The last word")
    first, last = (json.dumps({"tell": [{"key": "founding/more", "text": text}]}) for text in words)
    return in_format(2, [*half_played("empire", 14).lines, first, *after, last])


@pytest.mark.exhaustive
def test_a_damaged_old_game_loses_its_drafts_and_nothing_else(visit, ready):
    keys = as_release_1("a", with_a_draft('{"play": [{"is": "Nonsense"}]}'), "Hurt")
    log = with_a_draft()
    whole = as_release_1("b", log, "Cut short in one store")
    draft = f"regnal:game:b:{len(log) - 2}"
    gapped = as_release_1("c", log, "Three records missing")
    keys |= {key: text for key, text in gapped.items() if key[-4:] not in (":c:3", ":c:4", ":c:5")}
    page = visit(script=MOCKS)
    fill(page, keys | whole | {draft: whole[draft][:-8]}, keys | whole)
    page.reload()
    exported = download(ready(page), button(page, "Export all")).read_text("utf-8")
    assert exported.count("The last word") == 3 and "Nonsense" in exported
    assert "later replaced" not in exported + everything_stored(page)
    assert page.evaluate("localStorage['regnal:game:c:6']") == log[6]


@pytest.mark.exhaustive
def test_a_recording_is_kept_if_only_the_second_store_s_copy_still_names_it(host, new_context):
    kept, unnamed, _ = SOUNDS
    log = with_a_draft(json.dumps({"tell": [{"key": "founding/more#voice", "text": f"{kept} 2 0 Ann"}]}))
    whole, spoken = as_release_1("a", log, "Spoken"), f"regnal:game:a:{len(log) - 2}"
    sounds = {f"regnal:voice:{file}:0000:7": SOUNDS[file].decode() for file in (kept, unnamed)}
    page = new_context().new_page()
    page.add_init_script(f"delete window.WebAssembly; {MOCKS}")  # The sweep does not wait for the upgrade.
    page.goto(host.url)
    fill(page, whole | {spoken: whole[spoken][:20]}, whole | sounds)
    page.reload()
    for _ in range(60):
        if unnamed not in sounds_stored(page):
            break
        page.wait_for_timeout(250)
    assert sounds_stored(page) == [kept]


@pytest.mark.exhaustive
def test_without_python_an_old_game_s_drafts_leave_only_if_the_table_asks(host, new_context):
    keys, page, files = as_release_1("a", with_a_draft(), "Old"), new_context().new_page(), []
    page.add_init_script(f"delete window.WebAssembly; {MOCKS}")
    page.on("download", lambda file: files.append(file))
    page.goto(host.url)
    fill(page, keys, keys)
    page.reload()
    button(page, "Export all games").tap()
    expect(page.locator("#notices")).to_contain_text("still holds words that were changed or deleted")
    assert files == []
    assert "The last word" in download(page, button(page, "Export it with those words")).read_text("utf-8")


@pytest.mark.exhaustive
def test_an_upgrade_that_never_reached_the_disk_is_done_again(visit, ready):
    drafts = (
        json.dumps({"tell": [{"key": "founding/more", "text": text}]}) for text in ("Regretted", "Kept")
    )
    idle = as_release_1("a", in_format(2, [*half_played("empire", 14).lines, *drafts]), "Friday")
    refusing = "gate.refusesWrites = origin !== 'null' && sessionStorage.getItem('refusing')"
    page = visit(script=f"{MOCKS}; {refusing}")
    fill(page, {}, idle)
    page.evaluate("sessionStorage.setItem('refusing', 'yes')")
    for _ in range(2):
        page.reload()
        exported = download(page, button(ready(page), "Export all")).read_text("utf-8")
        assert "Kept" in exported and "Regretted" not in exported
        page.evaluate("sessionStorage.removeItem('refusing')")
    assert "Regretted" not in everything_stored(page)
