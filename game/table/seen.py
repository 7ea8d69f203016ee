"""What a tablet's earlier games have shown, so that a new game can deal something else.

It is kept as one text, such as `cards=9C,2H fa30eb24/places=4,17`: each pile's keys, the latest first.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from zlib import crc32

Seen = Mapping[str, Sequence[str]]
LONGEST = 20_000  # characters


def _label(pile: str) -> str:
    """Has a checksum for a setting's id, as later games keep the text and the id may be a world's name."""
    setting, slash, key = pile.rpartition("/")
    return f"{crc32(setting.encode()):08x}/{key}" if slash else pile


def as_text(seen: Seen) -> str:
    return _spelt({_label(pile): keys for pile, keys in seen.items()})


def _spelt(seen: Seen) -> str:
    return " ".join(f"{pile}={','.join(dict.fromkeys(keys))}" for pile, keys in seen.items() if keys)


def _piles(texts: Iterable[str]) -> dict[str, list[str]]:
    piles: dict[str, list[str]] = {}
    for text in texts:
        for pile, _, keys in (each.partition("=") for each in text.split()):
            piles.setdefault(pile, []).extend(keys.split(","))
    return piles


def merged(texts: Iterable[str]) -> str:
    """Joins what several games have shown. They are given with the latest first."""
    return _spelt(_piles(texts))[:LONGEST]


@lru_cache(maxsize=2)
def _read(text: str) -> Seen:
    return _piles([text])


def staleness(text: str, pile: str, keys: Iterable[str]) -> Callable[[str], int]:
    """A sort key for `keys`: 0 for the unseen, 1 for the half that was seen longer ago, 2 for the rest.

    With two bands and not a strict order, a pile that has all been seen does not repeat as it first came.
    """
    wanted = set(keys)
    seen = [key for key in _read(text).get(_label(pile), ()) if key in wanted]
    bands = {key: 2 if 2 * place < len(seen) else 1 for place, key in enumerate(seen)}
    return lambda key: bands.get(key, 0)
