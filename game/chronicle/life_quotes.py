"""What the table said of a figure, a group or a place, in the table's own sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from game.chronicle.book import Entry, Life, Passage
from game.chronicle.quoting import around, first_sentences, sentence_spans
from game.chronicle.sentences import Name

LONGEST = 240  # characters
MOST_NAMED = 3  # A sentence that names more is a list, and would be printed under each of them.


class Quote(NamedTuple):
    entry: Entry
    words: str


class Quoted(NamedTuple):
    """A life's entries. Each is in one of these."""

    opening: Quote | None  # what brought it into the story, if nothing describes it
    quotes: list[Quote]
    others: list[Entry]  # it was in them, and no sentence names it


def _names(passage: Passage) -> Iterator[tuple[int, str]]:
    """Where each linked name starts, and its anchor."""
    at = 0
    for part in passage.linked:
        if isinstance(part, Name):
            yield at, part.link
        at += len(part.text if isinstance(part, Name) else part)


def _sentence_naming(anchor: str, passage: Passage) -> str:
    names = list(_names(passage))
    for start, end in sentence_spans(passage.said) if any(link == anchor for _at, link in names) else ():
        here = {link: at for at, link in reversed(names) if start <= at < end}
        if anchor in here and len(here) <= MOST_NAMED:
            return around(passage.said[start:end], here[anchor] - start, LONGEST)
    return ""


def _said_of(life: Life, entry: Entry) -> str:
    """The sentence that names it, or else the start of words that stand under its name."""
    name, told = life.subject.name, [words for words in entry.written if words.said and not words.asks]
    naming = (_sentence_naming(life.anchor, words) for words in (*told, entry.headline))
    own = (words.said for words in told if (words.caption or entry.title) == name)
    return next(filter(None, naming), "") or first_sentences(next(own, ""), LONGEST)


def _answer(entry: Entry) -> str:
    answers = (words.said for words in entry.written if words.said and not (words.caption or words.asks))
    return first_sentences(next(answers, entry.headline.said), LONGEST)


def quoted_in(life: Life, opened: bool = False) -> Quoted:
    """`opened` if an earlier game of its saga has introduced it."""
    subject, quotes, others = life.subject, list[Quote](), []
    for entry in life.entries:
        words = _said_of(life, entry) or (
            _answer(entry) if entry.headline.key == subject.introduced_in else ""
        )
        if words and all(words != earlier.words for earlier in quotes):
            quotes.append(Quote(entry, words))
        else:
            others.append(entry)
    if opened or not quotes or subject.described or (subject.description and subject.description.said):
        return Quoted(None, quotes, others)
    return Quoted(quotes[0], quotes[1:], others)


def by_game(life: Life) -> Iterator[tuple[str, Life, Quoted]]:
    """Its part in each game of a saga, with that game's name. The first has no name."""
    opened = False
    for game, part in (("", life), *life.later):
        quoted, description = quoted_in(part, opened), part.subject.description
        yield game, part, quoted
        opened = opened or bool(
            quoted.opening or part.subject.described or (description and description.said)
        )
