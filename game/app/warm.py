"""Does at build time what a first game would wait for, so that a snapshot can hold the result."""

from game.app import app, teaching  # noqa: F401 (importing it is the work)
from game.app.games import GAMES, rules_of
from game.app.home import home
from game.table import codec
from game.table.records import Header
from game.table.table import Table


def warm() -> None:
    home()
    for game in GAMES:
        teaching.manual_of(game)
        table = Table(rules_of(game), Header(game, "warm", "warm"))
        for kind in (table.rules.deck_type, table.play.events_type, table.map.events_type):
            codec.prepare(kind)
