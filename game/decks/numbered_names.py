"""Names such as "Ours (2)", which tell apart two decks or two worlds that came with one name."""

import re
from collections.abc import Collection
from itertools import chain, count

LONGEST_NAME = 60
_STEM = LONGEST_NAME - len(" (99)")


def free_name(name: str, taken: Collection[str]) -> str:
    """`name`, with the lowest number that makes it new if it is taken."""
    numbered = (f"{name[:_STEM]} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def came_from(stored: str, name: str) -> bool:
    """Whether `free_name` could have made `stored` from `name`."""
    return stored == name or bool(re.fullmatch(rf"{re.escape(name[:_STEM])} \(\d+\)", stored))
