"""Reads a language's vocabulary.txt. docs/map-names.md explains its notation."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from game.language import Language


@dataclass(frozen=True, slots=True)
class Sense:
    """One thing that a word can mean."""

    kind: str
    picture: str = ""  # a stamp or a brush that suits the word better than its kind's first
    only: frozenset[str] = frozenset()  # the papers and roles in which it means this; empty for all


def folded(text: str) -> str:
    """In lower case and without accents. The tilde stays, since "peña" is not "pena"."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("’", "'"))
    return "".join(c for c in letters if c == "\u0303" or not unicodedata.combining(c)).replace(
        "n\u0303", "ñ"
    )


def _entries(text: str, start: str) -> Iterator[tuple[str, list[str]]]:
    """The heading and the words of each entry whose line begins with this pattern."""
    for heading, words in re.findall(rf"^({start}[^:\n]*):(.*(?:\n .*)*)", text, re.MULTILINE):
        yield heading, folded(words).split()


class Vocabulary:
    def __init__(self, text: str) -> None:
        self._text = text
        grammar = {heading[1:]: words for heading, words in _entries(text, r"\*")}
        self.ruined = frozenset(grammar["ruined"])
        self.head_is_last = grammar["head"] == ["last"]
        self.endings = [ending.split(">") for ending in grammar["endings"]]
        self.articles, self.of, self.links, self.skipped, self.vague, self.leading = (
            frozenset(grammar[name]) for name in ("articles", "of", "links", "skipped", "vague", "leading")
        )

    @cached_property
    def senses(self) -> dict[str, list[Sense]]:
        """By word, phrase, "-suffix" or "prefix-"."""
        senses: dict[str, list[Sense]] = defaultdict(list)
        for heading, words in _entries(self._text, r"[^#*\s]"):
            names = [part for part in heading.split() if not part.startswith("@")]
            only = frozenset(part[1:] for part in heading.split() if part.startswith("@"))
            sense = Sense(names[0], "".join(names[1:]), only)
            for word in words:
                senses[word].append(sense)
        for word in [word for word in senses if "ñ" in word]:  # Some keyboards have no ñ.
            senses.setdefault(word.replace("ñ", "n"), senses[word])
        return senses

    def familiarity(self, tokens: Sequence[str]) -> tuple[int, int]:
        """How many of these words are its articles and links, and how many are its nouns."""
        small = self.articles | self.of | self.links
        nouns = (token for token in tokens if any(form in self.senses for form in self.forms(token)))
        return sum(token in small for token in tokens), len(list(nouns))

    def forms(self, word: str) -> list[str]:
        """The word, and each word that it may be the plural or the diminutive of."""
        stems = (word.removesuffix(end) + base for end, base in self.endings if word.endswith(end))
        return [word, *(stem for stem in stems if len(stem) > 2)]


@cache
def vocabulary_of(language: Language) -> Vocabulary:
    """English, for a language that has none."""
    file = language.file("vocabulary.txt") or files("game.atlas.naming").joinpath("vocabulary.txt")
    return Vocabulary(file.read_text("utf-8"))


@cache
def translated_vocabularies() -> dict[str, Vocabulary]:
    """By their languages' codes. The page has all of them, whichever language it speaks."""
    folders = sorted(files("game.language").iterdir(), key=lambda folder: folder.name)
    found = ((folder.name, folder.joinpath("vocabulary.txt")) for folder in folders)
    return {code: Vocabulary(file.read_text("utf-8")) for code, file in found if file.is_file()}
