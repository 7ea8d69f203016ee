"""Rolls and draws from the game's seed.

Each is named in the game's own terms ("turn", 7, "hostile army"), never by a step's number,
so neither undo nor a reload buys a new roll.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

from game.table.seen import staleness

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Chance:
    seed: str
    seen: str = ""  # what the tablet had seen when the game was made

    def number(self, *name: str | int) -> int:
        """128 uniform bits: enough that taking a remainder leaves no measurable bias."""
        text = "\x1f".join([self.seed, *map(str, name)])
        return int.from_bytes(blake2b(text.encode(), digest_size=16).digest(), "big")

    def die(self, sides: int, *name: str | int) -> int:
        return self.number(*name) % sides + 1

    def pick(self, items: Sequence[T], *name: str | int) -> T:
        return items[self.number(*name) % len(items)]

    def shuffled(self, items: Iterable[str], *name: str | int) -> list[str]:
        """Taking some items away leaves the rest in the same order."""
        return sorted(items, key=lambda item: self.number(*name, item))

    def unseen_first(self, pile: str, items: Sequence[str], *name: str | int) -> list[str]:
        """As `shuffled`, but what the tablet had seen of that pile comes last."""
        return sorted(self.shuffled(items, *name), key=staleness(self.seen, pile, items))
