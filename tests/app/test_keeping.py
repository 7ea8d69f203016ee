import json
from dataclasses import replace
from random import Random

import pytest

from game.app.games import GAMES
from game.table import savefile
from tests.tablet import Tester, half_played


def file_of(*logs):
    return savefile.write(logs).encode()


@pytest.fixture
def tester():
    return Tester()


@pytest.mark.parametrize("game", GAMES)
def test_a_step_appends_one_record_and_a_new_app_resumes_there(tester, game):
    tester.tap("new", game=game)
    slot = tester.open_game.slot
    tester.move(tester.table.waiting[0].move(players=4))
    seated = tester.device.read(slot)[:]
    tester.move(tester.table.waiting[0].at_random(Random(0)))
    assert tester.device.read(slot)[:-1] == seated
    again = Tester(tester.device)
    assert again.tap("open", slot=slot).page.step == 2
    assert again.table.state == tester.table.state


def test_a_game_never_begun_is_not_kept(tester):
    tester.tap("new", game="empire")
    tester.tap("home")
    assert tester.device.slots() == []


def test_a_doubled_tap_does_nothing(tester):
    tester.tap("new", game="empire")
    form = {"ask": [tester.table.waiting[0].id]}
    tester.send("move", form)
    tester.tap("undo")
    assert tester.send("move", form).page is None
    assert tester.table.play.steps == []


def test_two_new_games_have_different_seeds(tester):
    tester.tap("new", game="empire")
    first = tester.table.header.seed
    tester.tap("new", game="empire")
    assert tester.table.header.seed != first


def test_rename_duplicate_and_delete_with_undo(tester):
    shelf = tester.dispatcher.app.shelf
    slot = shelf.add(half_played("empire"))
    tester.tap("rename", slot=slot, title="Friday")
    tester.tap("duplicate", slot=slot)
    copy, _ = tester.device.slots()
    assert [shelf.listing(each).title for each in (copy, slot)] == ["Friday (copy)", "Friday"]
    assert shelf.load(copy).state == shelf.load(slot).state
    assert shelf.load(copy).header.id != shelf.load(slot).header.id
    notice = tester.tap("delete", slot=slot).notice
    assert tester.device.slots() == [copy]
    tester.tap(notice.do, **notice.fields)
    assert shelf.load(slot).told["title"] == "Friday"


def test_a_second_writer_is_stopped_and_overwrites_nothing(tester):
    tester.open(half_played("empire"))
    slot, other = tester.open_game.slot, Tester(tester.device)
    other.tap("open", slot=slot)
    tester.tap("undo")
    stored = tester.device.read(slot)
    assert other.type("headline", "late").page.screen == "elsewhere"
    assert tester.device.read(slot) == stored


@pytest.mark.parametrize(("backup_too", "steps"), [(True, 19), (False, 31)])
def test_a_damaged_save_offers_its_last_good_step_from_either_store(tester, backup_too, steps):
    slot = tester.dispatcher.app.shelf.add(half_played("empire"))
    tester.device.logs[slot][20] = "<garbage"
    if backup_too:
        tester.device.backups[slot][20] = "<garbage"
    page = tester.tap("open", slot=slot).page
    assert page.screen == "damaged"
    assert f"Carry on from step {steps}" in page.html
    assert "&lt;garbage" in page.html
    assert tester.dispatcher.app.shelf.listing(slot).damaged
    assert tester.tap("salvage").page.step == steps
    assert tester.device.read(slot)[20] == "<garbage"


def test_a_bug_gives_a_report_and_leaves_the_game_at_its_last_step(tester):
    tester.open(half_played("empire"))
    before, stored = tester.page, tester.device.read(tester.open_game.slot)

    def broken(view, look):
        raise ZeroDivisionError("the screen broke")

    tester.open_game.box = replace(tester.open_game.box, screen=broken)
    reply = tester.dispatcher.handle("undo", {})
    assert "ZeroDivisionError" in reply.fault
    assert "the screen broke" in reply.fault
    assert (reply.page, tester.device.read(tester.open_game.slot)) == (before, stored)


def test_importing_adds_and_never_overwrites(tester):
    short, longer, other = half_played("empire", 10), half_played("empire", 20), half_played("dynasty")
    tester.tap("import", upload=file_of(short.lines, other.lines))
    assert "Already here" in tester.tap("import", upload=file_of(short.lines)).notice.text
    assert "kept too" in tester.tap("import", text=file_of(longer.lines).decode()).notice.text
    assert [tester.device.read(slot) for slot in tester.device.slots()] == [
        longer.lines,
        short.lines,
        other.lines,
    ]


def test_a_file_with_one_bad_game_changes_nothing_until_the_table_agrees(tester):
    good, bad = half_played("empire"), half_played("dynasty")
    page = tester.tap("import", upload=file_of(good.lines, [*bad.lines[:9], json.dumps("torn")])).page
    assert "Game 2 of 2: This save is damaged at record 9" in page.html
    assert tester.device.slots() == []
    tester.tap("salvage")
    assert [tester.device.read(slot) for slot in tester.device.slots()] == [good.lines, bad.lines[:9]]
