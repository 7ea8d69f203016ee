"""Links a book's entries to whom and where they are about, and gives each of those a life."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from game.chronicle.book import Block, Book, Chapter, Entry, Life, Link, Passage, Subject, SubjectKind
from game.chronicle.grammar import without_article
from game.chronicle.mentions import Mentions, folded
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


def _spellings(subject: Subject) -> set[tuple[SubjectKind, str]]:
    names = (subject.name, *subject.former_names) if subject.named else ()
    return {(subject.kind, folded(name)) for name in names}


def _continued(subjects: Sequence[Subject], earlier: Sequence[Life]) -> dict[str, Life]:
    """The earlier life that each subject goes on with, by the subject's key. Namesakes go on with none."""
    known: dict[tuple[SubjectKind, str], dict[str, Life]] = defaultdict(dict)
    for life in earlier:
        for spelling in _spellings(life.subject):
            known[spelling].setdefault(life.anchor, life)
    found = {}
    for subject in subjects if earlier else ():
        lives = {anchor: life for each in _spellings(subject) for anchor, life in known[each].items()}
        if len(lives) == 1:
            (found[subject.key],) = lives.values()
    claims = Counter(life.anchor for life in found.values())
    return {key: life for key, life in found.items() if claims[life.anchor] == 1}


def _texts(book: Book) -> Iterator[str]:
    yield from (words.said for words in book.passages() if words.said)
    yield from (entry.prompt for entry in book.entries() if entry.prompt)


class _Linker:
    def __init__(self, book: Book, game: str, earlier: Sequence[Life]) -> None:
        self.game, self.choices = game, book.choices
        self.names = {
            each.key: Name(each.name, _anchor(game, each.key), _is_listed(each)) for each in book.subjects
        }
        for key, life in _continued(book.subjects, earlier).items():
            name = self.names[key]
            self.names[key] = Name(name.text, life.anchor, name.listed or _is_listed(life.subject))
        self.mentions = Mentions(book.subjects, _texts(book))
        self.appearances: dict[str, list[Entry]] = defaultdict(list)

    def passage(self, passage: Passage, within: str, links: dict[str, Link]) -> Passage:
        """Adds what it names to `links`. `within` is the key under which a player may have removed one."""
        removed = self.choices.unlinked(within)
        parts: list[str | Name] = []
        at, said = 0, passage.said
        found = list(self.mentions.find(said))
        for start, end, key in found:
            if key not in removed:
                parts += (said[at:start], replace(self.names[key], text=said[start:end]))
                at = end
        for _start, _end, key in (*found, *(self.mentions.find(passage.heard) if passage.text else ())):
            links[key] = Link(within, key, self.names[key].text, key in removed)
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
        links: dict[str, Link] = {}
        headline, *passages = (
            self.passage(words, block.key, links) for words in (block.headline, *block.passages)
        )
        found += (key for key, link in links.items() if not link.removed)
        entry = replace(
            block,
            headline=headline,
            passages=tuple(passages),
            facts=self.facts(block.facts, given),
            about=tuple(dict.fromkeys(found)),
            cast=tuple(self.names[key] for key in dict.fromkeys(found)),
            links=tuple(links.values()),
            game=self.game,
            anchor=_anchor(self.game, block.headline.key),
        )
        for key in entry.about:
            self.appearances[key].append(entry)
        return entry

    def life(self, subject: Subject, subjects: tuple[Subject, ...]) -> Life:
        tied_to_it = {other.key: "" for other in subjects for key, _ in other.ties if key == subject.key}
        ties = tied_to_it | dict(subject.ties)
        links: dict[str, Link] = {}
        words = subject.description
        return Life(
            replace(subject, description=words and self.passage(words, words.key, links)),
            self.game,
            self.names[subject.key].link,
            home=self.names.get(subject.home),
            residents=tuple(self.names[other.key] for other in subjects if other.home == subject.key),
            ties=tuple((self.names[key], words) for key, words in ties.items() if key in self.names),
            entries=tuple(self.appearances[subject.key]),
            own_anchor=_anchor(self.game, subject.key),
            links=tuple(links.values()),
        )


def _appendices(lives: Iterable[Life], game: str = "") -> Iterator[Chapter]:
    shown = [life for life in lives if any(_is_listed(part.subject) for part in life.parts)]
    for title, kinds in APPENDICES.items():
        if blocks := tuple(life for kind in kinds for life in shown if life.subject.kind == kind):
            yield Chapter(str(title), blocks, _("Appendix"), game=game)


def cross_referenced(book: Book, game: str, earlier: Sequence[Life] = ()) -> Book:
    """`game` is its header id, which keeps its anchors apart from those of a saga's other games.

    A subject that goes on with one of the `earlier` lives takes that life's anchor.
    """
    linker = _Linker(book, game, earlier)

    def linked(chapters: tuple[Chapter, ...]) -> tuple[Chapter, ...]:
        return tuple(replace(each, blocks=tuple(map(linker.block, each.blocks))) for each in chapters)

    chapters, appendices = linked(book.chapters), linked(book.appendices)
    lives = tuple(linker.life(subject, book.subjects) for subject in book.subjects)
    return replace(book, chapters=chapters, appendices=(*_appendices(lives), *appendices), lives=lives)


def _joined(first: Life, game: str, later: Life) -> Life:
    """A group that became a dynasty is listed as one."""
    one, other = first.subject, later.subject
    subject = replace(one, nouns=one.nouns or other.nouns, tag=one.tag or other.tag)
    return replace(first, subject=subject, later=(*first.later, (game, later)))


def with_one_life_each(book: Book, games: Mapping[str, str]) -> Book:
    """Joins a saga's lives that share an anchor, and lists them all together.

    `games` has the name of each game by its id, the first game first.
    """
    lives: dict[str, Life] = {}
    for life in book.lives:
        first = lives.get(life.anchor)
        lives[life.anchor] = _joined(first, games[life.game], life) if first else life
    others = (each for each in book.appendices if not any(isinstance(block, Life) for block in each.blocks))
    listed = _appendices(lives.values(), next(iter(games)))
    return replace(book, appendices=(*listed, *others), lives=tuple(lives.values()))
