"""Logs of formats 1 and 2 keep every word that stood, and lose every word that was taken back."""

import json
from dataclasses import replace

import pytest

from game.app.games import rules_of
from game.table.attachments import Recording
from game.table.loading import load
from game.table.older.hooks import FormatOneWords, OlderSaves
from game.table.random_play import seated_table
from game.table.words import Telling
from tests.tablet import in_format

ONE, TWO = "00000000000000a1.m4a", "00000000000000b2.webm"
# Each step names the empire, and is taken to have had that name as its words.
RULES = replace(
    rules_of("empire"),
    older=OlderSaves(
        migrations={1: lambda r: {"play": [{"is": "Named", "name": ""}]} if "play" in r else r},
        format_one=lambda before, events, after: FormatOneWords(
            "year", {0: Telling("year/box", events[0][1]["name"])}
        ),
    ),
)


def opened(version, *records):
    steps = [{"play": [{"is": "Named", "name": r}]} if isinstance(r, str) else r for r in records]
    lines = in_format(version, [seated_table(RULES, 1, "words").lines[0], *map(json.dumps, steps)])
    table = load(lines, lambda game: RULES)
    again = load(table.lines, lambda game: RULES)
    assert (again.told.tellings, again.rewritten, len(again.lines)) == (
        table.told.tellings,
        set(),
        len(lines),
    )
    return table


def tell(*pairs):
    return {"tell": [{"key": key, "text": text} for key, text in zip(pairs[::2], pairs[1::2], strict=True)]}


@pytest.mark.parametrize(
    ("records", "shown", "aside"),
    [
        (["One", tell("told-1-0", "Mended"), tell("headline-1", "Head")], ["Mended", "Head"], set()),
        (["One", tell("headline-1", "Head"), {"undo": 1}, "Two"], ["Two", None], {"One", "Head"}),
        (["One", {"undo": 1}, "One, and more"], ["One, and more", None], set()),
        (["One", "Two", tell("told-1-0", "Mended")], ["Mended\n\nTwo", None], set()),
        (["One", "Two", {"undo": 2}], ["One", None], {"Two"}),
        (["One", tell("told-1-0", "Mended"), {"undo": 2}], ["One", None], {"Mended"}),
    ],
)
def test_format_one_shows_what_it_showed_and_sets_aside_what_it_hid(records, shown, aside):
    table, keys = opened(1, *records), ["year/box", "year/headline"]
    assert [table.told.get(key) for key in keys] == shown
    assert {words.text for words in table.told.set_aside(keys)} == aside


def test_a_draft_leaves_the_format_one_event_that_held_it():
    assert "Tpyo" not in "".join(opened(1, "Tpyo", tell("told-1-0", "Typo")).lines)


SPOKEN = tell("a#voice", f"{ONE} 6 0 Ann", "a#heard", "")
HEARD = tell("a#voice", f"{ONE} 6 1 Ann", "a#heard", "Secret")
DELETED = tell("a#voice", "", "a#heard", "")


@pytest.mark.parametrize(
    ("records", "tellings"),
    [
        ([SPOKEN, HEARD, tell("a", "Typed")], [Telling("a", "Typed", (Recording(ONE, 6, "Ann", "Secret"),))]),
        ([SPOKEN, HEARD, DELETED], []),
        ([tell("a", "Secret"), tell("a", "Later")], [Telling("a", "Later")]),
        ([tell("a", "Secret"), tell("a", "")], []),
        # "Discard it", then "Undo the last words".
        ([SPOKEN, HEARD, DELETED, {"undo": 3}], [Telling("a", "", (Recording(ONE, 6, "Ann"),))]),
        # The scribe was undone and wrote its words again, which left copies.
        ([SPOKEN, HEARD, {"undo": 2}, HEARD, DELETED], []),
        ([SPOKEN, HEARD, {"undo": 2}, HEARD], [Telling("a", "", (Recording(ONE, 6, "Ann", "Secret"),))]),
        ([SPOKEN, {"undo": 1}], [Telling("a~1", "", (Recording(ONE, 6, "Ann"),))]),
        # Deleted or thrown away, then brought back, and now set aside.
        ([SPOKEN, DELETED, SPOKEN, {"undo": 3}], [Telling("a~3", "", (Recording(ONE, 6, "Ann"),))]),
        (
            [SPOKEN, {"undo": 1}, tell("a#voice~1", ""), {"undo": 3}],
            [Telling("a~1", "", (Recording(ONE, 6, "Ann"),))],
        ),
        # "Use again" left the transcript behind.
        (
            [SPOKEN, HEARD, tell("a#voice", "", "b#voice", f"{ONE} 6 1 Ann")],
            [Telling("b", "", (Recording(ONE, 6, "Ann", "Secret"),))],
        ),
        # Only the recording was thrown away, and its transcript was still listed.
        ([SPOKEN, HEARD, tell("a#voice", "")], [Telling("a", "Secret")]),
        (
            [SPOKEN, HEARD, tell("a#voice", f"{TWO} 2 0", "a#heard", "")],
            [Telling("a", "", (Recording(TWO, 2),))],
        ),
    ],
)
def test_format_two_keeps_each_telling_whole_and_nothing_else(records, tellings):
    table = opened(2, *records)
    assert list(table.told.tellings.values()) == tellings
    for trace in ("Secret", ONE):
        assert "".join(table.lines).count(trace) == repr(tellings).count(trace)
