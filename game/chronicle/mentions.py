"""Finds the game's own names in the players' words."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.chronicle.book import Subject
from game.chronicle.grammar import definite_articles, indefinite_articles
from game.language import ENGLISH, per_language, pgettext, speaking

# Scripts that put no space between words.
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


class _Custom(NamedTuple):
    """How names are made."""

    article: re.Pattern[str]
    byname: re.Pattern[str]
    title: re.Pattern[str]


def _articles() -> list[str]:
    return definite_articles() + indefinite_articles()


def _before_bynames() -> list[str]:
    # Translators: What follows these in a person's name is a byname: "Ysolde the Bold", "Tam of the Ford".
    return pgettext("before a byname", "the of").split()


def _titles() -> list[str]:
    # Translators: Words in a name that do not alone name the person. List your language's, of any number.
    return pgettext(
        "titles",
        "King Queen Prince Princess Lord Lady Duke Duchess Count Countess Baron Emperor Empress Sir Dame "
        "Saint Father Mother Brother Sister Uncle Aunt Captain General Admiral Doctor Professor Chief Judge "
        "Master Don Boss Old Young Little Big Great High First Last The",
    ).split()


def _any_of(words: Callable[[], list[str]]) -> str:
    """English ones too: a game may have been begun in English, or in a world that has no translation."""
    with speaking(ENGLISH):
        english = words()
    return "|".join(map(re.escape, english + words()))


@per_language
def _custom() -> _Custom:
    return _Custom(
        re.compile(f"^({_any_of(_articles)}) ", re.IGNORECASE),
        re.compile(f",| (?:{_any_of(_before_bynames)}) ", re.IGNORECASE),
        re.compile(_any_of(_titles)),
    )


def _folded(text: str) -> str:
    return " ".join(text.replace("’", "'").lower().split())


def _short_names(subject: Subject) -> Iterator[str]:
    if subject.kind == "figure":
        custom = _custom()
        words = custom.byname.split(subject.name)[0].split()
        yield from (
            word for word in words if word.istitle() and word[2:] and not custom.title.fullmatch(word)
        )


def _pattern(name: str) -> str:
    words = r"\s+".join(re.escape(word).replace("'", "['’]") for word in name.split())
    before, after = (not _UNSPACED.match(letter) for letter in (name[0], name[-1]))
    return r"(?<!\w)" * before + words + r"(?!\w)" * after


class Mentions:
    def __init__(self, subjects: Iterable[Subject]) -> None:
        whole: dict[str, set[str]] = defaultdict(set)
        short: dict[str, set[str]] = defaultdict(set)
        self._capitalised: set[str] = set()  # so that "will" is not taken for Will
        for subject in subjects:
            for name in (subject.name, *subject.former_names) if subject.named else ():
                folded = _custom().article.sub("", _folded(name))
                whole[folded].add(subject.key)
                if subject.kind != "resource" and " " not in folded and name != name.lower():
                    self._capitalised.add(folded)
            for name in _short_names(subject) if subject.named else ():
                short[_folded(name)].add(subject.key)
        self._capitalised |= short.keys() - whole.keys()
        # A name that two share says nothing of which is meant.
        self._keys = {
            name: min(keys) for name, keys in (short | whole).items() if len(keys) == 1 and name[1:]
        }
        longest_first = sorted(self._keys, key=len, reverse=True)
        self._names = re.compile("|".join(map(_pattern, longest_first)) or "(?!)", re.IGNORECASE)

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Where each name starts and ends, and its subject's key."""
        for found in self._names.finditer(text):
            name = _folded(found[0])
            if name in self._keys and not (name in self._capitalised and found[0].islower()):
                yield found.start(), found.end(), self._keys[name]
