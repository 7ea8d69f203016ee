"""Players' words on the map."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise
from math import atan, degrees
from textwrap import wrap
from unicodedata import east_asian_width

from markupsafe import escape

from game.atlas.rendering.paints import INK, PAPER
from game.table.spot import WIDTH

DISPLAY = 'font-family="Fraunces,Georgia,serif" font-weight="600"'
ITALIC = 'font-family="Alegreya,Georgia,serif" font-style="italic"'
READING = 'font-family="Alegreya,Georgia,serif"'
FACES = {
    "place": f'{READING} font-weight="700" fill="{INK}"',
    "region": f'{DISPLAY} fill="#7a2f22"',
    "water": f'{ITALIC} fill="#24566b"',
}
LEADING = 1.04
MOST_LINES = 3
_SPACING = {"region": 0.2, "water": 0.12}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_JOINED_SCRIPT = re.compile("[\u0590-\u1cff\ufb1d-\ufeff]")
_ONE_GLYPH_EACH = re.compile("[ -\u02ff\u0370-\u0482\u2010-\u2027]+")


def safe(words: str) -> str:
    """Escapes words, and replaces the control characters that would make an SVG file unreadable."""
    return str(escape(_NOT_XML.sub("\ufffd", words)))


def text(words: str, x: float, y: float, size: float, attributes: str) -> str:
    place = f'x="{x:g}" y="{y:g}" font-size="{size:.1f}"'
    return f'<text {place} unicode-bidi="plaintext" {attributes}>{safe(words)}</text>'


def _advance(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 1
    return 0.3 if letter in " iljtfr.,'’" else 0.8 if letter in "mwMW" else 0.68 if letter.isupper() else 0.53


def width_of(words: str, lettering: str, size: float) -> float:
    """Estimates how wide the words are, in the widest of our typefaces."""
    return (sum(map(_advance, words)) + len(words) * _SPACING.get(lettering, 0)) * size + 6


@lru_cache(maxsize=2048)
def lines_of(name: str) -> tuple[str, ...]:
    """A long name in lines of about equal length."""
    for lines, longest in ((1, 15), (2, 20), (MOST_LINES, 26)):
        for width in range(len(name) // lines or 1, longest + 1):
            if len(wrapped := wrap(name, width, break_long_words=width == longest > 20)) <= lines:
                return tuple(wrapped) or (name,)
    return tuple(wrap(name, 26))


def centre_inside(x: int, words: str, lettering: str, size: float) -> int:
    """The nearest place to `x` where the words clear the frame."""
    half = min(WIDTH / 2, width_of(words, lettering, size) / 2 + 34)
    return round(min(WIDTH - half, max(half, x)))


def _arched(words: str, lettering: str, size: float, bend: float) -> str:
    """Attributes that lower and turn each letter onto an arc, whose middle is `bend` below its ends."""
    advances = [(_advance(letter) + _SPACING.get(lettering, 0)) * size for letter in words]
    half = sum(advances) / 2
    starts = [x - half for x in accumulate(advances[:-1], initial=0.0)]
    depths = [round(bend * (0.5 - (x / half) ** 2), 1) for x in starts]
    drops = (after - before for before, after in pairwise((0, *depths)))
    turns = (
        degrees(atan(-bend * (2 * x + wide) / half**2)) for x, wide in zip(starts, advances, strict=True)
    )
    return f'dy="{" ".join(f"{d:.1f}" for d in drops)}" rotate="{" ".join(f"{t:.0f}" for t in turns)}"'


def lettered(
    words: str, lettering: str, size: float, wrapped: bool = False, bend: float = 0, halo: float = 0.26
) -> str:
    """Draws words centred on 0,0, with a halo of bare paper that is `halo` of their size wide."""
    spacing = 0 if _JOINED_SCRIPT.search(words) else _SPACING.get(lettering, 0)
    strength = 0.35 if lettering == "water" else 0.88
    clearing = (
        f'stroke="{PAPER}" stroke-opacity="{strength}" stroke-width="{size * halo:.1f}" paint-order="stroke"'
    )
    look = f'{FACES[lettering]} {clearing} text-anchor="middle" letter-spacing="{size * spacing:.1f}"'
    lines = lines_of(words) if wrapped else (words,)
    if len(lines) == 1:
        if bend and _ONE_GLYPH_EACH.fullmatch(words):
            look += f" {_arched(words, lettering, size, bend)}"
        return text(words, 0, round(size * 0.3, 1), size, look)
    top = size * (0.3 - LEADING * (len(lines) - 1) / 2)
    rows = " ".join(
        f'<tspan x="0" y="{top + n * size * LEADING:.1f}">{safe(line)}</tspan>'
        for n, line in enumerate(lines)
    )
    return f'<text font-size="{size:.1f}" unicode-bidi="plaintext" {look}>{rows}</text>'


def numbered(number: int, radius: float) -> str:
    """A disc centred on 0,0."""
    look = f'{READING} font-weight="700" fill="{PAPER}" text-anchor="middle" style="font-variant:lining-nums"'
    disc = f'<circle r="{radius:g}" fill="{INK}" stroke="{PAPER}" stroke-width="2"/>'
    return disc + text(str(number), 0, radius * 0.42, radius * (1.3 if number < 100 else 0.95), look)
