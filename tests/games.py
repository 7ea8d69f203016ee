"""The games that have each optional part, and Beacon, put on the list for the length of a test."""

from dataclasses import replace

import pytest

from game.app.games import GAMES, box_of, layouts
from game.app.panels.home import home
from game.box.manual import manual_text
from game.settings.built_in import built_in
from game.settings.carrying import adopt
from game.table.chance import Chance
from game.table.records import Header
from game.table.table import Table
from tests.beacon.lid import LID

WITH_DECKS = [game for game in GAMES if game in layouts()]
WITH_CARD_EDITORS = [game for game in GAMES if box_of(game).card_editing]
WITH_SETTINGS = [game for game in GAMES if box_of(game).lists]
WITH_MANUALS = [game for game, lid in GAMES.items() if manual_text(lid.folder).chapters]
LONG_GAMES = ["empire", "dynasty"]  # hundreds of steps, several chapters and dozens of screens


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
