"""Lays out the poster: the title, a picture, the highlights, the ending and the players.

It has the shape of A-series paper. The words are set first, and the picture takes the room that is left.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from game.atlas.model.marks import Mark
from game.atlas.model.sites import Caption
from game.atlas.rendering import export, plate
from game.atlas.rendering.drawing import stamps_in
from game.atlas.rendering.lettering import safe
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.papers.paper import Font, Paper
from game.atlas.stamping import stamps
from game.chronicle import credits
from game.chronicle.book import Book
from game.chronicle.highlights import Highlight, ending_of, highlights
from game.chronicle.pieces import Piece, Wishes
from game.chronicle.poster import banners
from game.chronicle.poster.typesetting import Style, fitted, isolated
from game.chronicle.quoting import clipped
from game.language import Language, _, listed, spoken
from game.table import spot

WIDTH, HEIGHT = 1200, 1697
_MIDDLE, _COLUMN = WIDTH / 2, 1040
_TOP, _BOTTOM = 66, HEIGHT - 84
_GAP = 26
_DATES = 236  # the most room for a highlight's date, and who chose it
_TALLEST = _COLUMN * spot.HEIGHT / spot.WIDTH  # of a picture
_LEAST_FOR_A_MAP, _LEAST_FOR_BANNERS, _LEAST_FOR_AN_EMBLEM = 560, 470, 160
_STAR = "M0-19 5.3-6.6 18.1-5.9 8.6 2.8 11.2 15.4 0 9-11.2 15.4-8.6 2.8-18.1-5.9-5.3-6.6z"
_DIAMOND = "M0-9 9 0 0 9-9 0z"
_PLAIN_EMBLEM = "open-book"  # for a book that has no emblem
# Tried in turn until there is room: the scale of the type, and the lines for a highlight and the ending.
_DENSITIES = ((1, 2, 4), (0.92, 2, 3), (0.85, 2, 3), (0.8, 2, 2), (0.8, 1, 2), (0.7, 1, 2), (0.55, 1, 1))
_WITHOUT_A_PICTURE = ((1.2, 3, 6), (1.1, 3, 5), (1, 3, 5), *_DENSITIES)


class _Palette(NamedTuple):
    ground: str
    ink: str
    soft: str
    accent: str


# As in the book's styles. The ground is always light, to spare a printer.
_PARCHMENT = _Palette("#faf2dc", "#2b2118", "#5e4f3e", "#8c2f23")
_ACCENTS = {"stars": "#35418f", "blueprint": "#17508f", "streets": "#b3301f"}


class _Block(NamedTuple):
    height: float
    draw: Callable[[float], str]  # given its top


@dataclass(frozen=True, slots=True)
class _Typesetter:
    book: Book
    paper: Paper
    palette: _Palette
    scale: float
    highlight_lines: int
    ending_lines: int

    def style(self, font: Font, size: float, colour: str) -> Style:
        return Style(font, self.paper.faces.fallback, size * self.scale, colour)

    def title(self) -> _Block:
        faces, palette = self.paper.faces, self.palette
        large = self.style(faces.display, 108, palette.ink)
        title = fitted(self.book.title, large, _COLUMN, 1, 0.66)
        for size, lines in ((76, 2), (58, 3)):
            if title.cut:
                title = fitted(
                    self.book.title, self.style(faces.display, size, palette.ink), _COLUMN, lines, 0.8
                )
        subtitle = fitted(self.book.subtitle, self.style(faces.italic, 37, palette.soft), _COLUMN, 2, 0.9)
        return _Block(
            title.height + subtitle.height,
            lambda top: title.drawn(_MIDDLE, top) + subtitle.drawn(_MIDDLE, top + title.height),
        )

    def timeline(self, shown: list[Highlight]) -> _Block:
        """Dates down the left of a rule, and lines down its right. A favourite has a star."""
        faces, palette = self.paper.faces, self.palette
        dated = self.style(faces.display, 33, palette.accent)
        dates = [fitted(each.entry.date, dated, _DATES, 1, 0.7) for each in shown]
        small = self.style(faces.italic, 30, palette.soft)
        fans = [
            fitted(_chosen_by(each), small, _DATES, 2 if len(each.chosen_by) < 2 else 4, 0.9)
            for each in shown
        ]
        left = max(each.width for each in (*dates, *fans)) + 34
        room, words = _COLUMN - left - 34, self.style(faces.reading, 42, palette.ink)
        lines = [fitted(each.line, words, room, self.highlight_lines, 0.9) for each in shown]
        words = min((line.style for line in lines), key=lambda style: style.size)  # one size for them all
        lines = [fitted(each.line, words, room, self.highlight_lines) for each in shown]
        between, first = 16 * self.scale**2, words.size * 0.6
        heights = [
            max(line.height, words.size * 1.1 + names.height) + between
            for line, names in zip(lines, fans, strict=True)
        ]
        rule = _MIDDLE - (left + 34 + max(each.width for each in lines)) / 2 + left

        def draw(top: float) -> str:
            drawn = (
                f'<path d="M{rule:.1f} {top + first:.1f}v{sum(heights[:-1]):.1f}" stroke="{palette.accent}" '
                'stroke-width="2" stroke-opacity=".4"/>'
            )
            for each, date, line, names, height in zip(shown, dates, lines, fans, heights, strict=True):
                drawn += (
                    f'<path transform="translate({rule:.1f} {top + first:.1f})" fill="{palette.accent}" '
                    f'd="{_STAR if each.chosen_by else _DIAMOND}"/>'
                    + date.drawn(rule - 34, top + (words.size - date.style.size) * 0.88, "end")
                    + line.drawn(rule + 34, top, "start")
                    + names.drawn(rule - 34, top + words.size * 1.1, "end")
                )
                top += height
            return drawn

        return _Block(sum(heights) - between, draw)

    def ending(self) -> _Block | None:
        if (ending := ending_of(self.book)) is None:
            return None
        faces, palette = self.paper.faces, self.palette
        title = fitted(ending.title, self.style(faces.display, 50, palette.accent), _COLUMN - 160, 1, 0.66)
        words = fitted(ending.words, self.style(faces.italic, 38, palette.ink), _COLUMN, self.ending_lines)
        reach = _COLUMN / 2 - title.width / 2 - 28

        def draw(top: float) -> str:
            y = top + title.height * 0.54
            rules = "".join(
                f"M{_MIDDLE + side * _COLUMN / 2:g} {y:.1f}h{-side * reach:.1f}" for side in (-1, 1)
            )
            return (
                f'<path d="{rules}" stroke="{palette.accent}" stroke-width="2" stroke-opacity=".5"/>'
                + title.drawn(_MIDDLE, top)
                + words.drawn(_MIDDLE, top + title.height + 6)
            )

        return _Block(title.height + 6 + words.height, draw)

    def players(self) -> _Block | None:
        if not self.book.players:
            return None
        said = _("As told by {players}", players=_names(self.book.players))
        style = self.style(self.paper.faces.strong, 36, self.palette.ink)
        players = fitted(said, style, _COLUMN, 3, 0.85)
        return _Block(players.height, lambda top: players.drawn(_MIDDLE, top))


def _names(players: tuple[str, ...]) -> str:
    """Long names are cut, so that nobody is left off."""
    return listed([isolated(clipped(name, max(12, 150 // len(players)))) for name in players])


def _chosen_by(shown: Highlight) -> str:
    return _("Chosen by {players}", players=_names(shown.chosen_by)) if shown.chosen_by else ""


@lru_cache(maxsize=1)
def _map(marks: tuple[Mark, ...], paper: Paper, language: Language) -> tuple[str, str]:
    """The map, and the key to its numbered places. Kept, since each favourite draws the poster again."""
    picture = plate.still(marks)
    numbered = sorted((m.number, m.name) for m, _tag in picture if isinstance(m, Caption) and m.number)
    key = " · ".join(f"{number}\u00a0{isolated(name)}" for number, name in numbered)
    return "".join(markup for markup, _done in export.drawn(picture, paper, framed=True)), key


def _picture(book: Book, paper: Paper, palette: _Palette, height: float) -> _Block:
    drawn, numbered = ("", "") if book.contest else _map(book.marks, paper, spoken())
    key = fitted(
        numbered, Style(paper.faces.reading, paper.faces.fallback, 19, palette.soft), _COLUMN, 2, 0.8
    )
    height = round(height - key.height)
    if book.contest:
        width, inside = _COLUMN, banners.hall(book.contest, paper, _COLUMN, height)
    else:
        scale = height / spot.HEIGHT
        width = round(spot.WIDTH * scale)
        inside = f'<g transform="scale({scale:.4f})">{drawn}</g>'
    edge = f'<rect width="{width}" height="{height}" fill="none" stroke="{palette.ink}" stroke-width="2"/>'
    return _Block(
        height + key.height,
        lambda top: (
            f'<g transform="translate({_MIDDLE - width / 2:g} {top:.1f})">{inside}{edge}</g>'
            + key.drawn(_MIDDLE, top + height + 6)
        ),
    )


def _emblem(book: Book, palette: _Palette) -> _Block:
    """Heads a poster that has no picture."""
    sign = stamps.silhouette(book.emblem or _PLAIN_EMBLEM, 130, palette.accent)
    return _Block(130, lambda top: f'<g transform="translate({_MIDDLE:g} {top + 65:.1f})">{sign}</g>')


def _blocks(book: Book, paper: Paper, palette: _Palette) -> list[_Block]:
    pictured = bool(book.contest or book.marks)
    shown = highlights(book, 4 if pictured else 6)
    least = _LEAST_FOR_BANNERS if book.contest else _LEAST_FOR_A_MAP if pictured else _LEAST_FOR_AN_EMBLEM
    for density in _DENSITIES if pictured else _WITHOUT_A_PICTURE:
        setter = _Typesetter(book, paper, palette, *density)
        below = (setter.timeline(shown) if shown else None, setter.ending(), setter.players())
        words = [setter.title(), *filter(None, below)]
        room = _BOTTOM - _TOP - sum(block.height + _GAP for block in words)
        if room >= least:
            break
    if not pictured:
        return [_emblem(book, palette), *words]
    return [words[0], _picture(book, paper, palette, max(200, min(room, _TALLEST))), *words[1:]]


def _credit(book: Book) -> str:
    if book.contest:
        used = [banners.CROWN, *(banner.crest for banner in book.contest.banners)]
    else:
        used = [stamp for mark in book.marks for stamp in stamps_in(mark)]
        used += [] if book.marks else [book.emblem or _PLAIN_EMBLEM]
    cards = (f"{clipped(each, 200).rstrip('.')}." for each in book.credits)  # the poster may quote them
    played = str(credits.SAMPLE) if book.sample else _("Played with Regnal.")
    return " ".join((played, *cards, stamps.credit_line(used))).strip()


def _content(book: Book, paper: Paper) -> str:
    accent = _ACCENTS.get(paper.id)
    palette = _Palette("#f7f9fc", "#1b2433", "#4a5668", accent) if accent else _PARCHMENT
    blocks = _blocks(book, paper, palette)
    spare = _BOTTOM - _TOP - sum(block.height for block in blocks)
    gap = min(spare / max(1, len(blocks) - 1), 70)
    top = _TOP + (spare - gap * (len(blocks) - 1)) / 2
    drawn = f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{palette.ground}"/>' + "".join(
        f'<path d="M{at} {at}H{WIDTH - at}V{HEIGHT - at}H{at}z" fill="none" stroke="{palette.accent}" '
        f'stroke-width="{line}"/>'
        for at, line in ((28, 4), (37, 1.2))
    )
    for block in blocks:
        drawn += block.draw(top)
        top += block.height + gap
    credit = fitted(
        _credit(book),
        Style(paper.faces.reading, paper.faces.fallback, 14, palette.soft),
        _COLUMN,
        2,
        0.7,
    )
    return drawn + credit.drawn(_MIDDLE, HEIGHT - 44 - credit.height)


def _label(book: Book) -> str:
    return safe(_("The poster of {title}", title=book.title))


def in_page(book: Book) -> Markup:
    """Set in the page's own fonts."""
    content = _content(book, paper_of(book.setting.paper))
    return Markup(
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{_label(book)}">{content}</svg>'
    )


def as_poster(book: Book, wishes: Wishes) -> Iterator[Piece]:
    """A file, with its fonts inside."""
    paper = paper_of(book.setting.paper)
    yield Piece(export.opening(WIDTH, HEIGHT, book.title, _credit(book), paper), 0.1)
    yield Piece(f'<g style="font-variant-numeric:lining-nums">{_content(book, paper)}</g></svg>\n', 1)
