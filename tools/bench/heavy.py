"""Long games of Empire with crowded maps, made through the real moves."""

from cmath import exp
from functools import cache
from random import Random
from typing import Any

from game.app.games import box_of, rules_of
from game.atlas.model.centreline import INK_GRAIN, written
from game.atlas.model.marks import Ink
from game.table import savefile
from game.table.random_play import played_out, random_steps, seated_table
from game.table.spot import HEIGHT, WIDTH
from game.table.table import Table

POINTS = 30
LAST_TURN = 50
PLAYERS = 3


def strokes(marks: int) -> list[list[complex]]:
    """Wandering pen strokes all over the map, the same every time."""
    luck = Random(0)

    def stroke() -> list[complex]:
        points = [complex(luck.uniform(80, WIDTH - 80), luck.uniform(80, HEIGHT - 80))]
        heading = luck.uniform(0, 6.3)
        while len(points) < POINTS:
            heading += luck.gauss(0, 0.35)
            points.append(points[-1] + 2.5 * exp(1j * heading))
        return points

    return [stroke() for _ in range(marks)]


def _turns(table: Table[Any, Any]) -> int:
    return len(box_of("empire").ledger(table)["turns"])


def _seated(seed: str) -> Table[Any, Any]:
    return seated_table(rules_of("empire"), PLAYERS, seed, {"stat_endings": "off"})


@cache
def _long_seed(number: int) -> str:
    """The seed of a game that the Ace of Spades does not end early."""
    seeds = (f"heavy-{number}-{attempt}" for attempt in range(50))
    return next(seed for seed in seeds if _turns(played_out(_seated(seed))) >= LAST_TURN)


@cache
def empire_at(turn: int, marks: int, number: int = 0) -> bytes:
    """A save as that turn is about to begin."""
    table = _seated(_long_seed(number))
    for _ in random_steps(table):
        if table.state.founded and _turns(table) >= turn - 1:
            break
    for points in strokes(marks):
        x, y, line = written(points, INK_GRAIN)
        table.draw(Ink(id=str(table.next_number), x=x, y=y, line=line))
    return savefile.write([table.lines]).encode()
