"""The first ask of every game: who is playing, and with which table options."""

from game.language import _
from game.table.asks import Answers, Ask
from game.table.fields import Choice, Number, Text

SEATS = "seats"


def seating(least: int, most: int, options: tuple[Choice, ...], usual: int | None = None) -> Ask:
    players = Number("players", _("How many seats at the table?"), least, most, usual or least)
    labels = [_("Player {number}", number=n + 1) for n in range(most)]
    names = [Text(f"name-{n}", label, fallback=label) for n, label in enumerate(labels)]
    return Ask(SEATS, fields=(players, *names, *options))


def seated(answers: Answers) -> tuple[str, ...]:
    """The players' names, clockwise."""
    return tuple(answers.text(f"name-{n}") for n in range(answers.number("players")))
