import json
from dataclasses import replace

import pytest

from game.app.games import rules_of
from game.table import limits
from game.table.lightening import lightened
from game.table.loading import Damaged, load
from game.table.random_play import played_out, seated_table
from game.table.records import Told
from game.table.refusal import Full, Refusal
from game.table.words import FormatOneWords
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


def format_one(*records):
    """Each step names the empire, and is taken to have had that name as its words."""
    rules = replace(
        rules_of("empire"),
        migrations={},
        format_one=lambda before, events, after: FormatOneWords(
            "year", {0: Told("year/box", events[0].name)}
        ),
    )
    steps = [{"play": [{"is": "Named", "name": r}]} if isinstance(r, str) else r for r in records]
    header = seated_table(rules, 1, "words").lines[0]
    table = load([header, *(json.dumps({"v": 1, **step}) for step in steps)], lambda game: rules)
    shown = ["year/box", "year/headline"]
    aside = {words.text for words in table.words.set_aside(shown)}
    return [table.told.get(key) for key in shown], aside


def tell(key, text):
    return {"tell": [{"key": key, "text": text}]}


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
    assert format_one(*records) == (shown, aside)


def test_a_full_game_can_still_be_played_undone_and_renamed_and_its_lighter_copy_has_room(monkeypatch):
    monkeypatch.setattr(limits, "LOG_BYTES", 2_000_000)
    table = half_played("empire")
    with pytest.raises(Full):
        for draft in range(99):
            table.tell("journal", f"{draft} " + "я" * 15_000)
    table.tell("thrown away", "Short")
    table.undo_telling()
    table.undo()
    table.tell("title", "Still ours")
    played_out(table)

    light = reloaded(lightened(table))
    assert (light.told, light.states) == (table.told, table.states)
    assert light.fullness < 0.1
