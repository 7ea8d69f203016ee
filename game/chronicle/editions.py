"""The reading edition: a book cut down to the table's story. It knows no game.

A game's prose says what may stand in for the table's words, in each entry's `Abridgement`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from game.chronicle.book import Arms, Block, Book, Chapter, Entry, Life, Roll, Roster
from game.chronicle.changed_maps import with_changed_maps_only
from game.chronicle.grammar import without_article
from game.chronicle.life_quotes import by_game
from game.chronicle.pieces import Edition
from game.chronicle.sentences import Name, plain
from game.language import capitalised


def in_edition(book: Book, edition: Edition, unabridged: str = "") -> Book:
    """`unabridged` is the headline key of an entry to leave whole, such as one that is being mended."""
    if edition == "full":
        return _without_empty_chapters(book)
    book = _with_every_name(book, _abridged(book, unabridged))
    book = replace(book, chapters=tuple(_folded(chapter, unabridged) for chapter in book.chapters))
    book = _without_empty_chapters(with_changed_maps_only(_with_lives_of_what_is_left(book)))
    return replace(book, chapters=_opened(book.chapters), appendices=_opened(book.appendices))


def _without_empty_chapters(book: Book) -> Book:
    chapters, appendices = (tuple(c for c in part if c.blocks) for part in (book.chapters, book.appendices))
    return replace(book, chapters=chapters, appendices=appendices)


def _abridged(book: Book, unabridged: str) -> Book:
    def block(whole: Block) -> Block:
        if isinstance(whole, Arms):
            return replace(whole, rolls=whole.short_rolls)
        return _entry(whole) if isinstance(whole, Entry) and whole.headline.key != unabridged else whole

    def chapter(whole: Chapter) -> Chapter:
        bare = tuple(each for each in whole.blocks if isinstance(each, Life) and _is_bare(each))
        anchors = {life.anchor for life in bare}
        kept = [
            block(each) for each in whole.blocks if not (isinstance(each, Life) and each.anchor in anchors)
        ]
        return replace(whole, blocks=() if whole.recaps else (*kept, *([Roster(bare)] if bare else [])))

    return replace(
        book, chapters=tuple(map(chapter, book.chapters)), appendices=tuple(map(chapter, book.appendices))
    )


def _is_bare(life: Life) -> bool:
    """Whether the table gave it nothing but a name."""
    for _game, part, quoted in by_game(life):
        subject, words = part.subject, part.subject.description
        described = subject.described or (words and (words.said or words.recordings))
        tied = part.ties or part.home or part.residents or subject.former_names
        if described or tied or quoted.opening or quoted.quotes:
            return False
    return True


def _entry(whole: Entry) -> Entry:
    short, linked = whole.abridgement, whole.linked
    # A recording that was never written down says nothing on paper.
    answered = whole.runs_on or any(words.said and not words.asks for words in whole.passages)
    remembered = bool(whole.headline.said)
    return replace(
        whole,
        title="" if remembered else whole.title if short.title is None else short.title,
        prompt=whole.prompt if short.keeps_prompt or not (answered or remembered) else "",
        facts=() if answered else linked(whole.facts if short.summary is None else short.summary),
        bridges=tuple(replace(bridge, line=linked(bridge.line)) for bridge in short.bridges),
        teller=whole.teller if whole.is_told else "",
        note=(),
        cards=(),
        cast=(),
    )


def _texts(block: Block) -> Iterator[str]:
    match block:
        case Entry():
            yield from (block.title, block.headline.said, plain(block.facts))
            yield from (f"{words.caption} {words.said}" for words in block.written)
            yield from (plain(bridge.line) for bridge in block.bridges)
        case Life():
            yield from (block.subject.name, *block.subject.former_names)
        case Roster():
            yield from (life.subject.name for life in block.lives)
        case Arms():
            yield block.name
            yield from (text for roll in block.rolls for text in _texts(roll))
        case Roll():
            yield from (f"{name} {plain(about)}" for name, about in block.rows)


def _with_every_name(whole: Book, short: Book) -> Book:
    """Puts each name that only the cut facts held under the entry that first had it."""
    texts = (text for chapter in short.contents for block in chapter.blocks for text in _texts(block))
    printed, added = "\n".join((short.title, *short.players, *texts)).casefold(), set[str]()
    facts = {(entry.game, entry.headline.key): entry.facts for entry in whole.entries()}

    def lost(entry: Entry) -> Iterator[Name]:
        for name in facts[entry.game, entry.headline.key]:
            if isinstance(name, Name):
                sought = without_article(name.text).casefold()
                if sought not in printed and sought not in added:
                    added.add(sought)
                    yield Name(capitalised(name.text))

    def block(each: Block) -> Block:
        return replace(each, named=tuple(lost(each))) if isinstance(each, Entry) else each

    return replace(
        short, chapters=tuple(replace(c, blocks=tuple(map(block, c.blocks))) for c in short.chapters)
    )


def _has_something_to_say(entry: Entry) -> bool:
    asked = entry.prompt and entry.abridgement.keeps_prompt
    return bool(entry.is_told or entry.facts or entry.bridges or entry.named or asked)


def _folded(chapter: Chapter, unabridged: str) -> Chapter:
    """Each entry with nothing to say joins the one before it, or at the chapter's start the one after."""
    standing = [e for e in chapter.entries if _has_something_to_say(e) or e.headline.key == unabridged]
    # A chapter of unanswered prompts keeps its first.
    standing = standing or [entry for entry in chapter.entries if entry.prompt][:1]
    quiet: dict[str, list[Entry]] = {
        entry.headline.key: [] for entry in standing
    }  # by the entry that they join
    host = next(iter(quiet.values()), [])
    for entry in chapter.entries:
        if entry.headline.key in quiet:
            host = quiet[entry.headline.key]
        else:
            host.append(entry)
    blocks = (
        replace(block, folded=tuple(quiet[block.headline.key])) if isinstance(block, Entry) else block
        for block in chapter.blocks
        if not isinstance(block, Entry) or block.headline.key in quiet
    )
    return replace(chapter, blocks=tuple(blocks))


