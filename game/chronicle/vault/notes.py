"""The text of each note."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.chronicle import credits
from game.chronicle.as_markdown import paragraphs, played
from game.chronicle.book import Book, Chapter, Entry, Life, Passage
from game.chronicle.life_quotes import Quoted, by_game
from game.chronicle.life_words import FROM_SPEECH, SEE, gist, known_of, nouns_of
from game.chronicle.markdown_text import escaped, line, quoted
from game.chronicle.sentences import Line, Name, joined
from game.chronicle.vault.front_matter import Link, Value, front_matter
from game.chronicle.vault.naming import Notes
from game.language import _

FRONT, TIMELINE, THREADS, MAP, MAP_FILE = "front", "timeline", "threads", "map", "map-file"


def chapter_key(number: int) -> str:
    return f"chapter-{number}"


def _note(properties: Mapping[str, Value], *parts: str) -> str:
    return "\n\n".join(filter(None, (front_matter(properties), *parts))) + "\n"


def _section(title: str, items: Iterable[str]) -> str:
    listed = "\n".join(f"- {item}" for item in items)
    return listed and (f"## {title}\n\n{listed}" if title else listed)


class Writer:
    def __init__(self, book: Book, notes: Notes, recorded: Iterable[str]) -> None:
        self.book, self.notes, self.recorded = book, notes, set(recorded)

    def line(self, words: Line) -> str:
        return line(words, self.notes.named)

    def link(self, text: str, key: str) -> str:
        return self.line((Name(text, key),))

    def links(self, keys: Iterable[str]) -> list[str]:
        return [Link(self.notes.link(key)) for key in keys]

    def dated(self, entry: Entry) -> str:
        return f"{self.date(entry)} {line((Name(gist(entry)),))}"

    def passage(self, passage: Passage, shown: bool = True) -> Iterator[str]:
        files = [each.file for each in passage.recordings if each.file in self.recorded]
        if passage.caption and (passage.said or files):
            yield f"**{line((Name(passage.caption),))}**"
        if shown:
            yield quoted(passage, self.notes.named)
        elif passage.heard and not passage.text:
            yield f"*{FROM_SPEECH}*"
        yield from (f"!{self.notes.link(file)}" for file in files)

    def entry(self, entry: Entry, chapter: int, neighbours: Sequence[Entry | None]) -> str:
        era = self.book.contents[chapter].title
        before, after = (
            self.link(each.date or each.heading, each.anchor) if each else "" for each in neighbours
        )
        return _note(
            {
                "type": "entry",
                "title": entry.heading,
                "when": entry.date,
                "teller": entry.teller,
                "era": Link(self.notes.link(chapter_key(chapter))),
                "about": self.links(name.link for name in entry.cast),
            },
            f"# {escaped(': '.join(filter(None, (entry.date, entry.heading))))}",
            *self.passage(
                entry.headline, shown=entry.runs_on or bool(entry.headline.text and entry.headline.heard)
            ),
            entry.prompt and f"*{escaped(entry.prompt)}*",
            *(part for passage in entry.passages for part in self.passage(passage)),
            "\n".join(f"- {played(card)}" for card in entry.cards),
            self.line(entry.facts),
            self.line(joined((entry.headline.said and entry.title and Name(entry.title), entry.note), " · ")),
            _section(_("Who and where"), (self.line((name,)) for name in entry.cast)),
            "---",
            " · ".join(
                filter(
                    None,
                    (
                        before and _("← {earlier}", earlier=before),
                        self.link(era, chapter_key(chapter)),
                        after and _("{later} →", later=after),
                    ),
                )
            ),
        )

    def date(self, entry: Entry) -> str:
        return self.link(entry.date or entry.heading, entry.anchor)

    def part_of_life(self, game: str, part: Life, said: Quoted) -> Iterator[str]:
        yield game and f"## {escaped(game)}"
        yield from self.passage(part.subject.description) if part.subject.description else ()
        if said.opening:
            mark = "" if said.ours else "> "
            yield f"{mark}{escaped(said.opening.words)} ({self.date(said.opening.entry)})"
        yield self.line(known_of(part))
        items = [f"{self.date(entry)} {line((Name(words),))}" for entry, words in said.quotes]
        items += [f"{SEE} " + " · ".join(map(self.date, said.others))] if said.others else []
        yield _section("" if game else _("In the story"), items)

    def life(self, life: Life) -> str:
        subject = life.subject
        names = (name for part in life.parts for name in (part.subject.name, *part.subject.former_names))
        home = next((part.home for part in life.parts if part.home), None)
        ties = (name.link for part in life.parts for name, _words in part.ties)
        return _note(
            {
                "type": subject.tag or subject.kind,
                "title": subject.name,
                "aliases": list(dict.fromkeys(names)),
                "home": Link(self.notes.link(home.link)) if home else None,
                "ties": self.links(dict.fromkeys(ties)),
            },
            f"# {escaped(subject.name)}",
            f"*{nouns_of(subject)[0]}* · {self.link(self.book.title, FRONT)}",
            *(text for each in by_game(life) for text in self.part_of_life(*each)),
        )

    def chapter(self, chapter: Chapter, kind: str) -> str:
        parts: list[str] = []
        for block in chapter.blocks:
            if isinstance(block, Entry):
                item = f"- {self.dated(block)}"
            elif isinstance(block, Life):
                item = f"- {self.link(block.subject.name, block.anchor)}"
            else:
                parts += paragraphs(block)
                continue
            parts.append(f"{parts.pop()}\n{item}" if parts and parts[-1].startswith("- ") else item)
        return _note(
            {"type": kind, "title": chapter.title, "when": chapter.kicker},
            f"# {escaped(chapter.title)}",
            *(f"*{words}*" for text in (chapter.kicker, chapter.epigraph) if (words := escaped(text))),
            *parts,
            "---",
            f"{self.link(self.book.title, FRONT)} · {self.notes.link(TIMELINE)}",
        )

    def timeline(self) -> str:
        sections = (
            _section(self.link(chapter.title, chapter_key(number)), map(self.dated, chapter.entries))
            for number, chapter in enumerate(self.book.chapters)
        )
        return _note({"type": "timeline"}, "# " + _("Timeline"), *sections, self.link(self.book.title, FRONT))

    def threads(self) -> str:
        # In a saga, the last game that has it says what is left open.
        lives = [life.parts[-1] for life in self.book.lives if life.parts[-1].subject.thread]
        sections = (
            _section(_("Where play stands"), map(self.line, self.book.still_open)),
            _section(
                _("For your next story"),
                (
                    self.line(joined((Name(it.subject.name, it.anchor), it.subject.thread), ": "))
                    for it in lives
                ),
            ),
        )
        body = sections if any(sections) else [_("The story tied up every thread.")]
        return _note(
            {"type": "threads"}, "# " + _("Threads left open"), *body, self.link(self.book.title, FRONT)
        )

    def map(self) -> str:
        places = (life for life in self.book.lives if life.subject.kind == "place")
        return _note(
            {"type": "map"},
            "# " + _("Map"),
            f"!{self.notes.link(MAP_FILE)}",
            _section(_("Places"), (self.link(life.subject.name, life.anchor) for life in places)),
            self.link(self.book.title, FRONT),
        )

    def front(self, folders: Mapping[str, Sequence[Life]]) -> str:
        book = self.book
        ways_in = [TIMELINE, THREADS, *([MAP] if book.marks else [])]
        return _note(
            {"type": "front page", "title": book.title, "players": book.players},
            f"# {escaped(book.title)}",
            escaped(book.subtitle),
            line(credits.told_by(book)) if book.players else "",
            " · ".join(map(self.notes.link, ways_in)),
            f"!{self.notes.link(MAP_FILE)}" if book.marks else "",
            _section(
                _("Chapters"), (self.link(each.title, chapter_key(n)) for n, each in enumerate(book.contents))
            ),
            *(
                _section(title, (self.link(life.subject.name, life.anchor) for life in lives))
                for title, lives in folders.items()
            ),
            "---",
            str(credits.SAMPLE) if book.sample else "",
            escaped(credits.made_with(book)),
        )
