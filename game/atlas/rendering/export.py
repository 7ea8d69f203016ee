"""The map as a file to print and frame: a title, a legend, credits, and its fonts and stamps inside."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from math import ceil

from game.atlas.model.marks import Mark, Stamp, Terrain
from game.atlas.rendering.drawing import stamps_in
from game.atlas.rendering.lettering import DISPLAY, ITALIC, READING, safe, text
from game.atlas.rendering.paints import INK, LIGHT, path, stroked
from game.atlas.rendering.plate import VIEW_BOX, engraved
from game.atlas.rendering.samples import BRUSHES, sample
from game.atlas.stamping import stamps
from game.table.spot import HEIGHT, WIDTH

KEY = "print"
_MARGIN = 70
_HEAD = 200
_COLUMNS = 8
_ROW = 56
_MOST_KEYS = 24
_FONTS = (
    ("fraunces-600", "Fraunces", 600, "normal"),
    ("alegreya-400", "Alegreya", 400, "normal"),
    ("alegreya-400-italic", "Alegreya", 400, "italic"),
    ("alegreya-700", "Alegreya", 700, "normal"),
)


def font_faces() -> str:
    """CSS that carries the map's fonts."""
    return "".join(
        f'@font-face{{font-family:{family};font-weight:{weight};font-style:{style};src:url("data:font/woff2;base64,'
        f'{b64encode(files("game.atlas").joinpath("fonts", f"{name}.woff2").read_bytes()).decode()}")}}'
        for name, family, weight, style in _FONTS
    )


def _legend(marks: Sequence[Mark]) -> list[tuple[str, str]]:
    brushes = {mark.brush for mark in marks if isinstance(mark, Terrain)} - {"coast"}
    used = Counter(stamps.known(m.stamp) for m in marks if isinstance(m, Stamp) and m.stamp != "compass")
    keys = [
        (brush.capitalize(), f'<g transform="scale(.62)">{sample(brush)}</g>')
        for brush in BRUSHES
        if brush in brushes
    ]
    keys += [
        (stamps.name_of(s), f'<use href="#{KEY}-{s}" transform="scale(.48)"/>') for s, _ in used.most_common()
    ]
    return keys[:_MOST_KEYS]


def _fitted(words: str, y: float, size: float, face: str) -> str:
    size = min(size, WIDTH * 1.5 / max(1, len(words)))
    return text(words, WIDTH / 2, y, size, f'{face} text-anchor="middle"')


def standalone(marks: Sequence[Mark], title: str, subtitle: str = "") -> str:
    """A whole SVG file. Its root has `width` and `height` in the units of its viewBox."""
    keys, cell = _legend(marks), WIDTH / _COLUMNS
    below = ""
    for index, (name, drawing) in enumerate(keys):
        row, column = divmod(index, _COLUMNS)
        indent = (_COLUMNS - min(_COLUMNS, len(keys) - row * _COLUMNS)) / 2
        place = f"translate({(column + indent) * cell + 36:g} {HEIGHT + 54 + row * _ROW})"
        below += f'<g transform="{place}">{drawing}{text(name, 40, 7, 19, READING)}</g>'
    foot = HEIGHT + 62 + ceil(len(keys) / _COLUMNS) * _ROW
    credit = stamps.credit_line(stamp for mark in marks for stamp in stamps_in(mark))
    below += _fitted(f"Drawn with Regnal. {credit}".strip(), foot, 15, ITALIC)

    drawn = engraved(((mark, "") for mark in marks), KEY)
    width, height = WIDTH + 2 * _MARGIN, _HEAD + foot + 52
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img"><title>{safe(title)}</title><style>{font_faces()}</style>'
        f'<rect width="{width}" height="{height}" fill="{LIGHT}"/>'
        + path(f"M24 24H{width - 24}V{height - 24}H24z", stroked(INK, 1.2, 0.6))
        + f'<g transform="translate({_MARGIN} {_HEAD})" fill="{INK}">'
        + _fitted(title, -84 if subtitle else -62, 78, DISPLAY)
        + _fitted(subtitle, -34, 28, ITALIC)
        + f'<svg width="{WIDTH}" height="{HEIGHT}" {VIEW_BOX}>{drawn}</svg>'
        + f'<g stroke-linecap="round" stroke-linejoin="round">{below}</g></g></svg>'
    )
