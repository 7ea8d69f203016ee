"""The built-in oracle, read from deck.csv: one row for each era and each prompt."""

import csv
import io
from functools import cache
from importlib.resources import files
from typing import cast

from game.empire.cards import (
    CARD_IDS,
    RANK_NAMES,
    SUIT_NAMES,
    SUITS,
    Card,
    Era,
    LookBack,
    Oracle,
    Prompt,
    suit_of,
)
from game.empire.effects import parse_effects


@cache
def built_in_deck() -> Oracle:
    text = files("game.empire").joinpath("deck.csv").read_text(encoding="utf-8")
    rows: dict[tuple[str, str], list[dict[str, str]]] = {}
    for row in csv.DictReader(io.StringIO(text)):
        rows.setdefault((row["suit"], row["rank"]), []).append(row)
    eras = [
        Era(suit, row["title"], row["text"], parse_effects(row["effects"]))
        for suit in SUITS
        for row in rows[SUIT_NAMES[suit], "Era"]
    ]
    cards = [
        Card(card, tuple(map(_prompt, rows[SUIT_NAMES[suit_of(card)], RANK_NAMES[card[:-1]]])))
        for card in CARD_IDS
    ]
    return Oracle(tuple(eras), tuple(cards))


def _prompt(row: dict[str, str]) -> Prompt:
    looks_back = cast(LookBack, row["looks back"])
    return Prompt(row["title"], row["text"], parse_effects(row["effects"]), looks_back, row["stamps"])
