"""Rehearses both games when the site is built, so that a snapshot holds what a first tap would wait for."""

from itertools import islice

from htpy import fragment

from game.app import app, menus, recap, teaching  # noqa: F401 (importing the app is the work)
from game.app.games import GAMES, rules_of
from game.app.home import home
from game.app.sitting import Sitting
from game.browser.short_cuts import take_short_cuts
from game.table.loading import load
from game.table.random_play import random_steps, seated_table

PLAYERS = 4
STEPS = 150


def _show(sitting: Sitting) -> None:
    screen = sitting.screen({})
    str(fragment[menus.bar(sitting, screen), screen.body])
    if screen.map:
        sitting.easel.patch(screen.map)


def _rehearse(game: str) -> None:
    sitting = Sitting("", seated_table(rules_of(game), PLAYERS, "rehearsal"))
    for _ in islice(random_steps(sitting.table), STEPS):
        sitting.lower()
        _show(sitting)
        if sitting.curtain is not None:
            sitting.lift(sitting.curtain)
            _show(sitting)
    resumed = Sitting("", load(sitting.table.lines, rules_of))
    resumed.resumed = True
    str(recap.recap(resumed))


def warm() -> None:
    take_short_cuts()
    home()
    for game in GAMES:
        teaching.manual_of(game)
        _rehearse(game)
