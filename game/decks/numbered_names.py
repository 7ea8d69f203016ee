"""Names such as "Ours (2)", which tell apart two decks or two worlds that came with one name."""

import re
from collections.abc import Collection, Iterable
from itertools import chain, count
from typing import Protocol, TypeVar

LONGEST_NAME = 60
_STEM = LONGEST_NAME - len(" (99)")


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def free_name(name: str, taken: Collection[str]) -> str:
    """`name`, with the lowest number that makes it new if it is taken."""
    numbered = (f"{name[:_STEM]} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def closest(name: str, stored: Iterable[N]) -> N | None:
    """The one that has `name`, or else the first whose name `free_name` could have made from it."""
    alike = (each for each in stored if came_from(each.name, name))
    return min(alike, key=lambda each: each.name != name, default=None)


def came_from(stored: str, name: str) -> bool:
    """Whether `free_name` could have made `stored` from `name`."""
    return stored == name or bool(re.fullmatch(rf"{re.escape(name[:_STEM])} \(\d+\)", stored))
