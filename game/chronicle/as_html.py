"""A book as one HTML file that needs no network, and prints."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

import htpy as h
from markupsafe import Markup

from game.atlas.rendering import export, plate
from game.atlas.stamping import stamps
from game.chronicle import credits, pages
from game.chronicle.book import Book
from game.chronicle.sentences import names

TYPEFACES = "Set in Fraunces and Alegreya, both under the SIL Open Font License 1.1."


def _source(name: str) -> str:
    # Browsers hash a script with its line ends made plain.
    return files("game.chronicle").joinpath(name).read_text("utf-8").replace("\r\n", "\n")


def _head(book: Book, script: str) -> h.Element:
    allowed = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; script-src 'sha256-{allowed}'; style-src 'unsafe-inline'; font-src data:"
    return h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(http_equiv="Content-Security-Policy", content=policy),
        h.title[book.title],
        h.style[Markup(export.font_faces() + _source("volume.css") + _source("pages.css"))],
    ]


def _title_page(book: Book) -> h.Element:
    return h.header(".title-page")[
        book.emblem and h.span(".emblem")[stamps.glyph(book.emblem)],
        h.p(".kicker")["The chronicle of"],
        h.h1(dir="auto")[book.title],
        h.p(".epigraph", dir="auto")[book.subtitle],
        bool(book.marks) and h.div(".mount")[plate.picture(book.marks, "frontispiece")],
        bool(book.players) and h.p(".tellers")["As told by ", pages.line(names(book.players))],
        book.sample and h.p(".small-print")[credits.SAMPLE],
    ]


def _contents(book: Book) -> h.Element:
    def item(key: str, title: str, kicker: str, screen_only: bool = False) -> h.Element:
        return h.li(class_={"on-screen": screen_only})[
            h.a(href=f"#{key}")[h.span(dir="auto")[title], h.small(dir="auto")[kicker]]
        ]

    kickers = ["", *(chapter.kicker for chapter in book.contents)]
    return h.nav(".contents", aria_labelledby="contents")[
        h.h2("#contents")["Contents"],
        h.ol[
            (
                item(f"chapter-{n}", chapter.title, "" if chapter.kicker == kickers[n] else chapter.kicker)
                for n, chapter in enumerate(book.contents)
            ),
            bool(book.lapses) and item("time-lapse", "The Map, Year by Year", "A time-lapse", True),
        ],
    ]


def _lapses(book: Book) -> h.Element:
    return h.section("#time-lapse.chapter.on-screen")[
        h.header[h.p(".kicker")["A time-lapse"], h.h2["The Map, Year by Year"]],
        (pages.time_lapse(lapse, f"lapse-{n}") for n, lapse in enumerate(book.lapses)),
    ]


def as_html(book: Book) -> str:
    script = _source("lapse.js")
    body = h.body(".book")[
        _title_page(book),
        bool(book.contents) and _contents(book),
        h.main[
            (pages.chapter(chapter, f"chapter-{n}") for n, chapter in enumerate(book.contents)),
            bool(book.lapses) and _lapses(book),
        ],
        h.footer(".colophon")[
            h.p[credits.made_with(book)], h.p[TYPEFACES], h.p[credits.picture_credits(book)]
        ],
        h.script(type="module")[Markup(script)],
    ]
    return f"{h.html(lang='en')[_head(book, script), body]}\n"
