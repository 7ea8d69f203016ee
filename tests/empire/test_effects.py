"""The effect vocabulary, and decks that a table has changed."""

from dataclasses import is_dataclass, replace
from random import Random
from typing import get_args

import pytest

from game.empire.box import BOX
from game.empire.oracle import effects as fx
from game.empire.oracle.cards import CARD_IDS
from game.empire.oracle.deck import built_in_deck
from game.empire.oracle.effect_words import VOCABULARY, in_words
from game.table.random_play import random_steps
from tests.empire.playing import Game, deck_with
from tests.empire.seeing import html_of

REWARDS = ["stat -2", "add group", "remove value", "draw city", "draw resource", "end game"]
PARTS = [
    *(phrase for phrase in fx.PHRASES if phrase != "end game"),
    *(f"{target} {by}" for target in fx.TARGETS for by in ("+1", "-3")),
    *(f"start project {turns} then {reward}" for turns in (1, 6) for reward in REWARDS),
    *("start project", "one project -2", "every project -6", "discard 1", "discard 12"),
]


@pytest.mark.parametrize("text", [*PARTS, "wealth -1; start project", "fail project or stat -2", ""])
def test_writing_undoes_parsing(text):
    assert fx.write_effects(fx.parse_effects(text)) == text


def test_every_effect_is_in_a_group_and_has_a_spelling_that_the_vocabulary_shows():
    defined = {kind for kind in vars(fx).values() if is_dataclass(kind) and kind.__module__ == fx.__name__}
    shown = [effect for phrase in VOCABULARY for effect in fx.parse_effects(phrase.example)]
    rewards = [effect.then for effect in shown if getattr(effect, "then", None)]
    assert defined == set(get_args(fx.Effect)) == set(map(type, shown + rewards))
    for phrase in VOCABULARY:
        assert fx.write_effects(fx.parse_effects(phrase.example)) == phrase.example


@pytest.mark.parametrize(
    ("messy", "clean"),
    [
        (" Wealth  − 1 ,Start Project. ", "wealth -1; start project"),
        ("add group\r\nno countdown", "add group; no count-down"),
        ("start project 6, then happiness+1", "start project 6 then happiness +1"),
        ("–", ""),
    ],
)
def test_case_spacing_and_dashes_do_not_matter(messy, clean):
    assert fx.write_effects(fx.parse_effects(messy)) == clean


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("add dragon", "“add dragon” is not an effect"),
        ("wealth +0", "from 1 to 20"),
        ("start project 7", "from 1 to 6"),
        ("end game", "can only follow a project"),
        ("start project then end turn", "cannot follow"),
        ("add value;" * 9, "8 is the most"),
    ],
)
def test_a_wrong_effect_says_what_is_wrong(text, says):
    with pytest.raises(fx.UnknownEffect, match=says):
        fx.parse_effects(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("fail project or stat -2", "A project fails, or a stat of your choice −2"),
        ("start project 6 then draw city", "Start a 6-turn project; when it finishes, found a city"),
        ("may remove conflict", "You may remove a conflict"),
    ],
)
def test_an_effect_in_plain_words(text, words):
    assert in_words(*fx.parse_effects(text)) == words


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(2, 24))]
)
def test_any_deck_can_be_played_to_an_end_and_shown(seed):
    luck = Random(seed)

    def cell():
        effects = (" or ".join(luck.sample(PARTS, luck.choice((1, 1, 2)))) for _ in range(luck.randint(0, 4)))
        return "; ".join(effects)

    eras = tuple(replace(era, effects=fx.parse_effects(cell())) for era in built_in_deck().eras)
    deck = replace(deck_with({card: cell() for card in CARD_IDS}), eras=eras)
    options = {option.name: luck.choice(option.options).value for option in BOX.rules.options}
    game, shown = Game(luck.randint(1, 4), str(seed), deck, **options), set()
    for steps, _ in enumerate(random_steps(game.table)):
        assert steps < 3000
        if not game.table.over and game.ask.kind not in shown:
            shown.add(game.ask.kind)
            assert "data-move" in html_of(game)
    assert "carry-on" not in shown
    assert game.ledger["ending"] in ("golden-age", "revolt", "breakthrough", "deck")


def test_the_vocabulary_gives_the_limits_that_are_in_force():
    meanings = {phrase.example: phrase.meaning for phrase in VOCABULARY}
    assert f"1 to {fx.LARGEST_SHIFT}." in meanings["wealth +1"]
    assert f"1 to {fx.MOST_DISCARDS} cards" in meanings["discard 2"]
    assert f"up to {fx.MOST_EFFECTS} in" in meanings["remove value; add value"]
