"""Players' words on the map."""

import re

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
_SPACING = {"region": 0.2, "water": 0.12}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_JOINED_SCRIPT = re.compile("[\u0590-\u1cff\ufb1d-\ufeff]")


def safe(words: str) -> str:
    """Escaped, and without the control characters that would make an SVG file unreadable."""
    return str(escape(_NOT_XML.sub("\ufffd", words)))


def text(words: str, x: float, y: float, size: float, attributes: str) -> str:
    place = f'x="{x:g}" y="{y:g}" font-size="{size:.1f}"'
    return f'<text {place} unicode-bidi="plaintext" {attributes}>{safe(words)}</text>'


def centre_inside(x: int, words: str, lettering: str, size: float) -> int:
    """The nearest place to `x` where the words, at a guess of their width, clear the frame."""
    letters = sum(0.7 if letter.isupper() else 0.5 for letter in words) + len(words) * _SPACING.get(
        lettering, 0
    )
    half = min(WIDTH / 2, letters * size / 2 + 34)
    return round(min(WIDTH - half, max(half, x)))


def lettered(words: str, lettering: str, size: float, y: float = 0) -> str:
    """Centred on 0,`y`, in a clearing of bare paper."""
    spacing = 0 if _JOINED_SCRIPT.search(words) else _SPACING.get(lettering, 0)
    strength = 0.35 if lettering == "water" else 0.88
    clearing = (
        f'stroke="{PAPER}" stroke-opacity="{strength}" stroke-width="{size * 0.26:.1f}" paint-order="stroke"'
    )
    look = f'{FACES[lettering]} {clearing} text-anchor="middle" letter-spacing="{size * spacing:.1f}"'
    return text(words, 0, round(y + size * 0.3, 1), size, look)
