from random import Random

import pytest

from game.app.story.set_aside import set_aside
from game.table import limits
from tests.tablet import Tester, half_played


@pytest.fixture
def tester():
    tester = Tester()
    tester.open(half_played("empire", 40))
    return tester


def box(tester):
    return tester.table.waiting[0].boxes[0]


def aside(tester):
    return [words.text for words in set_aside(tester.open_game)]


def leave_behind(tester, text):
    """Writes without sending, and undoes into the turn before."""
    moment = box(tester).moment
    assert tester.type(moment, text, "undo").words_kept
    for _ in range(8):
        tester.tap("undo")
    return moment


@pytest.mark.parametrize(
    ("action", "fields"),
    [("home", {}), ("move", {"ask": "long gone"}), ("redo", {}), ("hidden", {}), ("panel", {"name": "menu"})],
)
def test_words_are_saved_whatever_becomes_of_the_tap_that_brought_them(tester, action, fields):
    slot, moment = tester.open_game.slot, box(tester).moment
    assert tester.type(moment, "The <b>salt</b> came.", action, **fields).words_kept
    again = Tester(tester.device)
    again.tap("open", slot=slot)
    assert box(again).value == "The <b>salt</b> came."


def test_words_left_behind_are_set_aside_and_return_with_their_moment(tester):
    leave_behind(tester, "The <b>salt</b> came.")
    assert (box(tester).value, aside(tester)) == ("", ["The <b>salt</b> came."])
    assert "The &lt;b&gt;salt" in tester.tap("panel", name="story").page.html
    while tester.table.can_redo:
        tester.tap("redo")
    assert (box(tester).value, aside(tester)) == ("The <b>salt</b> came.", [])


def test_set_aside_words_join_those_in_the_open_box(tester):
    key = leave_behind(tester, "Later words.")
    tester.type(box(tester).moment, "First words.", "reuse", key=key, to=box(tester).moment)
    assert (box(tester).value, aside(tester)) == ("First words.\n\nLater words.", [])


def test_words_that_are_thrown_away_are_at_once_in_no_store_and_can_still_be_brought_back(tester):
    notice = tester.tap("throw-away", key=leave_behind(tester, "Second thoughts.")).notice
    assert aside(tester) == [] and "Second thoughts" not in tester.device.everything()
    tester.tap(notice.do, **notice.fields)
    assert aside(tester) == ["Second thoughts."]


def test_what_will_not_fit_in_a_box_is_set_aside(tester):
    reply = tester.type(box(tester).moment, "a" * limits.TEXT + "the rest")
    assert (len(box(tester).value), aside(tester)) == (limits.TEXT, ["the rest"])
    assert "set aside" in reply.notice.text


def test_a_filling_save_warns_early_and_never_blocks_undo(tester, monkeypatch):
    monkeypatch.setattr(limits, "LOG_BYTES", 2_000_000)
    warned_at = []
    for page in range(99):
        reply = tester.type(f"journal-{page}", "я" * 15_000)
        warned_at += [tester.table.fullness] if reply.notice else []
        if not reply.words_kept:
            break
    assert warned_at[0] < 0.8 and len(warned_at) == 2
    assert tester.type(box(tester).moment, "Unkept " * 99, "undo").page


def test_words_that_were_undone_can_go_back_where_they_were(tester):
    moment = box(tester).moment
    tester.move(tester.table.waiting[0].at_random(Random(0)))
    tester.type(moment, "The salt came.")
    tester.tap("undo-words")
    [words] = set_aside(tester.open_game)
    assert "Where they were" in tester.tap("panel", name="story", reuse=words.key).page.html
    assert not tester.tap("reuse", key=words.key, to=moment).refusal
    assert (tester.table.told[moment], aside(tester)) == ("The salt came.", [])
