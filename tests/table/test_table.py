import json
from dataclasses import replace

import pytest

from game.app.games import rules_of
from game.table import limits, savefile
from game.table.loading import Damaged, load
from game.table.older.hooks import OlderSaves
from game.table.random_play import played_out, seated_table
from game.table.records import FORMAT, TooNew
from game.table.refusal import Refusal
from tests.tablet import in_format


@pytest.fixture
def table():
    return seated_table(rules_of("empire"), 2, "table")


def test_undo_leaves_the_words_and_the_log_keeps_no_earlier_draft(table):
    table.tell("headline", "First")
    table.tell("headline", "Second")
    table.undo()
    assert (table.play.steps, table.told) == ([], {"headline": "Second"})
    assert ("First" in "".join(table.lines[1:]), table.rewritten) == (False, {2})
    assert load(table.lines, rules_of).told == table.told
    with pytest.raises(Refusal, match="nothing to undo"):
        table.undo()


@pytest.mark.parametrize(("text", "escaped"), [("Café 🐉", True), ("Кто ты? " * 40 + "🐉", False)])
def test_a_record_is_escaped_unless_that_costs_more_than_wide_characters(table, text, escaped):
    table.tell("headline", text)
    assert table.lines[-1].isascii() == escaped
    [lines] = savefile.read(savefile.write([table.lines]).encode())
    assert lines == table.lines
    assert load(lines, rules_of).told == {"headline": text}


def test_nothing_is_written_that_could_not_be_read(table):
    with pytest.raises(Refusal, match="more than a save can hold"):
        table.tell("headline", "x" * (limits.TEXT + 1))
    assert len(table.lines) == 2


def test_a_save_opens_without_the_rules_or_the_built_in_deck(table):
    def gone(*arguments):
        raise AssertionError("a save must not need this")

    played_out(table)
    bare = replace(table.rules, decide=gone, asks=gone, built_in_deck=gone)
    assert load(table.lines, lambda name: bare).state == table.state


def test_damage_gives_back_the_steps_before_it(table):
    lines = played_out(table).lines
    with pytest.raises(Damaged, match="damaged at record 9") as damage:
        load([*lines[:9], lines[9][:-3], *lines[10:]], rules_of)
    assert damage.value.good.state == table.states[8]


def test_words_that_were_mended_after_the_damage_are_rescued_too(table):
    table.tell("headline", "First")
    played_out(table).tell("headline", "Second")
    with pytest.raises(Damaged) as damage:
        load([*table.lines[:9], "{", *table.lines[10:]], rules_of)
    assert damage.value.good.told["headline"] == "Second"


def test_a_newer_record_is_not_called_damaged(table):
    with pytest.raises(TooNew):
        load([*table.lines, json.dumps({"v": FORMAT + 1, "play": []})], rules_of)


def test_old_records_pass_through_each_migration(table):
    def renamed(record):
        return {"tell" if key == "say" else key: value for key, value in record.items()}

    rules = replace(table.rules, older=OlderSaves(migrations={1: renamed}))
    old = json.dumps({"v": 1, "say": [{"key": "a", "text": "old"}]})
    new = json.dumps({"v": 2, "tell": [{"key": "b", "text": "new"}]})
    assert load([*in_format(1, table.lines), old, new], lambda game: rules).told == {"a": "old", "b": "new"}


@pytest.mark.parametrize(
    ("line", "count", "what"),
    [
        ('{"v":1,"tell":[]}', limits.RECORDS, "records"),
        ('{"v":1,"play":[]}', limits.PLAY_STEPS, "steps of play"),
        ('{"v":1,"map":[{"is":"Inherited"}]}', limits.MARKS + 1, "marks"),
        (" " * limits.LOG_BYTES, 1, "bytes"),
    ],
    ids=["records", "steps", "marks", "bytes"],
)
def test_a_log_past_a_limit_is_refused_by_name(table, line, count, what):
    with pytest.raises(Refusal, match=f"{what}, and Regnal opens at most"):
        load(table.lines + [line] * count, rules_of)
