"""A game's history, as frames for assets/scripts/book/playback.js to show when the game ends."""

import htpy as h

from game.atlas.rendering import plate
from game.atlas.rendering.papers import paper_of
from game.atlas.stamping.stamps import glyph
from game.chronicle import pages
from game.chronicle.book import Book
from game.chronicle.ending import Contest
from game.chronicle.highlights import ending_of, highlights
from game.chronicle.poster.banners import CROWN
from game.chronicle.quoting import first_sentences
from game.language import _

MOST_HIGHLIGHTS = 12
_ENDING = 260  # characters


def _rise(contest: Contest) -> h.Element:
    """Each crest stands on a column that grows with its score."""
    most = max((score for _step, scores in contest.scores for score in scores), default=0)
    return h.ol(".rise", data_most=max(1, most))[
        (
            h.li(data_seat=banner.seat % 6)[
                h.div(".climb")[
                    banner.seat == contest.winner and h.span(".victor")[glyph(CROWN)],
                    pages.crest(banner.seat, banner.crest),
                    h.span(".column", data_score=True)["0"],
                ],
                h.bdi[banner.name],
            ]
            for banner in contest.banners
        )
    ]


def _picture(book: Book) -> h.Node:
    paper = paper_of(book.setting.paper)
    if book.contest:
        return _rise(book.contest)
    if book.lapses:
        spans = book.lapses[0].spans
        return plate.Plates(paper).svg(plate.year_by_year(spans), "playback", _("The map as it grew"))
    return None


def playback(book: Book) -> h.Element:
    steps = sorted(entry.step for entry in book.entries())

    def frame(heading: str, line: str, year: int | None, until: int | None) -> h.Element:
        """Shows the map of `year`, and the scores before step `until`. None is the end."""
        scores = " ".join(map(str, book.contest.before(until))) if book.contest else None
        return h.p(
            data_frame=True, data_year=None if year is None else str(year), data_scores=scores, hidden=True
        )[h.strong(dir="auto")[heading], " ", h.span(dir="auto")[line]]

    frames, year = [], 0
    for shown in highlights(book, MOST_HIGHLIGHTS):
        entry, year = shown.entry, year if shown.entry.year is None else shown.entry.year
        frames.append(frame(entry.date, shown.line, year, next((n for n in steps if n > entry.step), None)))
    ending = ending_of(book)
    last = (ending.title, first_sentences(ending.words, _ENDING)) if ending else (book.title, "")
    picture = _picture(book)
    return h.div(".playback.book", data_playback=True)[
        h.div(".playback-picture")[picture] if picture else None,
        h.div(".frames", role="status")[frame("", book.subtitle, 0, 0), frames, frame(*last, None, None)],
    ]
