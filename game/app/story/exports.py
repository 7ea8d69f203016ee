"""The story's Export tab. assets/scripts/book/exporting.js takes each export a piece at a time."""

from collections.abc import Iterator
from time import monotonic
from weakref import WeakKeyDictionary

from htpy import (
    Element,
    Node,
    button,
    details,
    div,
    form,
    h3,
    input,
    label,
    option,
    select,
    small,
    span,
    summary,
)

from game.app.core.app import Action, App
from game.app.core.device import Device
from game.app.core.reply import File
from game.app.story import reading
from game.chronicle.book import Book
from game.chronicle.formats import FILM, FORMATS, Format
from game.chronicle.lapses import dates_of
from game.chronicle.pieces import Piece, Wishes
from game.language import _
from game.table.fields import Form, sent, whole_number
from game.table.refusal import Refusal, Stale
from game.table.spot import HEIGHT, WIDTH
from game.widgets.icon import icon

SLICE = 0.04  # seconds of work between two chances for the page to answer a tap
PNG_WIDTHS = (1600, 2400, 3200, 4480)  # the last is 64 squares of 70 pixels, and the most that iOS can paint
# What the page makes of another format.
_BY_THE_PAGE = {
    "poster-svg": FORMATS["poster"],  # "poster" itself is painted as a PNG
    "png": FORMATS["svg"],
    "bare-png": FORMATS["bare-svg"],
    "print": FORMATS["html"],
    "video": FILM,
}
_under_way: WeakKeyDictionary[Device, Iterator[Piece]] = WeakKeyDictionary()


def _item(symbol: str, words: str, detail: str, kind: str, form_id: str = "export") -> Element:
    return button(type="submit", form=form_id, name="format", value=kind, data_book=kind)[
        icon(symbol), span[words, small[detail]]
    ]


def _tick(name: str, words: str, checked: bool = True) -> Element:
    box = input(type="checkbox", name=name, value="yes", checked=checked)
    return div(".options")[label(".option")[box, span(".words")[words]]]


def _bare_map(book: Book) -> Element:
    dates = dates_of(book.lapses[0], book.setting.turn) if book.lapses else {}
    years = [option(value="")[_("Now")], *(option(value=str(year))[date] for year, date in dates.items())]
    sizes = (
        option(value=width, selected=width == 3200)[f"{width} × {width * HEIGHT // WIDTH}"]
        for width in PNG_WIDTHS
    )
    return form("#export-bare", data_do="export-book", data_draft="tell/export-bare")[
        h3[_("A bare map")],
        div(".inline")[
            label(".field")[span(".label")[_("As it stood")], select(name="year")[years]],
            label(".field")[span(".label")[_("Pixels, for a PNG")], select(name="width")[sizes]],
            _tick("labels", _("With its names")),
        ],
        div(".menu")[
            _item("i-image", "PNG", _("For a virtual tabletop."), "bare-png", "export-bare"),
            _item("i-map", "SVG", _("No frame, title or key."), "bare-svg", "export-bare"),
            _item("i-map-pin", "GeoJSON", _("Its named places, for map tools."), "geojson", "export-bare"),
        ],
    ]


def _for_other_tools(book: Book) -> Element:
    maps = [
        _item("i-image", _("The map as PNG"), _("Large enough to print and frame."), "png"),
        _item("i-map", _("The map as SVG"), _("Sharp at any size, with its title and key."), "svg"),
        bool(book.lapses)
        and _item("i-film", _("The time-lapse as a video"), _("Short enough for a group chat."), "video"),
    ]
    return details(".fold")[
        summary[_("For other tools")],
        div(".menu")[
            _item(
                "i-network", _("A vault"), _("Linked notes in a zip. It opens as it is in Obsidian."), "vault"
            ),
            _item("i-file-text", _("The book as Markdown"), _("The words alone, to edit or post."), "md"),
            _item("i-image", _("The poster as SVG"), _("Sharp at any size."), "poster-svg"),
            bool(book.marks) and maps,
        ],
        bool(book.marks) and _bare_map(book),
    ]


def tab(app: App) -> Node:
    voiced = any(words.recordings for words in reading.whole_book(app).passages())
    return div(".exports")[
        form("#export", data_do="export-book", data_draft="tell/export")[
            div(".menu")[
                _item("i-share", _("The poster"), _("One picture, to post or to print."), "poster"),
                _item(
                    "i-book-open", _("The book"), _("One HTML file, with its maps. It opens offline."), "html"
                ),
                _item(
                    "i-printer", _("Print or save as PDF"), _("A small book, on A4, Letter or A5."), "print"
                ),
            ],
            _tick("full", _("The full edition, with every prompt, card and figure"), checked=False),
            voiced and _tick("voiced", _("With the voices, in the book and the vault")),
        ],
        _for_other_tools(reading.own_book(app.game)),
    ]


def _chosen(app: App, fields: Form) -> tuple[Format, Book, Wishes, str]:
    kind = sent(fields, "format")
    if (written := (FORMATS | _BY_THE_PAGE).get(kind)) is None:
        raise Refusal(_("The story cannot be exported in that form."))
    book = reading.whole_book(app) if written.of_saga else reading.own_book(app.game)
    bare = kind.startswith("bare-")
    wishes = Wishes(
        frozenset(fields.get("voices", ())),
        whole_number(sent(fields, "year")),
        not bare or "labels" in fields,
        # The browser's own Print sends no form, and follows the edition that is being read.
        edition="full" if "full" in fields else reading.edition_named(app.panel.get("edition")),
        photos=frozenset(fields.get("photos", ())),
    )
    suffix = "png" if kind.endswith("png") or kind == "poster" else written.suffix
    name = reading.file_name(app, book)
    # Translators: the name of a map's file, when it has no frame, title or key.
    name = _("{name} (bare)", name=name) if bare else name
    # Translators: the name of a poster's file.
    name = _("{name} poster", name=name) if kind.startswith("poster") else name
    if wishes.edition == "full" and written.suffix in ("html", "md"):
        # Translators: the name of a book's file.
        name = _("{name} (full edition)", name=name)
    return written, book, wishes, f"{name}.{suffix}"


def export_at_once(app: App, fields: Form) -> bool:
    """For printing, which cannot wait."""
    written, book, wishes, name = _chosen(app, fields)
    app.reply.file = File(name, written.type, written.write(book, wishes))
    return False


def begin(app: App, fields: Form) -> bool:
    written, book, wishes, name = _chosen(app, fields)
    _under_way[app.device] = written.pieces(book, wishes)
    named = {each.file for words in book.passages() for each in words.recordings}
    missing = (named - wishes.voices) | (written.photos_in(book) - wishes.photos)
    app.reply.payload = {"name": name, "type": written.type, "missing": sorted(missing)}
    return False


def next_pieces(app: App, fields: Form) -> bool:
    if app.device not in _under_way:
        raise Stale("No export is under way.")
    pieces, until = [], monotonic() + SLICE
    for piece in _under_way[app.device]:
        pieces.append(piece)
        if monotonic() > until:
            break
    app.reply.payload = {"pieces": pieces}
    return False


def drop(app: App, fields: Form) -> bool:
    _under_way.pop(app.device, None)
    return False


ACTIONS: dict[str, Action] = {
    "export-story": export_at_once,
    "begin-export": begin,
    "next-pieces": next_pieces,
    "drop-export": drop,
}
