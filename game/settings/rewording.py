"""Lays a setting's reworded cards over a deck."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from game.settings.lists import CARDS, WORDING
from game.table.setting import Row, Setting

C = TypeVar("C")


def rewordings(setting: Setting, game: str, *columns: str) -> dict[tuple[str, ...], Row]:
    """By the cells that name a card. Of two settings, the first has the last word."""
    rows = (row for part in reversed(setting.parts) for row in part.own(game, CARDS))
    return {
        tuple(row.get(column, "").lower() for column in columns): row
        for row in rows
        if isinstance(row, Mapping)
    }


def reworded(card: C, built_in: C | None, row: Row | None) -> C:
    """A card that the table has rewritten in its own deck stays as they wrote it."""
    ours: Any = card
    usual: Any = built_in
    if row is None or usual is None or (ours.title, ours.text) != (usual.title, usual.text):
        return card
    result: C = replace(ours, **{name: row[name] for name in WORDING if name in row and hasattr(ours, name)})
    return result
