"""Sentences of our own around names of the players', which are kept apart so that they stay as typed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.table.counting import noun_for

_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    link: str = ""  # the anchor of its life
    listed: bool = False  # whether the book prints that life; the vault has them all


Line = tuple[str | Name, ...]
Part = str | Name | Line


def _spread(part: Part) -> Line:
    return part if isinstance(part, tuple) else (part,)


def say(pattern: str, *parts: Part) -> Line:
    """Puts the parts where the pattern has {0}, {1} and so on."""
    first, *rest = pattern.split("{")
    line: list[str | Name] = [first]
    for piece in rest:
        index, _, words = piece.partition("}")
        line += (*_spread(parts[int(index)]), words)
    opening, *others = [part for part in line if part] or [""]
    if isinstance(opening, str) and pattern.endswith("."):
        opening = opening[:1].upper() + opening[1:]
    return (opening, *others)


def joined(parts: Iterable[Part], between: str = " ") -> Line:
    return tuple(piece for part in parts if part for piece in (between, *_spread(part)))[1:]


def listed(parts: Iterable[Part]) -> Line:
    """Bread, salt and wine."""
    items = list(parts)
    return joined([joined(items[:-1], ", "), *items[-1:]], " and ")


def names(texts: Iterable[str]) -> Line:
    return listed(map(Name, texts))


def run_in(name: str, personal: bool = False) -> Name:
    """As it stands within a sentence: “a mountain pass”. In a personal name, “An Lushan” has no article."""
    article, _, rest = name.partition(" ")
    if article not in ("A", "An", "The") or not rest or (personal and article != "The" and rest[0].isupper()):
        return Name(name)
    return Name(f"{article.lower()} {rest}")


def plain(line: Line) -> str:
    return "".join(part.text if isinstance(part, Name) else part for part in line)


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else figure(count)


def figure(count: int) -> str:
    return str(count).replace("-", "−")


def counted(count: int, one: str, many: str = "") -> str:
    """With the number spelt out, as a book has it."""
    return f"{number(count)} {noun_for(count, one, many)}"


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1] if 0 < place <= len(_ORDINALS) else "next"


class Phrasebook:
    """Takes each kind of fact's patterns in turn, so that neighbouring entries do not read alike."""

    def __init__(self, patterns: Mapping[str, tuple[str, ...]]) -> None:
        self._patterns = patterns
        self._used: Counter[str] = Counter()

    def knows(self, kind: str) -> bool:
        return kind in self._patterns

    def say(self, kind: str, *parts: Part) -> Line:
        patterns, turn = self._patterns[kind], self._used[kind]
        self._used[kind] += 1
        return say(patterns[turn % len(patterns)], *parts)
