"""The first ask of every game: who is playing, and with which table options."""

import unicodedata
from collections.abc import Iterable

from game.language import _
from game.table.asks import Answers, Ask
from game.table.fields import Choice, Number, Text
from game.table.refusal import Refusal

SEATS = "seats"


def seating(least: int, most: int, options: tuple[Choice, ...], usual: int | None = None) -> Ask:
    players = Number("players", _("How many seats at the table?"), least, most, usual or least)
    labels = [_("Player {number}", number=n + 1) for n in range(most)]
    names = [Text(f"name-{n}", label, fallback=label) for n, label in enumerate(labels)]
    return Ask(SEATS, fields=(players, *names, *options))


def seated(answers: Answers) -> tuple[str, ...]:
    """The players' names, clockwise. Refuses two that are alike."""
    names = tuple(answers.text(f"name-{n}") for n in range(answers.number("players")))
    stand_ins = [_("Player {number}", number=n + 1) for n, name in enumerate(names) if not name]
    for n, name in enumerate(names):
        if name:
            check_player_name(name, [*names[:n], *stand_ins], f"name-{n}")
    return names


def name_key(name: str) -> str:
    """The name without its case, spacing and invisible characters. Names with the same key read as one."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in letters if not c.isspace() and unicodedata.category(c) != "Cf")


def check_player_name(name: str, others: Iterable[str], field: str) -> None:
    """Refuses a name that another player has. `field` is where it was typed."""
    if name_key(name) in map(name_key, others):
        raise Refusal(
            _("Another player is already called {name}. Add an initial, or use a nickname.", name=name), field
        )
