"""A damaged log of an earlier release gives up its drafts, and keeps all else."""

import json
from dataclasses import replace

import pytest

from game.app.games import rules_of
from game.app.saves.listing import Listing
from game.table import savefile
from game.table.loading import Damaged, load
from game.table.records import FORMAT
from tests.tablet import Tester, half_played, in_format

DRAFT, LAST = "A draft that was regretted", "The last word"
MOMENT = "founding/more"


def old_log():
    first, last = (json.dumps({"tell": [{"key": MOMENT, "text": text}]}) for text in (DRAFT, LAST))
    return in_format(2, [*half_played("empire", 14).lines, first, last])


def refreshed(lines, backup, listed_as_damaged=False):
    tester = Tester()
    device = tester.device
    device.logs["a"], device.backups["a"] = list(lines), list(backup)
    device.keep("summary:a", Listing(id="x", game="Empire", damaged=listed_as_damaged).as_note())
    reply = tester.send("begin-refresh", {"of": ["a"], "records": lines, "backup": backup})
    while not reply.payload["done"]:
        reply = tester.tap("continue-refresh")
    listing = Listing.read(device.note("summary:a"))
    assert listing == replace(listing, damaged=True, format=FORMAT)
    return device


@pytest.mark.parametrize("listed_as_damaged", [False, True])
@pytest.mark.parametrize("number", [0, 1, 9])
def test_the_drafts_go_and_the_damaged_record_stays(number, listed_as_damaged):
    lines = old_log()
    lines[number] = lines[number][:-9]
    device = refreshed(lines, lines, listed_as_damaged)
    assert DRAFT not in device.everything() and LAST in device.everything()
    assert device.logs["a"][1:-2] == lines[1:-2] and device.logs["a"][number] == lines[number]


def test_a_copy_from_the_last_good_step_has_the_last_words():
    lines = old_log()
    lines[9] = "{"
    with pytest.raises(Damaged) as damage:
        load(refreshed(lines, lines).logs["a"], rules_of)
    assert damage.value.good.told.get(MOMENT) == LAST


def test_a_draft_stands_if_what_replaced_it_cannot_be_read():
    lines = old_log()
    lines[-1] = lines[-1][:30]
    assert DRAFT in refreshed(lines, lines).everything()


@pytest.mark.parametrize("number", [0, 9, -2, -1])
def test_the_second_store_s_good_copy_is_upgraded_as_if_nothing_were_damaged(number):
    whole = old_log()
    lines = list(whole)
    lines[number] = lines[number][:-9]
    device = refreshed(lines, whole)
    assert device.backups["a"] == load(whole, rules_of).lines
    assert DRAFT not in device.everything()


def test_an_undo_that_only_the_second_store_can_read_keeps_the_words_that_it_brought_back():
    backup = old_log()
    backup.append(json.dumps({"v": 2, "undo": len(backup) - 1}))
    backup[9] = "{"
    device = refreshed([*backup[:-1], "{"], backup)
    with pytest.raises(Damaged) as damage:
        load(device.logs["a"], rules_of)
    assert damage.value.good.told.get(MOMENT) == DRAFT


def test_what_is_read_of_a_damaged_old_file_has_the_last_words():
    lines = old_log()
    lines.insert(-1, json.dumps({"v": 2, "play": [{"is": "Nonsense"}]}))
    tester = Tester()
    tester.tap("import", upload=savefile.write([lines]).encode())
    tester.tap("salvage")
    assert LAST in tester.device.everything() and DRAFT not in tester.device.everything()
