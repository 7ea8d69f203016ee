"""The built-in deck, read from deck.csv."""

import csv
from functools import cache
from importlib.resources import files

from game.dynasty.cards import Deck, Scheme
from game.table.codec import decode


@cache
def built_in_deck() -> Deck:
    rows = csv.DictReader(files("game.dynasty").joinpath("deck.csv").read_text("utf-8").splitlines())
    return Deck(
        tuple(
            decode(Scheme, {**row, "number": int(row["number"]), "deadly": row["deadly"] == "yes"})
            for row in rows
        )
    )
