"""What the table said of a figure, a group or a place, in the table's own sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from game.chronicle.book import Entry, Life, Passage, Subject
from game.chronicle.quoting import around, first_sentences, sentence_spans
from game.chronicle.sentences import Line, Name, plain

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
    ours: bool = False  # the table said nothing of it, so the opening is in Regnal's words


def _names(line: Line) -> Iterator[tuple[int, str]]:
    """Where each linked name starts, and its anchor."""
    at = 0
    for part in line:
        if isinstance(part, Name):
            yield at, part.link
        at += len(part.text if isinstance(part, Name) else part)


def _sentence_naming(anchor: str, passage: Passage) -> str:
    names = list(_names(passage.linked))
    for start, end in sentence_spans(passage.said) if any(link == anchor for _at, link in names) else ():
        here = {link: at for at, link in reversed(names) if start <= at < end}
        if anchor in here and len(here) <= MOST_NAMED:
            return around(passage.said[start:end], here[anchor] - start, LONGEST)
    return ""


def _said_of(life: Life, entry: Entry) -> str:
    """The sentence that names it, or else the start of words that are about it."""
    subject, told = life.subject, [words for words in entry.written if words.said and not words.asks]
    introduced = entry.headline.key == subject.introduced_in
    about = (
        words.said
        for words in told
        if words.about == subject.key
        or (words.caption or entry.title) == subject.name
        or (introduced and not words.caption)
    )
    return (
        next(filter(None, (_sentence_naming(life.anchor, words) for words in told)), "")
        or first_sentences(next(about, ""), LONGEST)
        or _sentence_naming(life.anchor, entry.headline)
        or first_sentences(entry.headline.said if introduced else "", LONGEST)
    )


def _arrival(life: Life, entry: Entry) -> str:
    """Our own sentence of an entry's facts that names it, and nothing else."""
    line = entry.linked(entry.abridgement.news) or entry.facts
    facts, names = plain(line), list(_names(line))
    for start, end in sentence_spans(facts):
        if {link for at, link in names if start <= at < end} == {life.anchor}:
            return facts[start:end].strip()
    return ""


def _is_described(subject: Subject) -> bool:
    return subject.described or bool(subject.description and subject.description.said)


def _quoted_in(life: Life, needs_opening: bool) -> Quoted:
    quotes: list[Quote] = []
    others: list[Entry] = []
    for entry in life.entries:
        if (words := _said_of(life, entry)) and all(words != earlier.words for earlier in quotes):
            quotes.append(Quote(entry, words))
        else:
            others.append(entry)
    if needs_opening and quotes:
        return Quoted(quotes[0], quotes[1:], others)
    if needs_opening and others and (words := _arrival(life, others[0])):
        return Quoted(Quote(others[0], words), [], others[1:], ours=True)
    return Quoted(None, quotes, others)


def by_game(life: Life) -> Iterator[tuple[str, Life, Quoted]]:
    """Its part in each game of a saga, with that game's name. The first has no name."""
    opened = False
    for game, part in (("", life), *life.later):
        opened = opened or _is_described(part.subject)
        quoted = _quoted_in(part, needs_opening=not opened)
        opened = opened or quoted.opening is not None
        yield game, part, quoted
