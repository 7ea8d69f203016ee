"""The third game, put on the list for the length of a test."""

from dataclasses import replace

import pytest

from game.app.games import GAMES
from game.app.panels.home import home
from game.settings.built_in import built_in
from game.settings.carrying import adopt
from game.table.chance import Chance
from game.table.records import Header
from game.table.table import Table
from tests.beacon.lid import LID


@pytest.fixture(autouse=True)
def with_beacon(monkeypatch):
    monkeypatch.setitem(GAMES, LID.name, LID)
    home.cache_clear()
    yield
    home.cache_clear()


def seated_in(rules, players, seed, settings=(), options=None):
    """`settings` are built-in ones by id: one, two to combine, or none for the usual."""
    table = Table(rules, Header(rules.name, f"{Chance(seed).number('id', rules.name):032x}"[:12], seed))
    if settings:
        first, *second = map(built_in, settings)
        adopt(table, replace(first, second=next(iter(second), None)))
    table.move(table.waiting[0].move(players=players, **(options or {})))
    return table
