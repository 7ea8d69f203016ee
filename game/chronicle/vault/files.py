"""Which files a vault has, and where each lies."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial

from game.chronicle.as_map import as_framed_map
from game.chronicle.book import Book, Life
from game.chronicle.life_words import gist, nouns_of
from game.chronicle.pieces import Piece, Wishes
from game.chronicle.vault import notes as pages
from game.chronicle.vault.naming import Notes
from game.chronicle.vault.notes import Writer, chapter_key
from game.language import _

_MAP_SHARE = 0.5  # of the work, where there is one


def _folders(book: Book) -> dict[str, list[Life]]:
    folders: dict[str, list[Life]] = {}
    for life in sorted(book.lives, key=lambda life: nouns_of(life.subject)[1]):
        folders.setdefault(nouns_of(life.subject)[1], []).append(life)
    return folders


def _named_notes(book: Book) -> Notes:
    notes = Notes()
    notes.add(pages.FRONT, _("Start here"))
    notes.add(pages.TIMELINE, _("Timeline"))
    notes.add(pages.THREADS, _("Threads left open"))
    notes.add(pages.MAP, _("Map"))
    notes.add(pages.MAP_FILE, _("The map"), suffix=".svg")
    for folder, lives in _folders(book).items():
        for life in lives:
            notes.add(life.anchor, life.subject.name, folder)
    for number, chapter in enumerate(book.contents):
        notes.add(
            chapter_key(number), chapter.title, _("Eras") if number < len(book.chapters) else _("Appendices")
        )
    # Numbered, so that the folder lists them as they were told.
    for number, entry in enumerate((e for chapter in book.contents for e in chapter.entries), 1):
        notes.add(entry.anchor, f"{number:03} {entry.date} – {entry.heading or gist(entry)}", _("Entries"))
    return notes


def _recordings(book: Book, at_hand: Collection[str]) -> dict[str, str]:
    """What to call each, by its file."""
    entries = (entry for chapter in book.contents for entry in chapter.entries)
    spoken = [(voice, entry.date) for entry in entries for voice in entry.recordings]
    described = ((part.subject.description, life.subject.name) for life in book.lives for part in life.parts)
    spoken += [(voice, name) for words, name in described if words for voice in words.recordings]
    return {voice.file: _("{name}, spoken", name=name) for voice, name in spoken if voice.file in at_hand}


def as_vault(book: Book, wishes: Wishes) -> Iterator[Piece]:
    notes, recordings = _named_notes(book), _recordings(book, wishes.voices)
    for file, name in recordings.items():
        notes.add(file, name, _("Recordings"), f".{file.rpartition('.')[2]}")
        yield Piece("", 0, notes.path(file), recording=file)
    writer, before = Writer(book, notes, recordings), 0.0
    files: dict[str, Callable[[], str]] = {
        pages.FRONT: partial(writer.front, _folders(book)),
        pages.TIMELINE: writer.timeline,
        pages.THREADS: writer.threads,
    }
    if book.marks:
        files[pages.MAP], before = writer.map, _MAP_SHARE
        for piece in as_framed_map(book, replace(wishes, year=None)):
            yield piece._replace(done=piece.done * _MAP_SHARE, path=notes.path(pages.MAP_FILE))
    told = [(entry, number) for number, chapter in enumerate(book.contents) for entry in chapter.entries]
    run = [None, *(entry for entry, _number in told), None]
    for at, (entry, number) in enumerate(told):
        files[entry.anchor] = partial(writer.entry, entry, number, (run[at], run[at + 2]))
    for number, chapter in enumerate(book.contents):
        kind = "era" if number < len(book.chapters) else "appendix"
        files[chapter_key(number)] = partial(writer.chapter, chapter, kind)
    files |= {life.anchor: partial(writer.life, life) for life in book.lives}
    for count, (key, write) in enumerate(files.items(), 1):
        yield Piece(write(), before + (1 - before) * count / len(files), notes.path(key))
