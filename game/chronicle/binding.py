"""Makes one book of linked games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.chronicle.book import Book, Chapter, Entry, Life
from game.chronicle.lives import cross_referenced
from game.language import _


def signed(book: Book, game: str, earlier: Sequence[Life] = ()) -> Book:
    """Each chapter names its game, so that step numbers still mean something among another game's."""
    book = cross_referenced(book, game, earlier)
    return replace(
        book,
        lapses=tuple(replace(lapse, game=game) for lapse in book.lapses),
        chapters=tuple(replace(chapter, game=game) for chapter in book.chapters),
        appendices=tuple(replace(chapter, game=game) for chapter in book.appendices),
    )


def spliced(book: Book, game: str, step: int, sequel: Book) -> Book:
    """`sequel` goes in where `game` stood just before its record number `step`."""
    before, after = _cut(book.chapters, game, step)
    return replace(followed_by(book, sequel), chapters=(*before, *sequel.chapters, *after))


def followed_by(book: Book, sequel: Book) -> Book:
    return replace(
        book,
        players=tuple(dict.fromkeys(book.players + sequel.players)),
        chapters=book.chapters + sequel.chapters,
        appendices=book.appendices + sequel.appendices,
        lives=book.lives + sequel.lives,
        lapses=book.lapses + tuple(lapse for lapse in sequel.lapses if not lapse.borrowed),
        marks=book.marks or sequel.marks,
        credits=tuple(dict.fromkeys(book.credits + sequel.credits)),
        sources=tuple(dict.fromkeys(book.sources + sequel.sources)),
    )


def attributed(book: Book, names: Mapping[str, str]) -> Book:
    """A title that two games use says whose it is, by the name given for that game's id."""

    def plain(chapter: Chapter) -> str:
        return chapter.resumes or chapter.title

    users = Counter(title for title, _game in {(plain(chapter), chapter.game) for chapter in book.contents})

    def named(chapter: Chapter) -> Chapter:
        shared = users[plain(chapter)] > 1
        return replace(chapter, title=f"{chapter.title} ({names[chapter.game]})") if shared else chapter

    return replace(
        book, chapters=tuple(map(named, book.chapters)), appendices=tuple(map(named, book.appendices))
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
        resumes = chapter.resumes or chapter.title
        title = _("{title}, resumed", title=resumes)
        rest = replace(chapter, title=title, resumes=resumes, epigraph="", blocks=chapter.blocks[first:])
        return (*chapters[:at], head), (rest, *chapters[at + 1 :])
    return chapters, ()
