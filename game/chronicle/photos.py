"""Puts the bytes of a map's photos into an export."""

from collections.abc import Collection, Iterable, Iterator

from game.atlas.model.photos import Underlay
from game.atlas.rendering.photos import UNFILLED
from game.chronicle.book import Book
from game.chronicle.pieces import Piece


def photos_of(book: Book) -> set[str]:
    """The files of those that any of its maps shows."""
    marks = (*book.marks, *(span.mark for lapse in book.lapses for span in lapse.spans))
    return {mark.file for mark in marks if isinstance(mark, Underlay)}


def with_photos(pieces: Iterable[Piece], at_hand: Collection[str]) -> Iterator[Piece]:
    """`pieces` are markup. A photo that is not at hand leaves the plain paper."""
    for piece in pieces:
        first, *rest = UNFILLED.split(piece.text)
        yield piece._replace(text=first)
        for file, text in zip(rest[::2], rest[1::2], strict=True):
            yield piece._replace(text=f'{file}"')
            if file in at_hand:
                yield piece._replace(text=' xlink:href="data:image/jpeg;base64,')
                yield piece._replace(text="", photo=file)
                text = f'"{text}'
            yield piece._replace(text=text)
