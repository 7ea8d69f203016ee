"""A book's map: to frame, bare for other tools, as GeoJSON, and as the data for a video."""

import json
from collections.abc import Iterator

from game.atlas.model.depictions import PLAIN_MARK
from game.atlas.model.map_state import as_of
from game.atlas.model.marks import Label, Mark, Stamp, Terrain, Wash
from game.atlas.model.sites import SITE, Caption, stamp_key
from game.atlas.places.belonging import drawn_at
from game.atlas.rendering import export, plate
from game.atlas.rendering.papers import paper_of
from game.chronicle.book import Book
from game.chronicle.lapses import dates_of
from game.chronicle.photos import with_photos
from game.chronicle.pieces import Piece, Wishes
from game.table.spot import HEIGHT, WIDTH, Spot

# The map lies beside 0° N, 0° E, and is small enough that no projection bends it.
UNITS_PER_DEGREE = 1000


def _picture(book: Book, wishes: Wishes) -> plate.Picture:
    marks = book.marks if wishes.year is None or not book.lapses else as_of(book.lapses[0].spans, wishes.year)
    return plate.still(mark for mark in marks if wishes.labels or not isinstance(mark, Label))


def _pieces(parts: export.Parts, wishes: Wishes) -> Iterator[Piece]:
    return with_photos((Piece(*part) for part in parts), wishes.photos)


def as_framed_map(book: Book, wishes: Wishes) -> Iterator[Piece]:
    paper, turn = paper_of(book.setting.paper), book.setting.turn
    subtitle = book.subtitle if wishes.year is None else turn.heading(wishes.year)
    return _pieces(export.poster(_picture(book, wishes), paper, turn, book.title, subtitle), wishes)


def as_bare_map(book: Book, wishes: Wishes) -> Iterator[Piece]:
    return _pieces(export.bare(_picture(book, wishes), paper_of(book.setting.paper), book.title), wishes)


def _longitude_latitude(x: int, y: int) -> list[float]:
    return [x / UNITS_PER_DEGREE, (HEIGHT - y) / UNITS_PER_DEGREE]


def _drawing_of(label: Label, picture: plate.Picture) -> Mark | None:
    """The first mark that shows the place which `label` names."""
    marks = [mark for mark, _tag in picture if not isinstance(mark, Label)]
    if label.about.startswith(SITE):
        own = (mark for mark in marks if mark.about == label.about)
        drawing = iter(sorted(own, key=lambda mark: isinstance(mark, Terrain) and mark.brush == "room"))
    elif isinstance(label, Caption):
        drawing = (mark for mark in marks if stamp_key(mark) == label.about)
    else:  # A player's own lettering stands in for the caption of a place with that name.
        name = label.name.casefold()
        drawing = (mark for mark in marks if isinstance(mark, Stamp) and mark.name.casefold() == name)
    return next(drawing, None)


def _symbol(label: Label, drawing: Mark | None) -> str | None:
    match drawing:
        case Stamp(stamp=stamp):
            return None if stamp == PLAIN_MARK else stamp
        case Terrain(brush=brush):
            return brush
        case Wash(colour="water"):
            return "water"
    is_a_sea = drawing is None and isinstance(label, Caption) and label.lettering == "water"
    return "water" if is_a_sea else None


def _feature(label: Label, picture: plate.Picture) -> dict[str, object]:
    drawing = _drawing_of(label, picture)
    if isinstance(label, Caption):
        at: Spot | Label = label.of
        kind = label.kind or "stamp"
    else:  # A player may have lettered a place's name far from the place.
        at, kind = drawn_at([drawing] if drawing else []) or label, label.lettering
    properties = {"name": label.name, "kind": kind, "year": label.year, "x": at.x, "y": at.y}
    return {
        "type": "Feature",
        "geometry": {"type": "Point", "coordinates": _longitude_latitude(at.x, at.y)},
        "properties": properties | {"symbol": _symbol(label, drawing)},
    }


def as_geojson(book: Book, wishes: Wishes) -> Iterator[Piece]:
    """The named places as RFC 7946 points, with the top of the map to the north."""
    picture = _picture(book, Wishes(year=wishes.year))
    places = export.named_places(picture)
    # The box is the paper's, widened for any lettering that lies over its edge.
    lettered = [label for label in places if not isinstance(label, Caption)]
    xs, ys = [0, WIDTH, *(label.x for label in lettered)], [0, HEIGHT, *(label.y for label in lettered)]
    collection = {
        "type": "FeatureCollection",
        "name": book.title,
        "bbox": [*_longitude_latitude(min(xs), max(ys)), *_longitude_latitude(max(xs), min(ys))],
        "features": [_feature(label, picture) for label in places],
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
    for piece in _pieces(export.bare(picture, paper_of(book.setting.paper), book.title, framed=True), wishes):
        yield piece._replace(text=json.dumps(piece.text)[1:-1])
    yield Piece('"}', 1)