def _with_lives_of_what_is_left(book: Book) -> Book:
    """A life refers only to entries that are still in the book, and that still say something of it."""
    printed = {entry.anchor: entry for entry in book.entries()}
    # A game's first entry names nearly everything.
    firsts = {entry.game: entry.anchor for entry in reversed(printed.values())}

    def is_worth_a_look(entry: Entry, life: Life) -> bool:
        lines = (entry.facts, *(bridge.line for bridge in entry.bridges))
        named = any(isinstance(part, Name) and part.link == life.anchor for line in lines for part in line)
        return (named or entry.is_told) and entry.anchor != firsts[entry.game]

    def pruned(life: Life) -> Life:
        parts = []
        for game, part, quoted in by_game(life):
            said = {
                quote.entry.anchor: quote.entry.date for quote in (quoted.opening, *quoted.quotes) if quote
            }
            entries = tuple(
                entry
                for entry in part.entries
                if (shown := printed.get(entry.anchor))
                and (
                    entry.anchor in said or (entry.date not in said.values() and is_worth_a_look(shown, life))
                )
            )
            parts.append((game, replace(part, entries=entries)))
        return replace(parts[0][1], later=tuple(parts[1:]))

    def chapter(whole: Chapter) -> Chapter:
        return replace(whole, blocks=tuple(pruned(b) if isinstance(b, Life) else b for b in whole.blocks))

    return replace(book, appendices=tuple(map(chapter, book.appendices)))


def _opened(part: Sequence[Chapter]) -> tuple[Chapter, ...]:
    """The first chapter starts a page, and none repeats the kicker of the one before."""
    later = (
        replace(each, kicker="") if each.kicker == before.kicker else each for before, each in pairwise(part)
    )
    return (replace(part[0], new_page=True), *later) if part else ()
