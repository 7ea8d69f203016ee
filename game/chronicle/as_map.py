"""A book's map: to frame, bare for other tools, as GeoJSON, and as the makings of a video."""

import json
from collections.abc import Iterator

from game.atlas.model.map_state import as_of
from game.atlas.model.marks import Label
from game.atlas.model.sites import Caption
from game.atlas.rendering import export, plate
from game.atlas.rendering.papers import paper_of
from game.chronicle.book import Book
from game.chronicle.lapses import dates_of
from game.chronicle.pieces import Piece, Wishes
from game.table.spot import HEIGHT, WIDTH


def _picture(book: Book, wishes: Wishes) -> plate.Picture:
    marks = book.marks if wishes.year is None or not book.lapses else as_of(book.lapses[0].spans, wishes.year)
    return plate.still(mark for mark in marks if wishes.labels or not isinstance(mark, Label))


def as_poster(book: Book, wishes: Wishes) -> Iterator[Piece]:
    paper, turn = paper_of(book.setting.paper), book.setting.turn
    subtitle = book.subtitle if wishes.year is None else turn.heading(wishes.year)
    return (Piece(*part) for part in export.poster(_picture(book, wishes), paper, turn, book.title, subtitle))


def as_bare_map(book: Book, wishes: Wishes) -> Iterator[Piece]:
    return (
        Piece(*part) for part in export.bare(_picture(book, wishes), paper_of(book.setting.paper), book.title)
    )


def as_geojson(book: Book, wishes: Wishes) -> Iterator[Piece]:
    """In the bare map's own units: x runs right and y down from its top left corner."""

    def feature(label: Label) -> dict[str, object]:
        at, kind = (
            (label.of, label.kind or "stamp") if isinstance(label, Caption) else (label, label.lettering)
        )
        return {
            "type": "Feature",
            "geometry": {"type": "Point", "coordinates": [at.x, at.y]},
            "properties": {"name": label.name, "kind": kind, "year": label.year},
        }

    places = export.named_places(_picture(book, Wishes(year=wishes.year)))
    collection = {
        "type": "FeatureCollection",
        "name": book.title,
        "bbox": [0, 0, WIDTH, HEIGHT],
        "features": [feature(label) for label in places],
    }
    yield Piece(json.dumps(collection, ensure_ascii=False, indent=1) + "\n", 1)


def as_film(book: Book, wishes: Wishes) -> Iterator[Piece]:
    """JSON for assets/scripts/book/video.js, which records it."""
    lapse = book.lapses[0]
    captions = dict(lapse.captions)
    years = [
        {"year": year, "date": date, "said": captions.get(year, ""), "own": year in lapse.headlines}
        for year, date in dates_of(lapse, book.setting.turn).items()
    ]
    yield Piece(json.dumps({"title": book.title, "years": years})[:-1] + ',"svg":"', 0)
    picture = plate.year_by_year(lapse.spans)
    for text, done in export.bare(picture, paper_of(book.setting.paper), book.title, framed=True):
        yield Piece(json.dumps(text)[1:-1], done)
    yield Piece('"}', 1)
