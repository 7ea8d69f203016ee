"""Whole games by players who pick at random, through the same moves as the page."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from game.table.chance import Chance
from game.table.records import Header
from game.table.rules import Rules
from game.table.table import Table


def seated_table(
    rules: Rules[Any, Any], players: int, seed: str, options: Mapping[str, str] | None = None
) -> Table[Any, Any]:
    table = Table(rules, Header(rules.name, f"{Chance(seed).number('id', rules.name):032x}"[:12], seed))
    table.move(table.waiting[0].move(players=players, **(options or {})))
    return table


def random_steps(table: Table[Any, Any]) -> Iterator[None]:
    """Plays to the end, pausing after every step."""
    luck = Random(table.chance.number("random players"))
    while not table.over:
        table.move(table.rules.random_move(table.state, table.asks, luck))
        yield


def played_out(table: Table[Any, Any]) -> Table[Any, Any]:
    for _ in random_steps(table):
        pass
    return table
