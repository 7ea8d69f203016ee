"""A book as Markdown. It has no pictures: the chart becomes a table, and the maps are left out."""

from collections.abc import Iterator

from game.atlas.stamping import stamps
from game.chronicle import credits
from game.chronicle.book import Arms, Block, Book, Card, Chart, Entry, Life, Roll
from game.chronicle.life_words import FROM_SPEECH, gist, known_of, nouns_of
from game.chronicle.markdown_text import escaped, line, quoted
from game.chronicle.sentences import Name, joined
from game.language import _


def played(card: Card) -> str:
    scheme = f"**{escaped(card.title)}**"
    return _(
        "{player} played {scheme} ({suit}): {text}",
        player=line((Name(card.player),)),
        scheme=scheme,
        suit=card.suit,
        text=escaped(card.text),
    )


def _entry(entry: Entry) -> Iterator[str]:
    yield "### " + ": ".join(escaped(part) for part in (entry.date, entry.heading) if part)
    if entry.runs_on or (entry.headline.text and entry.headline.heard):
        yield quoted(entry.headline)
    elif entry.headline.heard:
        yield f"*{FROM_SPEECH}*"
    if entry.prompt:
        yield f"*{escaped(entry.prompt)}*"
    for passage in (words for words in entry.written if words.said):
        if caption := escaped(passage.caption):
            yield f"**{caption}**"
        yield quoted(passage)
    yield "\n".join(f"- {played(card)}" for card in entry.cards)
    yield line(joined(entry.unmentioned, " · "))
    yield line(entry.facts)
    small = (escaped(entry.teller), escaped(entry.title) if entry.headline.said else "", line(entry.note))
    if any(small):
        yield f"*{' · '.join(filter(None, small))}*"


def _roll(roll: Roll) -> Iterator[str]:
    yield roll.title and f"### {escaped(roll.title)}"
    yield "\n".join(f"- **{escaped(name) or '…'}** · {line(about)}" for name, about in roll.rows)


def _life(life: Life) -> Iterator[str]:
    yield f"### {escaped(life.subject.name)}"
    yield f"*{nouns_of(life.subject)[0]}*"
    yield quoted(life.subject.description) if life.subject.description else ""
    yield line(known_of(life))
    yield "\n".join(
        f"- **{escaped(each.date)}** {escaped(gist(each, life.subject.name))}" for each in life.entries
    )


def paragraphs(block: Block) -> Iterator[str]:
    match block:
        case Entry():
            yield from _entry(block)
        case Life():
            yield from _life(block)
        case Roll():
            yield from _roll(block)
        case Arms():
            yield f"### {escaped(block.name)}"
            crest = _("Crest: {name}", name=stamps.name_of(block.crest))
            yield f"*{line(block.about)} · {crest}*"
            yield from (part for roll in block.rolls for part in _roll(roll))
        case Chart(table=(headings, *rows)):
            yield escaped(block.caption)
            yield "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---:"] * len(headings), *rows))


def _parts(book: Book) -> Iterator[str]:
    yield f"# {escaped(book.title)}"
    yield escaped(book.subtitle)
    if book.players:
        yield line(credits.told_by(book))
    if book.sample:
        yield str(credits.SAMPLE)
    for chapter in book.contents:
        yield f"## {escaped(chapter.title)}"
        yield from (f"*{words}*" for text in (chapter.kicker, chapter.epigraph) if (words := escaped(text)))
        yield from (part for block in chapter.blocks for part in paragraphs(block))
    yield "---"
    yield credits.made_with(book)


def as_markdown(book: Book) -> str:
    return "\n\n".join(filter(None, _parts(book))) + "\n"
