"""The third game, put on the list for the length of a test."""

import pytest

from game.app.games import GAMES
from game.app.panels.home import home
from tests.beacon.lid import LID


@pytest.fixture(autouse=True)
def with_beacon(monkeypatch):
    monkeypatch.setitem(GAMES, LID.name, LID)
    home.cache_clear()
    yield
    home.cache_clear()
