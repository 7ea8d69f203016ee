"""The map as a file, with its fonts and stamps inside: to frame, or bare, for other tools."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from math import ceil

from game.atlas.model.marks import Label
from game.atlas.model.sites import Caption
from game.atlas.rendering.drawing import stamps_in
from game.atlas.rendering.lettering import DISPLAY, FACES, ITALIC, numbered, safe, text, width_of
from game.atlas.rendering.paints import INK, LIGHT, PAPER, path, stroked
from game.atlas.rendering.papers.paper import FULL_SIZE, Font, Paper
from game.atlas.rendering.plate import Picture
from game.atlas.rendering.press import Press
from game.atlas.stamping import stamps
from game.language import _
from game.table.setting import TurnLength
from game.table.spot import HEIGHT, WIDTH

_MARGIN = 70
_HEAD = 200
_COLUMNS = 4
_ROW = 30

# Markup, and the share of the file that is done.
Parts = Iterator[tuple[str, float]]


def font_faces(fonts: Iterable[Font]) -> str:
    """CSS that embeds these fonts."""
    return "".join(
        f'@font-face{{font-family:"{font.family}";font-weight:{font.weight};font-style:{font.style};'
        f'src:url("data:font/woff2;base64,'
        f'{b64encode(files("game.atlas").joinpath("fonts", font.file).read_bytes()).decode()}")}}'
        for font in dict.fromkeys(fonts)
    )


def named_places(picture: Picture) -> list[Label]:
    """The picture's labels and captions, the oldest first."""
    return sorted((mark for mark, _ in picture if isinstance(mark, Label)), key=lambda label: label.year)


def _key(places: Sequence[Label], turn: TurnLength) -> str:
    cell, rows, drawn = WIDTH / _COLUMNS, ceil(len(places) / _COLUMNS), ""
    indent = (WIDTH - ceil(len(places) / (rows or 1)) * cell) / 2
    for index, place in enumerate(places):
        column, row = divmod(index, rows)
        date = turn.date(place.year) if place.year else _("at first")
        name = place.name if len(place.name) <= 60 else f"{place.name[:59]}…"
        size = min(21, (cell - 140) / width_of(name, "place", 1) * 1.15)
        sign = numbered(place.number, 12) if isinstance(place, Caption) and place.number else ""
        drawn += (
            f'<g transform="translate({indent + column * cell + 20:g} {HEIGHT + 50 + row * _ROW})">{sign}'
            + text(name, 20, 7, max(9, size), FACES["place"])
            + text(date, cell - 40, 7, 18, f'{ITALIC} text-anchor="end"')
            + path(f"M20 15H{cell - 40:g}", stroked(INK, 0.6, 0.3))
            + "</g>"
        )
    return drawn


def _fitted(words: str, y: float, size: float, face: str) -> str:
    size = min(size, WIDTH * 1.5 / max(1, len(words)))
    return text(words, WIDTH / 2, y, size, f'{face} text-anchor="middle"')


def _credit(picture: Picture) -> str:
    icons = stamps.credit_line(stamp for mark, _tag in picture for stamp in stamps_in(mark))
    return " ".join((_("Drawn with Regnal."), icons)).strip()


def opening(width: int, height: int, title: str, credit: str, paper: Paper) -> str:
    """Begins an SVG file that has the paper's fonts inside."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">'
        f"<title>{safe(title)}</title><desc>{safe(credit)}</desc><style>{font_faces(paper.faces.fonts)}</style>"
    )


def drawn(picture: Picture, paper: Paper, framed: bool) -> Parts:
    """Writes the map as a group, with one pixel to a unit."""
    press, layers = Press(paper, "print"), dict[str, list[str]]()
    for done, (mark, tag) in enumerate(picture):
        for layer, markup in press.pieces(mark, tag):
            layers.setdefault(layer, []).append(markup)
        yield "", done / len(picture)
    markup = press.assembled(
        {name: "".join(parts) for name, parts in layers.items()}, press.definitions(), framed=framed
    )
    # Inkscape 1.2 knows only the older name for a link, and does not clip a nested svg.
    markup = markup.replace(' href="#', ' xlink:href="#')
    yield f'<clipPath id="paper"><rect {FULL_SIZE}/></clipPath><g clip-path="url(#paper)">{markup}</g>', 1


def bare(picture: Picture, paper: Paper, title: str, framed: bool = False) -> Parts:
    """Writes the map alone, with one pixel to a unit."""
    yield opening(WIDTH, HEIGHT, title, _credit(picture), paper), 0
    yield from drawn(picture, paper, framed)
    yield "</svg>\n", 1


def poster(picture: Picture, paper: Paper, turn: TurnLength, title: str, subtitle: str = "") -> Parts:
    """Writes the map with a title, a key and credits. Its `width` and `height` are in viewBox units."""
    places = named_places(picture)
    foot = HEIGHT + 76 + ceil(len(places) / _COLUMNS) * _ROW
    width, height = WIDTH + 2 * _MARGIN, _HEAD + foot + 52
    mount = PAPER if paper.is_dark else LIGHT
    around = (
        f'<rect width="{width}" height="{height}" fill="{mount}"/>'
        + path(f"M24 24H{width - 24}V{height - 24}H24z", stroked(INK, 1.2, 0.6))
        + f'<g transform="translate({_MARGIN} {_HEAD})" fill="{INK}">'
        + _fitted(title, -84 if subtitle else -62, 78, DISPLAY)
        + _fitted(subtitle, -34, 28, ITALIC)
        + _key(places, turn)
        + _fitted(_credit(picture), foot, 15, ITALIC)
        + "</g>"
    )
    yield opening(width, height, title, _credit(picture), paper) + paper.printed(around), 0
    yield f'<g transform="translate({_MARGIN} {_HEAD})">', 0
    yield from drawn(picture, paper, framed=True)
    yield "</g></svg>\n", 1
