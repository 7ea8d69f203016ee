"""A book as one HTML file that needs no network, and prints."""

from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files

import htpy as h
from markupsafe import Markup

from game.atlas.rendering import export, plate
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.papers.paper import Paper
from game.atlas.stamping import stamps
from game.chronicle import credits, lapses, pages
from game.chronicle.book import Book, Plate
from game.chronicle.pieces import Edition, Piece, Wishes
from game.chronicle.sentences import names, say
from game.language import _, listed, spoken
from game.language.about import direction

_MAPS_SHARE = 0.8  # of the work


def _source(name: str) -> str:
    # Browsers hash a script with its line ends made plain.
    return files("game.chronicle").joinpath(name).read_text("utf-8").replace("\r\n", "\n")


def _head(book: Book, paper: Paper, script: str) -> h.Element:
    allowed = b64encode(sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{allowed}'; style-src 'unsafe-inline'; font-src data:; "
        "media-src data:; img-src data:"
    )
    styles = map(_source, ("volume.css", "pages.css", "figures.css", "papers.css"))
    return h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(http_equiv="Content-Security-Policy", content=policy),
        h.title[book.title],
        h.style[Markup(export.font_faces(paper.faces.fonts) + "".join(styles))],
        h.style(media="print")[Markup(_source("print.css"))],
    ]


def _plates(book: Book) -> list[Plate]:
    return [block for chapter in book.contents for block in chapter.blocks if isinstance(block, Plate)]


def _title_page(book: Book, plates: plate.Plates, edition: Edition) -> h.Element:
    # The reading edition gives the final map a page of its own.
    has_map = bool(book.marks) and not any(each.full_page for each in _plates(book))
    return h.header(".title-page")[
        book.emblem and h.span(".emblem")[stamps.glyph(book.emblem)],
        h.p(".kicker")[_("The story of")],
        h.h1(dir="auto")[book.title],
        h.p(".epigraph", dir="auto")[book.subtitle],
        has_map and h.div(".mount")[plates.svg(plate.still(book.marks), "frontispiece")],
        bool(book.players)
        and h.p(".tellers")[pages.line(say(_("As told by {players}"), players=names(book.players)))],
        edition == "full" and h.p(".small-print")[_("The full edition")],
        book.sample and h.p(".small-print")[credits.SAMPLE],
    ]


def _lapse_title(book: Book) -> str:
    return _("The Map as It Grew") if book.lapses else _("Told Aloud")


def _contents(book: Book, has_lapses: bool) -> h.Element:
    def item(key: str, title: str, kicker: str, screen_only: bool = False) -> h.Element:
        return h.li(class_={"on-screen": screen_only})[
            h.a(href=f"#{key}")[h.span(dir="auto")[title], h.small(dir="auto")[kicker]]
        ]

    kickers = ["", *(chapter.kicker for chapter in book.contents)]
    return h.nav(".contents", aria_labelledby="contents")[
        h.h2("#contents")[_("Contents")],
        h.ol[
            (
                item(f"chapter-{n}", chapter.title, "" if chapter.kicker == kickers[n] else chapter.kicker)
                for n, chapter in enumerate(book.contents)
            ),
            has_lapses and item("time-lapse", _lapse_title(book), "", True),
        ],
    ]


def _lapses(book: Book, plates: plate.Plates, listening: h.Node) -> h.Element:
    return h.section("#time-lapse.chapter.on-screen")[
        h.header[h.h2[_lapse_title(book)]],
        listening,
        (
            lapses.time_lapse(each, book.setting.turn, plates, f"lapse-{n}")
            for n, each in enumerate(book.lapses)
        ),
    ]


def _pictures(book: Book) -> list[plate.Picture]:
    lapsed = (plate.year_by_year(lapse.spans) for lapse in book.lapses)
    return [*lapsed, plate.still(book.marks), *(plate.still(each.marks) for each in _plates(book))]


def _with_voices(node: h.Node, done: float) -> Iterator[Piece]:
    for n, part in enumerate(str(h.fragment[node]).split(pages.RECORDING)):
        yield Piece("", done, recording=part) if n % 2 else Piece(part, done)


def as_html(book: Book, wishes: Wishes) -> Iterator[Piece]:
    script = _source("lapse.js") + _source("page-numbers.js") + "numberContentsBeforePrinting();"
    paper = paper_of(book.setting.paper)
    root = Markup('<html lang="{}" dir="{}" data-paper="{}">').format(spoken().code, direction(), paper.id)
    yield Piece(f"<!doctype html>{root}{_head(book, paper, script)}", 0)
    yield Piece('<body class="book">', 0)
    plates, listening = plate.SharedPlates(paper, _pictures(book)), lapses.listening(book, wishes.voices)
    for markup, done in plates.definitions():
        yield Piece(markup, done * _MAPS_SHARE)
    has_lapses, kit = bool(book.lapses or listening), pages.Kit(plates, wishes.voices)
    front = h.fragment[
        _title_page(book, plates, wishes.edition), bool(book.contents) and _contents(book, has_lapses)
    ]
    yield Piece(f"{front}<main>", _MAPS_SHARE)
    for n, chapter in enumerate(book.contents):
        done = _MAPS_SHARE + (1 - _MAPS_SHARE) * n / len(book.contents)
        yield from _with_voices(pages.chapter(chapter, f"chapter-{n}", kit), done)
    faces = listed(dict.fromkeys(font.family for font in paper.faces.fonts))
    colophon = h.footer(".colophon")[
        h.p[credits.made_with(book)],
        h.p[_("Set in {typefaces}, under the SIL Open Font License 1.1.", typefaces=faces)],
        h.p[credits.picture_credits(book)],
    ]
    hint = h.p(".without-scripts")[_("Open this book in a web browser to play its history.")]
    ending = h.fragment[has_lapses and (_lapses(book, plates, listening), hint)]
    yield Piece(f"{ending}</main>{colophon}{h.script(type='module')[Markup(script)]}</body></html>\n", 1)
