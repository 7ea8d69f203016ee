"""How often one automated rival beats three players who pick uniformly among the legal moves."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from game.dynasty.rules import RULES
from game.table.random_play import played_out
from game.table.records import Header
from game.table.table import Table
from tools.bench.figures import Row
from tools.bench.lab import Lab

GAMES = 2000
SEATS = 4


def rival_wins(game: int) -> bool:
    table = Table(RULES, Header("dynasty", "bench", f"rivals-{game}"))
    # Who goes first is picked at random, so the rival's seat gives it no edge.
    seat = 1 + game % (SEATS - 1)
    table.move(table.waiting[0].move(players=SEATS, rivals=seat))
    return bool(played_out(table).state.court.ruler == seat)


def rival(lab: Lab) -> Iterator[Row]:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        wins = sum(pool.map(rival_wins, range(GAMES), chunksize=25))
    measure, won = "A Dynasty rival against three random players", f"{wins:,} wins in {GAMES:,}"
    yield Row(measure, won, "Chance: 25%", f"{wins / GAMES:.0%}", "≥ 50%", wins * 2 >= GAMES)
