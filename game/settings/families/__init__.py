"""Reworded cards that several settings share. Each file holds the rows for each game."""

import json
from collections.abc import Iterable
from importlib.resources import files

from game.language import per_language, spoken
from game.table.setting import Row

FAMILIES = ("plain", "organisation", "workplace", "space")
_NAMING = ("suit", "rank", "prompt", "number")


@per_language
def cards_of(family: str) -> dict[str, list[Row]]:
    name = f"{family}.json"
    file = spoken().file("settings", "families", name) or files(__name__) / name
    cards: dict[str, list[Row]] = json.loads(file.read_bytes())
    return cards


def layered(rows: Iterable[Row]) -> tuple[Row, ...]:
    """One row for each card: the last that is given."""
    return tuple({tuple(map(row.get, _NAMING)): row for row in rows}.values())
