"""What the card editor needs of a game, beyond its deck's layout."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from htpy import Node

from game.decks.partial import Cells
from game.table.fields import Option


@dataclass(frozen=True, slots=True)
class Picker:
    """A cell that is made by picking phrases from a list, with a joiner between each two."""

    column: str
    groups: Mapping[str, tuple[str, ...]]  # phrases, under headings
    joiners: tuple[Option, ...]
    in_words: Callable[[str], str]

    def picked(self, cell: str) -> list[tuple[str, str]]:
        """Each phrase, after the joiner that leads to it."""
        joiners = "|".join(re.escape(joiner.value) for joiner in self.joiners)
        parts = ["", *re.split(f"({joiners})", cell)] if cell else []
        return list(zip(parts[::2], parts[1::2], strict=True))

    def described(self, cell: str) -> str:
        joiners = {joiner.value: f" · {joiner.label}: " for joiner in self.joiners}
        return "".join(
            joiners.get(joiner, "") + self.in_words(phrase) for joiner, phrase in self.picked(cell)
        )


@dataclass(frozen=True, slots=True)
class CardEditing:
    # The card as it is played. Its `.title` and `.text` follow the typing.
    face: Callable[[Cells], Node]
    labels: Mapping[str, str]  # of the columns that can be edited, in order
    choices: Mapping[str, tuple[Option, ...]] = field(default_factory=dict)
    picker: Picker | None = None
    applies: Callable[[Cells, str], bool] = lambda cells, column: True  # whether that card has that column
