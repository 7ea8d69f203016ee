"""The first ask of every game: who is playing, and with which table options."""

from game.table.asks import Answers, Ask
from game.table.fields import Choice, Number, Text

SEATS = "seats"


def seating(least: int, most: int, options: tuple[Choice, ...], usual: int | None = None) -> Ask:
    players = Number("players", "How many seats at the table?", least, most, usual or least)
    names = [Text(f"name-{n}", f"Player {n + 1}", fallback=f"Player {n + 1}") for n in range(most)]
    return Ask(SEATS, fields=(players, *names, *options))


def seated(answers: Answers) -> tuple[str, ...]:
    """The players' names, clockwise."""
    return tuple(answers.text(f"name-{n}") for n in range(answers.number("players")))
