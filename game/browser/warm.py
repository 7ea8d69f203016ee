"""Rehearses both games when the site is built, so that a snapshot holds what a first tap would wait for."""

import gc
import sys
from importlib import import_module
from itertools import islice

from htpy import fragment

from game.app.core.open_game import OpenGame
from game.app.games import boxed, rules_of
from game.app.panels import menus, teaching
from game.app.panels.home import home
from game.app.play import recap
from game.table.loading import load
from game.table.random_play import random_steps, seated_table

PLAYERS = 4
STEPS = 150


def _show(open_game: OpenGame) -> None:
    screen = open_game.screen({})
    str(fragment[menus.bar(open_game, screen), screen.body])
    if screen.map:
        open_game.map_editor.patch(screen.map)


def _rehearse(game: str, options: dict[str, str]) -> None:
    open_game = OpenGame("", seated_table(rules_of(game), PLAYERS, "rehearsal", options))
    for _ in islice(random_steps(open_game.table), STEPS):
        open_game.lower()
        _show(open_game)
        if open_game.curtain is not None:
            open_game.lift(open_game.curtain)
            _show(open_game)
    resumed = OpenGame("", load(open_game.table.lines, rules_of))
    resumed.resumed = True
    str(recap.recap(resumed))


def _forget_the_land() -> None:
    """Empties the map's bounded caches. They hold only the rehearsed land, which no table will play on."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("game.atlas.") else ():
            if hasattr(value, "cache_parameters") and value.cache_parameters()["maxsize"]:
                value.cache_clear()
    gc.collect()


def warm() -> None:
    for game, lid in boxed().items():
        _rehearse(game, dict(lid.quick))
        _forget_the_land()
    # Memory never shrinks, so these come last, and fill the room that the rehearsals have left.
    import_module("game.app.dispatcher")
    home()
    for game in boxed():
        teaching.manual_of(game)
