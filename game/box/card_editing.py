"""What the card editor needs of a game, beyond its deck's layout."""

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


@dataclass(frozen=True, slots=True)
class CardEditing:
    # The card as it is played. Its `.title` and `.text` follow the typing.
    face: Callable[[Cells], Node]
    labels: Mapping[str, str]  # of the columns that can be edited, in order
    choices: Mapping[str, tuple[Option, ...]] = field(default_factory=dict)
    picker: Picker | None = None
