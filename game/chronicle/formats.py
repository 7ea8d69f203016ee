"""The files that a book can be, for the page and the command line alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.chronicle import as_map
from game.chronicle.as_html import as_html
from game.chronicle.as_markdown import as_markdown
from game.chronicle.book import Book
from game.chronicle.editions import in_edition
from game.chronicle.photos import photos_of, with_photos
from game.chronicle.pieces import Piece, Wishes
from game.chronicle.vault.files import as_vault
from game.language import _
from game.table.refusal import Refusal

ZIP, SVG = "application/zip", "image/svg+xml"


@dataclass(frozen=True, slots=True)
class Format:
    type: str
    suffix: str
    make: Callable[[Book, Wishes], Iterator[Piece]]
    of_saga: bool = True  # else it is of one game
    of_map: bool = False

    def pieces(self, book: Book, wishes: Wishes) -> Iterator[Piece]:
        if self.of_map and not book.has_map:
            raise Refusal(_("This game has no map."))
        return self.make(book, wishes)

    def photos_in(self, book: Book) -> set[str]:
        """The files of the book's photos, if this format has pictures."""
        return set() if self.suffix in ("md", "geojson") else photos_of(book)

    def write(self, book: Book, wishes: Wishes | None = None) -> str:
        """All at once, for one that is a single text."""
        return "".join(piece.text for piece in self.pieces(book, wishes or Wishes()))


def _html(book: Book, wishes: Wishes) -> Iterator[Piece]:
    return with_photos(as_html(in_edition(book, wishes.edition), wishes), wishes.photos)


def _markdown(book: Book, wishes: Wishes) -> Iterator[Piece]:
    yield Piece(as_markdown(in_edition(book, wishes.edition)), 1)


def _poster(book: Book, wishes: Wishes) -> Iterator[Piece]:
    from game.chronicle.poster.layout import as_poster  # late, since no game's start needs it

    return with_photos(as_poster(book, wishes), wishes.photos)


FORMATS = {
    "html": Format("text/html", "html", _html),
    "md": Format("text/markdown", "md", _markdown),
    "svg": Format(SVG, "svg", as_map.as_framed_map, of_saga=False, of_map=True),
    "poster": Format(SVG, "svg", _poster, of_saga=False),
    "vault": Format(ZIP, "zip", as_vault),
    "bare-svg": Format(SVG, "svg", as_map.as_bare_map, of_saga=False, of_map=True),
    "geojson": Format("application/geo+json", "geojson", as_map.as_geojson, of_saga=False, of_map=True),
}
FILM = Format("application/json", "json", as_map.as_film, of_saga=False, of_map=True)
