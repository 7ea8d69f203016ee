"""Swaps some of Regnal's words for a setting's own, such as "army" for "crew".

Only a message is changed, and before its placeholders are filled, so nothing that a player wrote is.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

Jargon = tuple[tuple[str, str], ...]  # Regnal's words, and what is said in their place

_swap: Callable[[str], str] | None = None


@lru_cache(maxsize=4)
def _swapper(jargon: Jargon) -> Callable[[str], str]:
    """Whole words are swapped, the longest phrase first. One in small letters also opens a sentence."""
    said = {word[:1].upper() + word[1:]: ours[:1].upper() + ours[1:] for word, ours in jargon} | dict(jargon)
    phrases = "|".join(map(re.escape, sorted(said, key=len, reverse=True)))
    pattern = re.compile(rf"(\{{[^{{}}]*\}})|(?<!\w)(?:{phrases})(?!\w)")

    @cache
    def swap(message: str) -> str:
        # Braces would be taken for a placeholder.
        return pattern.sub(lambda found: found[1] or re.sub("[{}]", "", said[found[0]]), message)

    return swap


@contextmanager
def in_jargon(jargon: Jargon) -> Iterator[None]:
    global _swap
    before, _swap = _swap, _swapper(jargon) if jargon else None
    try:
        yield
    finally:
        _swap = before


def swapped(message: str) -> str:
    return _swap(message) if _swap else message
