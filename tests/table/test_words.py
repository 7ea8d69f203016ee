import json

import pytest

from game.app.games import rules_of
from game.table import limits
from game.table.loading import Damaged, load
from game.table.random_play import played_out
from game.table.refusal import Full, Refusal
from tests.tablet import half_played


def reloaded(table):
    return load(table.lines, rules_of)


def test_redo_puts_steps_back_in_order_after_a_reload_until_play_goes_another_way():
    table = half_played("empire")
    steps, states = table.play.steps[:], table.states[:]
    for _ in range(3):
        table.undo()
    table.tell("title", "Words do not end redo")
    table = reloaded(table)
    table.redo()
    table.redo()
    assert (table.play.steps, table.states) == (steps[:-1], states[:-1])
    assert reloaded(table).states == states[:-1]
    played_out(table)
    with pytest.raises(Refusal, match="nothing to redo"):
        table.redo()


def test_a_redo_of_anything_but_the_last_undone_step_is_damage():
    table = half_played("empire")
    table.undo()
    table.undo()
    with pytest.raises(Damaged):
        load([*table.lines, json.dumps({"v": 2, "redo": table.play.undone[0].number})], rules_of)


def test_a_forks_words_are_its_own():
    table = half_played("empire")
    table.fork().tell("title", "Only pressed")
    assert ("title" in table.told, table.lines) == (False, half_played("empire").lines)


def test_a_draft_that_a_killed_browser_left_behind_is_erased_when_the_game_is_next_opened():
    table = half_played("empire")
    table.tell("journal", "Second thoughts")
    stale = table.lines[:]
    table.tell("journal", "")
    opened = load([*stale, table.lines[-1]], rules_of)
    assert (opened.lines, opened.rewritten) == (table.lines, {len(stale) - 1})


def test_drafts_take_no_room_and_a_full_game_can_still_be_played_renamed_and_emptied(monkeypatch):
    monkeypatch.setattr(limits, "LOG_BYTES", 2_000_000)
    table = half_played("empire")
    for draft in range(99):
        table.tell("journal", f"{draft} " + "я" * 15_000)
    assert table.fullness < 0.1
    with pytest.raises(Full):
        for page in range(99):
            table.tell(f"journal-{page}", "я" * 15_000)
    table.undo()
    table.tell("title", "Still ours")
    full = played_out(table).fullness
    table.tell("journal", "")
    assert reloaded(table).fullness == table.fullness < full
