"""A tablet whose games are not all in localStorage, and whose IndexedDB is slow, silent or closed."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.app.games import rules_of
from game.table import savefile
from game.table.loading import load
from tests.browser.conftest import SEEM_KEPT
from tests.browser.player import begin, play, where
from tests.browser.stores import MOCKS, as_release_1, fill, keys_here, keys_there, silence, slots_in
from tests.browser.test_keeping import FILL_QUOTA, button, download
from tests.sagas import sample_saga

RELEASED = savefile.read((Path(__file__).parents[1] / "saves/1/empire-half.json").read_bytes())[0]


@pytest.fixture
def tablet(new_context, host, snapshot, ready):
    """Opens Regnal on stores that hold these keys."""
    host.extras = snapshot
    context = new_context()
    context.add_init_script(SEEM_KEPT)
    context.add_init_script(MOCKS)

    def tablet(here=None, there=None, silent=False, address=""):
        page = context.new_page()
        page.goto(f"{host.url}manifest.webmanifest")
        fill(page, here or {}, there or {})
        if silent:
            silence(page)
        page.goto(host.url + address)
        return ready(page)

    return tablet


def with_id(lines, name):
    return [json.dumps(json.loads(lines[0]) | {"id": name}, separators=(",", ":")), *lines[1:]]


def logs_in(path):
    return savefile.opened(path.read_bytes()).logs


def upgraded(lines):
    return load(lines, rules_of).lines


def waiting(page):
    return page.locator("[data-notice=waiting]")


@pytest.mark.exhaustive
def test_two_hundred_games_behave_like_two(tablet, ready):
    empire, dynasty = sample_saga()
    logs = {f"g{n}": with_id(RELEASED[:12], f"g{n}") for n in range(198)}
    games = [as_release_1("empire", empire.lines, "Oldest", 0)]
    games += [as_release_1(slot, lines, slot, n) for n, (slot, lines) in enumerate(logs.items(), 1)]
    games += [as_release_1("dynasty", dynasty.lines, "Latest", 200, empire.header.id)]
    here = {key: value for game in games[-25:] for key, value in game.items()}
    there = {key: value for game in games for key, value in game.items()}
    # One copy lacks a record, and another differs.
    del there["regnal:game:g180:5"]
    there["regnal:game:g181:5"] = "{torn"
    page = tablet(here, there)
    cards = page.locator(".saved-game")
    expect(cards).to_have_count(200)
    expect(cards.last).to_have_attribute("data-kind", "empire")
    expect(cards.last).to_contain_text("years ago")
    page.wait_for_function("() => !localStorage.getItem('regnal:game:g174:0')")
    assert slots_in(keys_here(page)) == {"dynasty", "g197", "g196", "g195", "g194", "g193", "g181"}

    # The export waits for all 200 to be upgraded, and says so meanwhile.
    with page.expect_download(timeout=300_000) as export:
        button(page, "Export all").tap()
    everything = logs_in(Path(export.value.path()))
    assert everything == [dynasty.lines, *map(upgraded, reversed(logs.values())), empire.lines]
    assert logs_in(download(page, page.locator("[data-export]").first)) == [dynasty.lines, empire.lines]
    ready(page.reload() and page).locator("[data-resume]").first.tap()
    expect(page.locator("#bar")).to_be_visible()
    page.evaluate("regnal.send('panel', { name: 'saga' })")
    expect(page.locator("#modal")).to_contain_text("In the same saga")
    expect(page.locator("#modal")).not_to_contain_text("not on this tablet")

    page.evaluate("regnal.send('open', { slot: 'g0' })")
    page.wait_for_url("**/#g0")
    step = where(page)[1]
    play(page, lambda screen, reached: reached > step)
    page.evaluate("regnal.send('home')")
    expect(page.locator("[data-resume]").first).to_have_attribute("data-with", '{"slot": "g0"}')
    page.wait_for_function("() => !localStorage.getItem('regnal:game:g193:0')")
    assert len(keys_here(page, "regnal:game:g0:")) == len(keys_there(page, "regnal:game:g0:")) > 12
    expect(page.locator("[data-notice=storage]")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_late_answer_is_waited_for_by_home_and_by_export(tablet):
    logs = [with_id(RELEASED, name) for name in "abc"]
    games = [
        as_release_1(name, lines, name, -n) for n, (name, lines) in enumerate(zip("abc", logs, strict=True))
    ]
    page = tablet(games[0], games[0] | games[1] | games[2], silent=True)
    expect(page.locator("[data-resume]")).to_have_count(1)
    expect(page.locator("#risk")).to_contain_text("may be missing")
    button(page, "Export all").tap()
    with page.expect_download() as part:
        button(waiting(page), "Export only what is here").tap()
    assert "incomplete" in part.value.suggested_filename
    assert logs_in(Path(part.value.path())) == [upgraded(logs[0])]
    with page.expect_download() as whole:
        button(page, "Export all").tap()
        expect(waiting(page)).to_be_visible()
        page.evaluate("gate.open()")
    assert logs_in(Path(whole.value.path())) == list(map(upgraded, logs))
    expect(page.locator("[data-resume]")).to_have_count(3)
    expect(page.locator("#risk")).not_to_contain_text("may be missing")
    expect(waiting(page)).to_have_count(0)


@pytest.mark.exhaustive
def test_a_silent_store_never_opens_a_game_early_or_erases_it(tablet):
    early, bare = with_id(RELEASED, "early"), with_id(RELEASED, "bare")
    here = as_release_1("early", early[:12], "Early", 1) | as_release_1("bare", bare[:1], "Bare")
    there = as_release_1("early", early, "Early", 1) | as_release_1("bare", bare, "Bare")
    page = tablet(here, there, silent=True, address="#bare")
    expect(waiting(page).get_by_role("button")).to_have_text(["Dismiss"])
    button(waiting(page), "Dismiss").tap()
    button(page, "Early").tap()
    expect(waiting(page)).to_be_visible()
    assert where(page)[0] == "home"

    button(waiting(page), "Play a copy").tap()
    expect(page.locator("#bar")).to_be_visible()
    copy, step = page.url.partition("#")[2], where(page)[1]
    reached = play(page, lambda screen, now: now > step)
    page.evaluate("regnal.send('home')")
    page.locator("[data-resume]").first.tap()
    expect(page.locator("main")).to_have_attribute("data-step", str(reached[1]))

    page.evaluate("regnal.send('open', { slot: 'early' })")
    expect(waiting(page)).to_be_visible()
    page.evaluate("gate.open()")
    page.wait_for_url("**/#early")
    assert where(page)[1] > reached[1]
    page.evaluate("regnal.send('home')")
    assert logs_in(download(page, button(page, "Export all")))[1:] == [upgraded(early), upgraded(bare)]
    page.wait_for_function(
        "(key) => onDisk('readonly', (store) => store.count(key))", arg=f"regnal:game:{copy}:12"
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("way", ["new", "quick"])
def test_a_silent_store_holds_up_no_new_game(way, tablet):
    game = as_release_1("a", RELEASED, "Last week")
    page = tablet(game, game, silent=True)
    page.locator(f"[data-{way}=empire]").tap()
    expect(page.locator("main")).to_have_attribute("data-screen", "setup")
    play(page, lambda screen, step: step > 1)


@pytest.mark.exhaustive
def test_with_localstorage_full_a_closed_connection_reopens_and_another_tab_sees_a_delete(tablet, ready):
    page = tablet()
    page.evaluate(FILL_QUOTA)
    begin(page, "empire", steps=1)
    slot = page.url.partition("#")[2]
    page.evaluate("gate.connections.forEach((connection) => connection.close())")
    reached = play(page, lambda screen, step: step >= 3)
    page.evaluate("regnal.send('home')")

    other = tablet()
    other.locator("[data-resume]").tap()
    expect(other.locator("main")).to_have_attribute("data-step", str(reached[1]))
    other.evaluate("(slot) => regnal.send('delete', { slot })", slot)
    page.bring_to_front()
    expect(page.locator("[data-resume]")).to_have_count(0)
    page.evaluate("(slot) => regnal.send('open', { slot })", slot)
    expect(page.locator("#notices")).to_contain_text("has been deleted")
    other.evaluate("onDisk('readonly', (store) => store.count())")  # It waits its turn behind the deletion.
    other.close()

    ready(page.reload() and page)
    button(page, "Deleted games").tap()
    button(page.locator("#modal"), "Restore").tap()
    page.locator("[data-resume]").tap()
    expect(page.locator("main")).to_have_attribute("data-step", str(reached[1]))
