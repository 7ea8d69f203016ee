"""A book as Markdown. It has no pictures: the chart becomes a table, and the maps are left out."""

import re
from collections.abc import Iterator

from game.atlas.stamping import stamps
from game.chronicle import credits
from game.chronicle.book import Arms, Block, Book, Chart, Entry, Life, Roll
from game.chronicle.life_words import KINDS, gist, known_of
from game.chronicle.sentences import Line, names, plain

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "~": "&#126;", "$": "&#36;", "|": "&#124;"}
_INLINE = re.compile(r"[&<>~$|\\`*_\[\]#{}]")
# What some renderers make a link, a mention or an emoji of.
_LINKING = re.compile(r":(?=\S)|@|(?<=www)\.", re.IGNORECASE)
# What would make a list, a heading's underline or a table's rule of a line.
_OPENING = re.compile(r"^[-+=]|^(\d+)([.)])")


def escaped(text: str) -> str:
    """On one line, and with no meaning to Markdown or to HTML."""
    text = _INLINE.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), " ".join(text.splitlines()))
    text = _LINKING.sub(lambda found: f"&#{ord(found[0])};", text.strip())
    return _OPENING.sub(lambda found: f"{found[1] or ''}&#{ord(found[2] or found[0])};", text)


def _line(line: Line) -> str:
    return escaped(plain(line))


def _quoted(text: str) -> str:
    """The players' own words, with their own line breaks."""
    return "  \n".join(f"> {escaped(line)}" for line in text.splitlines())


def _entry(entry: Entry) -> Iterator[str]:
    yield "### " + ": ".join(
        escaped(part) for part in (entry.date, entry.headline.text or entry.title) if part
    )
    if entry.prompt:
        yield f"*{escaped(entry.prompt)}*"
    for passage in entry.written:
        if caption := escaped(passage.caption):
            yield f"**{caption}**"
        yield _quoted(passage.text)
    yield "\n".join(
        f"- {escaped(card.player)} played **{escaped(card.title)}** ({card.suit}): {escaped(card.text)}"
        for card in entry.cards
    )
    yield " · ".join(escaped(name.text) for name in entry.cast if name.listed)
    yield _line(entry.facts)
    small = (escaped(entry.teller), escaped(entry.title) if entry.headline.text else "", _line(entry.note))
    if any(small):
        yield f"*{' · '.join(filter(None, small))}*"


def _roll(roll: Roll) -> Iterator[str]:
    yield roll.title and f"### {roll.title}"
    yield "\n".join(f"- **{escaped(name) or '…'}** · {_line(about)}" for name, about in roll.rows)


def _life(life: Life) -> Iterator[str]:
    yield f"### {escaped(life.subject.name)}"
    yield f"*{KINDS[life.subject.kind]}*"
    yield _quoted(life.subject.description.text) if life.subject.description else ""
    yield _line(known_of(life))
    yield "\n".join(f"- **{escaped(each.date)}** {escaped(gist(each))}" for each in life.entries)


def _block(block: Block) -> Iterator[str]:
    match block:
        case Entry():
            yield from _entry(block)
        case Life():
            yield from _life(block)
        case Roll():
            yield from _roll(block)
        case Arms():
            yield f"### {escaped(block.name)}"
            yield f"*{_line(block.about)} · Crest: {stamps.name_of(block.crest)}*"
            yield from (part for roll in block.rolls for part in _roll(roll))
        case Chart(table=(headings, *rows)):
            yield escaped(block.caption)
            yield "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---:"] * len(headings), *rows))


def _parts(book: Book) -> Iterator[str]:
    yield f"# {escaped(book.title)}"
    yield escaped(book.subtitle)
    if book.players:
        yield f"As told by {_line(names(book.players))}."
    if book.sample:
        yield credits.SAMPLE
    for chapter in book.contents:
        yield f"## {escaped(chapter.title)}"
        yield from (f"*{words}*" for text in (chapter.kicker, chapter.epigraph) if (words := escaped(text)))
        yield from (part for block in chapter.blocks for part in _block(block))
    yield "---"
    yield credits.made_with(book)


def as_markdown(book: Book) -> str:
    return "\n\n".join(filter(None, _parts(book))) + "\n"
