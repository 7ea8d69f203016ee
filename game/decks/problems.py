"""What is wrong with a deck's file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.language import _
from game.table.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Problem:
    what: str
    where: str = ""  # blank for the file as a whole

    def __str__(self) -> str:
        return f"{self.where}: {self.what}" if self.where else self.what


class BadDeck(Refusal):
    """Holds every problem that was found, so that all can be fixed at once."""

    def __init__(self, problems: str | Iterable[Problem], of_a_game: bool = False) -> None:
        self.of_a_game = of_a_game  # the file is plainly meant as a whole game
        self.problems = (Problem(problems),) if isinstance(problems, str) else tuple(problems)
        super().__init__(" ".join(map(str, self.problems)))


def quoted(cell: str) -> str:
    """A cell as a message may show it: short, and safe to print."""
    shown = "".join(each if each.isprintable() else "?" for each in " ".join(cell.split())[:40])
    return _("“{title}”", title=shown + ("…" if len(cell) > 40 else ""))
