"""Reads a language's vocabulary.txt. docs/map-names.md explains its notation."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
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


class Vocabulary:
    def __init__(self, text: str) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)  # by word, phrase, "-suffix" or "prefix-"
        grammar: dict[str, list[str]] = {}
        for heading, words in re.findall(r"^([^#\s][^:\n]*):(.*(?:\n .*)*)", folded(text), re.MULTILINE):
            if heading.startswith("*"):
                grammar[heading[1:]] = words.split()
                continue
            names = [part for part in heading.split() if not part.startswith("@")]
            only = frozenset(part[1:] for part in heading.split() if part.startswith("@"))
            sense = Sense(names[0], "".join(names[1:]), only)
            for word in words.split():
                self.senses[word].append(sense)
        for word in [word for word in self.senses if "ñ" in word]:  # Some keyboards have no ñ.
            self.senses.setdefault(word.replace("ñ", "n"), self.senses[word])
        self.ruined = frozenset(grammar["ruined"])
        self.head_is_last = grammar["head"] == ["last"]
        self.endings = [ending.split(">") for ending in grammar["endings"]]
        self.articles, self.of, self.links, self.skipped, self.vague, self.leading = (
            frozenset(grammar[name]) for name in ("articles", "of", "links", "skipped", "vague", "leading")
        )

    def forms(self, word: str) -> list[str]:
        """The word, and each word that it may be the plural or the diminutive of."""
        stems = (word.removesuffix(end) + base for end, base in self.endings if word.endswith(end))
        return [word, *(stem for stem in stems if len(stem) > 2)]


@cache
def vocabulary_of(language: Language) -> Vocabulary:
    """English, for a language that has none."""
    file = language.file("vocabulary.txt") or files("game.atlas.naming").joinpath("vocabulary.txt")
    return Vocabulary(file.read_text("utf-8"))
