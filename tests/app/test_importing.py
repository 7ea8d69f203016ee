"""Several saves at once, and what players are told of a damaged one."""

import json

import pytest

from game.table import savefile
from tests.spreadsheets import uploaded
from tests.tablet import Tester, half_played


def file_of(lines):
    return savefile.write([lines]).encode()


def spoilt(lines, record):
    return file_of([*lines[:9], json.dumps({"v": 1, **record}), *lines[10:]])


def test_each_file_is_reported_and_a_damaged_one_waits_for_the_table():
    tester, good = Tester(), file_of(half_played("empire").lines)
    torn = spoilt(half_played("dynasty").lines, {"play": [{"is": "Nonsense"}]})
    files = {"good": good, "torn": torn, "<i>cut": good[:500], "empty": b"", "folder": None, "again": good}
    html = uploaded(tester, "import", **files).page.html
    expected = ["2 of 6 files", "torn", "damaged at", "&lt;i&gt;cut", "cut off", "is empty", "a folder"]
    places = [html.index(words) for words in [*expected, "Imported “", "Already here"]]
    assert places == sorted(places)
    assert len(tester.device.slots()) == 1
    tester.tap("salvage")
    assert (len(tester.device.slots()), tester.table.header.game) == (2, "dynasty")


def test_files_are_imported_once_when_the_games_must_first_be_fetched():
    tester, empire = Tester(), file_of(half_played("empire").lines)
    tester.tap("import", upload=empire)
    tester.device.put_away()
    html = uploaded(tester, "import", new=file_of(half_played("dynasty").lines), old=empire).page.html
    assert (html.count("Imported “"), html.count("Already here"), len(tester.device.slots())) == (1, 1, 2)


@pytest.mark.parametrize("record", [{"play": [{"is": "Nonsense"}]}, {"play": 7}, {"undo": 2}, {"what": []}])
def test_damage_is_told_in_players_words(record):
    html = Tester().tap("import", upload=spoilt(half_played("dynasty").lines, record)).page.html
    assert "the game is whole up to step 8, and what comes next is garbled." in html


def test_a_save_is_found_in_a_pasted_message():
    text = "[EXTERNAL] Hi\n" + savefile.write([half_played("empire").lines]) + "{Sent from a tablet}"
    assert Tester().tap("import", text=text).notice.text.startswith("Imported “")


def test_a_longer_copy_among_several_files_is_offered_until_it_is_taken_up():
    tester, lines = Tester(), half_played("empire").lines
    tester.tap("import", upload=file_of(lines[:12]))
    tester.device.put_away()
    assert "Bring it up to date" in uploaded(tester, "import", longer=file_of(lines), other=b"?").page.html
    longer, shorter = tester.device.slots()
    html = tester.tap("bring-up-to-date", slot=shorter, longer=longer).page.html
    assert "1 of 2 files" in html and "Bring it up to date" not in html
