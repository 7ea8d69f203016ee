"""Empire's rows and its vocabulary of effects."""

import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from game.app.decks.own_decks import read_deck
from game.app.games import rules_of
from game.app.saves.soundness import can_be_shown
from game.empire.oracle import effects as fx
from game.empire.oracle.deck import MOST_EFFECTS_A_GAME
from game.empire.oracle.effect_words import VOCABULARY
from game.table.loading import load
from game.table.random_play import random_steps
from game.table.records import Header
from game.table.table import Table
from tests.spreadsheets import as_csv, changed, grid_of, problems

DOCS = (Path(__file__).parents[2] / "docs" / "decks.md").read_text("utf-8")
EXAMPLES = [phrase.example for phrase in VOCABULARY]


def first_prompt(**cells):
    return read_deck(as_csv(changed(grid_of("empire"), 3, **cells)))[1].card("2H").prompts[0]


def test_an_edited_effect_reaches_its_prompt():
    assert first_prompt(effects="Wealth −2;\nstart project 3 then add group").effects == (
        fx.Shift("wealth", -2),
        fx.StartProject(3, fx.Add("group")),
    )


def test_a_prompt_without_a_title_is_headed_by_its_first_words():
    text = "Who keeps the lighthouse, and what have they seen from it?"
    assert first_prompt(title="", text=text).title == "Who keeps the lighthouse, and what have…"


def test_the_examples_read_and_cover_every_kind_of_effect():
    effects = [effect for example in EXAMPLES for effect in first_prompt(effects=example).effects]
    rewards = [effect.then for effect in effects if isinstance(effect, fx.StartProject) and effect.then]
    assert set(map(type, effects + rewards)) == set(get_args(fx.Effect))
    assert {effect.stat for effect in effects if isinstance(effect, fx.Shift)} == set(get_args(fx.Target))


def test_the_docs_list_the_same_vocabulary():
    listed = re.findall(
        r"^\| `(.+)` \| (.+) \|$", DOCS.split("## Effects")[1].split("\n## ")[0], re.MULTILINE
    )
    assert listed == [(phrase.example, phrase.meaning) for phrase in VOCABULARY]


def test_the_rows_in_the_docs_import():
    header, *rows = DOCS.partition("## Empire's columns")[2].split("```csv\n")[1].split("```")[0].splitlines()
    grid = grid_of("empire")
    assert header.split(",") == grid[0][: len(header.split(","))]
    others = [row for row in grid if row[:2] != ["Hearts", "Queen"]]
    a, b = read_deck(as_csv(others) + "\n".join(rows).encode())[1].card("QH").prompts
    assert a.effects == (fx.Add("group"), fx.Shift("happiness", -1))
    assert b.effects == (fx.StartProject(3, fx.Shift("wealth", 2)),)


@pytest.mark.parametrize(
    ("row", "cells", "message"),
    [
        (3, {"effects": "welth +1"}, "Row 3, column F (effects): “welth +1” is not an effect"),
        (3, {"effects": "start project 9"}, "Row 3, column F (effects): The number in"),
        (3, {"rank": "1"}, "Row 3, column B (rank): “1” is not understood"),
        (3, {"prompt": ""}, "Row 3, column C (prompt): This is empty, but the 2 of Hearts has another row"),
        (4, {"prompt": "a"}, "Row 4, column C (prompt): Row 3 is the 2 of Hearts a too"),
        (3, {"rank": "era"}, "Row 3, column C (prompt): Row 2 is the era of Hearts too"),
        (9, {"prompt": "b"}, "Row 9, column C (prompt): This is b, but the 5 of Hearts has no a"),
        (3, {"looks back": "ahead"}, "Row 3, column G (looks back): “ahead” is not understood"),
    ],
)
def test_a_wrong_row_is_named(row, cells, message):
    assert str(problems(as_csv(changed(grid_of("empire"), row, **cells)))[0]).startswith(message)


def with_effects(effects_for):
    grid = grid_of("empire")
    for row in range(2, len(grid) + 1):
        grid = changed(grid, row, effects=effects_for(grid[row - 1]))
    return as_csv(grid)


def test_more_effects_than_a_save_has_room_for_are_refused():
    assert "could meet 448 effects" in str(problems(with_effects(lambda row: "add value;" * 8))[0])


def play_to_the_end(data, seed, shown=25, **options):
    table = Table(rules_of("empire"), Header("empire", "deck", str(seed)), read_deck(data)[1])
    table.move(table.waiting[0].move(players=2, stat_endings="off", **options))
    for step, _ in enumerate(random_steps(table)):
        assert step < 3000
        assert step % shown != seed or can_be_shown(table), table.waiting[0]
    assert load(table.lines, rules_of).state == table.state
    return table


@pytest.mark.sampled(1)
@pytest.mark.parametrize("seed", range(4))
def test_any_deck_that_imports_plays_to_its_end(seed):
    luck = Random(seed)
    phrases = [phrase for phrase in EXAMPLES if ";" not in phrase and (seed % 2 or "end game" not in phrase)]

    def effect():
        return " or ".join(luck.sample(phrases, luck.choice((1, 1, 2))))

    data = with_effects(lambda row: "; ".join(effect() for _ in range(luck.randint(0, 3))))
    assert play_to_the_end(data, seed, length=("full", "short", "brief")[seed % 3]).state.ending


@pytest.mark.exhaustive
def test_the_busiest_deck_allowed_plays_to_its_end():
    def effects_for(row):
        return "start project 1 then add value;" * (8 if row[1] in ("Era", "2", "3", "4", "5", "6") else 0)

    assert 0 <= MOST_EFFECTS_A_GAME - 4 * 6 * 8 <= 8
    assert play_to_the_end(with_effects(effects_for), 1, shown=400).state.ending == "deck"
