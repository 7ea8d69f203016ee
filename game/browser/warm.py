"""Rehearses both games when the site is built, so that a snapshot holds what a first tap would wait for."""

from itertools import islice

from htpy import fragment

from game.app import dispatcher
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


def warm() -> None:
    assert dispatcher.ACTIONS  # Every start imports it, and with it the whole app.
    home()
    for game, lid in boxed().items():
        teaching.manual_of(game)
        _rehearse(game, {})
        _rehearse(game, dict(lid.quick))
