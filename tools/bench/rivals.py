"""How often one automated rival beats three players who pick uniformly among the legal moves."""

from game.dynasty.rules import RULES
from game.table.random_play import played_out
from game.table.records import Header
from game.table.table import Table

GAMES = 2000
SEATS = 4


def rival_wins(game: int) -> bool:
    table = Table(RULES, Header("dynasty", "bench", f"rivals-{game}"))
    # Who goes first is picked at random, so the rival's seat gives it no edge.
    seat = 1 + game % (SEATS - 1)
    table.move(table.waiting[0].move(players=SEATS, rivals=seat))
    return bool(played_out(table).state.court.ruler == seat)


def measure(games: int = GAMES) -> tuple[int, int]:
    """Wins and games."""
    return sum(map(rival_wins, range(games))), games
