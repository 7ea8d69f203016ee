"""Which files a vault has, and where each lies."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.chronicle.book import Book, Life, SubjectKind
from game.chronicle.formats import as_map
from game.chronicle.life_words import gist
from game.chronicle.pieces import Piece
from game.chronicle.vault import notes as pages
from game.chronicle.vault.naming import Notes
from game.chronicle.vault.notes import Writer, chapter_key, recording_key

FOLDERS: dict[SubjectKind, str] = {
    "figure": "Figures",
    "group": "Groups",
    "dynasty": "Dynasties",
    "place": "Places",
    "resource": "Resources",
    "conflict": "Conflicts",
    "value": "Values",
}
Recordings = Mapping[tuple[str, str], str]  # each one's file suffix, by its game's id and its moment


class Vault:
    def __init__(self, book: Book, recordings: Recordings) -> None:
        self.book, self.notes = book, Notes()
        self.folders: dict[str, list[Life]] = {
            folder: [life for life in book.lives if life.subject.kind == kind]
            for kind, folder in FOLDERS.items()
        }
        # Where each recording that the notes embed must be put.
        self.recordings: dict[tuple[str, str], str] = {}
        self._name_notes()
        self._name_recordings(recordings)

    def _name_notes(self) -> None:
        book, add = self.book, self.notes.add
        add(pages.FRONT, "Start here")
        add(pages.TIMELINE, "Timeline")
        add(pages.THREADS, "Threads left open")
        add(pages.MAP, "Map")
        add(pages.MAP_FILE, "The map", suffix=".svg")
        for folder, lives in self.folders.items():
            for life in lives:
                add(life.anchor, life.subject.name, folder)
        for number, chapter in enumerate(book.contents):
            add(chapter_key(number), chapter.title, "Eras" if number < len(book.chapters) else "Appendices")
        # Numbered, so that the folder lists them as they were told.
        for number, entry in enumerate((e for chapter in book.contents for e in chapter.entries), 1):
            add(entry.anchor, f"{number:03} {entry.date} – {entry.heading or gist(entry)}", "Entries")

    def _name_recordings(self, recordings: Recordings) -> None:
        entries = (entry for chapter in self.book.contents for entry in chapter.entries)
        places = [(e.game, words, e.date) for e in entries for words in (e.headline, *e.passages)]
        places += [
            (it.game, it.subject.description, it.subject.name)
            for it in self.book.lives
            if it.subject.description
        ]
        for game, passage, name in places:
            if suffix := recordings.get((game, passage.key)):
                key = recording_key(game, passage.key)
                self.notes.add(key, f"{name}, spoken", "Recordings", suffix)
                self.recordings[game, passage.key] = self.notes.path(key)

    def pieces(self) -> Iterator[Piece]:
        """One for each file of text."""
        book = self.book
        writer = Writer(book, self.notes, (recording_key(*each) for each in self.recordings))
        files: dict[str, Callable[[], str]] = {
            pages.FRONT: partial(writer.front, self.folders),
            pages.TIMELINE: writer.timeline,
            pages.THREADS: writer.threads,
        }
        if book.marks:
            files |= {pages.MAP: writer.map, pages.MAP_FILE: partial(as_map, book)}
        told = [(entry, number) for number, chapter in enumerate(book.contents) for entry in chapter.entries]
        run = [None, *(entry for entry, _ in told), None]
        for at, (entry, number) in enumerate(told):
            files[entry.anchor] = partial(writer.entry, entry, number, (run[at], run[at + 2]))
        for number, chapter in enumerate(book.contents):
            kind = "era" if number < len(book.chapters) else "appendix"
            files[chapter_key(number)] = partial(writer.chapter, chapter, kind)
        files |= {life.anchor: partial(writer.life, life) for life in book.lives}
        for count, (key, write) in enumerate(files.items(), 1):
            yield Piece(write(), count / len(files), self.notes.path(key))
