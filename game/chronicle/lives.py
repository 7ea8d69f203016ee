"""Links a book's entries to whom and where they are about, and gives each of those a life."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from game.chronicle.book import Block, Book, Chapter, Entry, Life, Passage, Subject, SubjectKind
from game.chronicle.grammar import without_article
from game.chronicle.mentions import Mentions
from game.chronicle.sentences import Line, Name
from game.language import N_, _

APPENDICES: dict[str, tuple[SubjectKind, ...]] = {
    N_("Who’s Who"): ("figure", "group"),
    N_("Places"): ("place", "resource"),
    N_("Values and Conflicts"): ("value", "conflict"),
}


def _anchor(game: str, key: str) -> str:
    return "at-" + re.sub(r"[^\w-]", "_", f"{game}-{key}")


def _is_listed(subject: Subject) -> bool:
    """One that the table never named or described would only pad the list, and so would a bare value."""
    words = subject.description
    by_name = subject.named and subject.kind not in ("value", "conflict")
    return by_name or bool(words and (words.said or words.recordings))


class _Linker:
    def __init__(self, book: Book, game: str) -> None:
        self.game = game
        self.names = {
            each.key: Name(each.name, _anchor(game, each.key), _is_listed(each)) for each in book.subjects
        }
        self.mentions = Mentions(book.subjects)
        self.appearances: dict[str, list[Entry]] = defaultdict(list)

    def passage(self, passage: Passage, found: list[str]) -> Passage:
        parts: list[str | Name] = []
        at, said = 0, passage.said
        for start, end, key in self.mentions.find(said):
            parts += (said[at:start], replace(self.names[key], text=said[start:end]))
            found.append(key)
            at = end
        if passage.text:
            found += (key for _, _, key in self.mentions.find(passage.heard))
        return replace(passage, linked=(*parts, said[at:])) if parts else passage

    def facts(self, facts: Line, about: Mapping[str, Name]) -> Line:
        return tuple(
            replace(about[part.text.lower()], text=part.text)
            if isinstance(part, Name) and part.text.lower() in about
            else part
            for part in facts
        )

    def block(self, block: Block) -> Block:
        if not isinstance(block, Entry):
            return block
        found = [key for key in block.about if key in self.names]
        given = {self.names[key].text.lower(): self.names[key] for key in found}
        # A contraction may have taken a name's article.
        given = {without_article(text): name for text, name in given.items()} | given
        headline, *passages = (self.passage(words, found) for words in (block.headline, *block.passages))
        entry = replace(
            block,
            headline=headline,
            passages=tuple(passages),
            facts=self.facts(block.facts, given),
            about=tuple(dict.fromkeys(found)),
            cast=tuple(self.names[key] for key in dict.fromkeys(found)),
            game=self.game,
            anchor=_anchor(self.game, block.headline.key),
        )
        for key in entry.about:
            self.appearances[key].append(entry)
        return entry

    def life(self, subject: Subject, subjects: tuple[Subject, ...]) -> Life:
        tied_to_it = {other.key: "" for other in subjects for key, _ in other.ties if key == subject.key}
        ties = tied_to_it | dict(subject.ties)
        return Life(
            replace(subject, description=subject.description and self.passage(subject.description, [])),
            self.game,
            self.names[subject.key].link,
            home=self.names.get(subject.home),
            residents=tuple(self.names[other.key] for other in subjects if other.home == subject.key),
            ties=tuple((self.names[key], words) for key, words in ties.items() if key in self.names),
            entries=tuple(self.appearances[subject.key]),
        )


def cross_referenced(book: Book, game: str) -> Book:
    """`game` is its header id, which keeps its anchors apart from those of a saga's other games."""
    linker = _Linker(book, game)

    def linked(chapters: tuple[Chapter, ...]) -> tuple[Chapter, ...]:
        return tuple(replace(each, blocks=tuple(map(linker.block, each.blocks))) for each in chapters)

    chapters, appendices = linked(book.chapters), linked(book.appendices)
    lives = tuple(linker.life(subject, book.subjects) for subject in book.subjects)
    shown = [life for life in lives if linker.names[life.subject.key].listed]
    listed = (
        Chapter(
            str(title),
            tuple(life for kind in kinds for life in shown if life.subject.kind == kind),
            _("Appendix"),
        )
        for title, kinds in APPENDICES.items()
    )
    return replace(
        book,
        chapters=chapters,
        appendices=(*(each for each in listed if each.blocks), *appendices),
        lives=lives,
    )
