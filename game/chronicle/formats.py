"""The files that a book can be, for the page and the command line alike."""

from collections.abc import Callable
from dataclasses import dataclass

from game.atlas.rendering.export import standalone
from game.chronicle.as_html import as_html
from game.chronicle.as_markdown import as_markdown
from game.chronicle.book import Book


@dataclass(frozen=True, slots=True)
class Format:
    type: str
    write: Callable[[Book], str]


def as_map(book: Book) -> str:
    return standalone(book.marks, book.title, book.subtitle) + "\n"


FORMATS = {
    "html": Format("text/html", as_html),
    "md": Format("text/markdown", as_markdown),
    "svg": Format("image/svg+xml", as_map),
}
