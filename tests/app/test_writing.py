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
    assert tester.tap("undo", **{f"words:{moment}": text}).words_kept
    for _ in range(8):
        tester.tap("undo")
    return moment


@pytest.mark.parametrize(
    ("action", "fields"),
    [("home", {}), ("move", {"ask": "long gone"}), ("redo", {}), ("hidden", {}), ("panel", {"name": "menu"})],
)
def test_words_are_saved_whatever_becomes_of_the_tap_that_brought_them(tester, action, fields):
    slot, moment = tester.open_game.slot, box(tester).moment
    assert tester.tap(action, **fields, **{f"words:{moment}": "The <b>salt</b> came."}).words_kept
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
    tester.tap("reuse", key=key, to=box(tester).moment, **{f"words:{box(tester).moment}": "First words."})
    assert (box(tester).value, aside(tester)) == ("First words.\n\nLater words.", [])


def test_throwing_words_away_can_be_undone(tester):
    notice = tester.tap("throw-away", key=leave_behind(tester, "Second thoughts.")).notice
    assert aside(tester) == []
    tester.tap(notice.do, **notice.fields)
    assert aside(tester) == ["Second thoughts."]


def test_what_will_not_fit_in_a_box_is_set_aside(tester):
    reply = tester.tap("panel", **{f"words:{box(tester).moment}": "a" * limits.TEXT + "the rest"})
    assert (len(box(tester).value), aside(tester)) == (limits.TEXT, ["the rest"])
    assert "set aside" in reply.notice.text


def test_a_filling_save_warns_early_never_blocks_undo_and_goes_on_in_a_lighter_copy(tester, monkeypatch):
    monkeypatch.setattr(limits, "LOG_BYTES", 2_000_000)
    name, warned_at = f"words:{box(tester).moment}", []
    for draft in range(99):
        reply = tester.tap("hidden", **{name: f"{draft} " + "я" * 15_000})
        warned_at += [tester.table.fullness] if reply.notice else []
        if not reply.words_kept:
            break
    assert warned_at[0] < 0.8 and len(warned_at) == 2
    assert tester.tap("undo", **{name: "Unkept " * 99}).page
    tester.tap("redo")
    kept = box(tester).value
    tester.tap(reply.notice.do)
    assert (box(tester).value, len(tester.device.slots())) == (kept, 2)
    assert tester.tap("hidden", **{name: "Kept " * 99}).words_kept


def test_words_that_were_undone_can_go_back_where_they_were(tester):
    moment = box(tester).moment
    tester.move(tester.table.waiting[0].at_random(Random(0)))
    tester.tap("tell", key=moment, text="The salt came.")
    tester.tap("undo-telling")
    [words] = set_aside(tester.open_game)
    assert "Where they were" in tester.tap("panel", name="story", reuse=words.key).page.html
    assert not tester.tap("reuse", key=words.key, to=moment).refusal
    assert (tester.table.told[moment], aside(tester)) == ("The salt came.", [])
