"""Does at build time what a first game would wait for, so that a snapshot can hold the result."""

from game.app import app
from game.app.games import GAMES, rules_of
from game.app.home import home
from game.table import codec
from game.table.records import Header
from game.table.table import Table


def warm() -> None:
    assert app.ACTIONS
    home()
    for game in GAMES:
        table = Table(rules_of(game), Header(game, "warm", "warm"))
        for kind in (table.rules.deck_type, table.play.events_type, table.map.events_type):
            codec.prepare(kind)
