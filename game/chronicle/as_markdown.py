"""A book as Markdown. It has no pictures: the chart becomes a table, and the maps are left out."""

from collections.abc import Iterator

from game.atlas.stamping import stamps
from game.chronicle import credits
from game.chronicle.book import (
    TOLD_ALOUD,
    Arms,
    Block,
    Book,
    Bridge,
    Card,
    Chart,
    Entry,
    Life,
    Passage,
    Plate,
    Roll,
    Roster,
)
from game.chronicle.life_quotes import by_game
from game.chronicle.life_words import FROM_SPEECH, SEE, known_of, nouns_of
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


def _unwritten(passage: Passage) -> Iterator[str]:
    for each in passage.recordings:
        if not each.transcript:
            about = joined([Name(each.teller) if each.teller else "", str(TOLD_ALOUD)], " · ")
            yield f"*{line(about)} · {each.length}*"


def _under_heading(entry: Entry) -> Iterator[str]:
    if entry.runs_on or (entry.headline.text and entry.headline.heard):
        yield quoted(entry.headline)
    elif entry.headline.heard:
        yield f"*{FROM_SPEECH}*"
    yield from _unwritten(entry.headline)
    if entry.prompt:
        yield f"*{escaped(entry.prompt)}*"
    for part in entry.body:
        caption = part.caption and f"**{escaped(part.caption)}**"
        if isinstance(part, Bridge):
            yield " · ".join(filter(None, (caption, line(part.line))))
        elif part.said or part.recordings:
            yield from (caption, part.said and quoted(part), *_unwritten(part))
    yield "\n".join(f"- {played(card)}" for card in entry.cards)
    yield line(joined(entry.unmentioned, " · "))
    yield line(entry.facts)
    title = escaped(entry.title) if entry.headline.said else ""
    small = (escaped(entry.teller), title, line(joined([entry.note, *entry.named], " · ")))
    if any(small):
        yield f"*{' · '.join(filter(None, small))}*"


def _entry(entry: Entry) -> Iterator[str]:
    heading = ": ".join(escaped(part) for part in (entry.dates, entry.heading) if part)
    under = list(filter(None, _under_heading(entry)))
    # A headline with nothing under it is a paragraph, and not an empty heading.
    yield heading and (f"### {heading}" if under else f"**{heading}**")
    yield from under


def _roll(roll: Roll) -> Iterator[str]:
    yield roll.title and f"### {escaped(roll.title)}"
    yield "\n".join(f"- **{escaped(name) or '…'}** · {line(about)}" for name, about in roll.rows)


def _life(life: Life) -> Iterator[str]:
    yield f"### {escaped(life.subject.name)}"
    yield f"*{nouns_of(life.subject)[0]}*"
    for game, part, said in by_game(life):
        yield game and f"**{escaped(game)}**"
        yield quoted(part.subject.description) if part.subject.description else ""
        if said.opening:
            mark = "" if said.ours else "> "
            yield f"{mark}{escaped(said.opening.words)} ({escaped(said.opening.entry.date)})"
        yield line(known_of(part))
        items = [f"**{escaped(entry.date)}** {escaped(words)}" for entry, words in said.quotes]
        items += [f"{SEE} " + " · ".join(escaped(entry.date) for entry in said.others)] if said.others else []
        yield "\n".join(f"- {item}" for item in items)


def paragraphs(block: Block) -> Iterator[str]:
    match block:
        case Entry():
            yield from _entry(block)
        case Life():
            yield from _life(block)
        case Roster():
            yield line(joined((Name(life.subject.name) for life in block.lives), " · "))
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
        if all(isinstance(block, Plate) for block in chapter.blocks):
            continue
        yield f"## {escaped(chapter.title)}"
        yield from (f"*{words}*" for text in (chapter.kicker, chapter.epigraph) if (words := escaped(text)))
        yield from (part for block in chapter.blocks for part in paragraphs(block))
    yield "---"
    yield escaped(credits.made_with(book))


def as_markdown(book: Book) -> str:
    return "\n\n".join(filter(None, _parts(book))) + "\n"
