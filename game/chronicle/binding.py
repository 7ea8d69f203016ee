"""Makes one book of linked games."""

from collections.abc import Sequence
from dataclasses import replace

from game.chronicle.book import Book, Chapter, Entry


def signed(book: Book, game: str) -> Book:
    """Each chapter names its game, so that step numbers still mean something among another game's."""
    return replace(
        book,
        chapters=tuple(replace(chapter, game=game) for chapter in book.chapters),
        appendices=tuple(replace(chapter, game=game) for chapter in book.appendices),
    )


def spliced(book: Book, game: str, step: int, sequel: Book) -> Book:
    """`sequel` goes in where `game` stood just before its record number `step`."""
    before, after = _cut(book.chapters, game, step)
    return replace(
        book,
        players=tuple(dict.fromkeys(book.players + sequel.players)),
        chapters=(*before, *sequel.chapters, *after),
        appendices=book.appendices + sequel.appendices,
        lapses=book.lapses + tuple(lapse for lapse in sequel.lapses if not lapse.borrowed),
        marks=book.marks or sequel.marks,
        sources=tuple(dict.fromkeys(book.sources + sequel.sources)),
    )


def _cut(chapters: Sequence[Chapter], game: str, step: int) -> tuple[Sequence[Chapter], Sequence[Chapter]]:
    for at, chapter in enumerate(chapters):
        later = (
            n for n, block in enumerate(chapter.blocks) if isinstance(block, Entry) and block.step >= step
        )
        if chapter.game != game or (first := next(later, None)) is None:
            continue
        if not first:
            return chapters[:at], chapters[at:]
        head = replace(chapter, blocks=chapter.blocks[:first])
        rest = replace(chapter, title=f"{chapter.title}, resumed", epigraph="", blocks=chapter.blocks[first:])
        return (*chapters[:at], head), (rest, *chapters[at + 1 :])
    return chapters, ()
