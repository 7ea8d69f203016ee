"""The map's colours, and SVG paths painted with them.

Everything is an attribute, never a style, so one drawing serves the page, the book and a file on its own.
These are the parchment's colours. Another paper prints each of them in an ink of its own.
"""

from collections.abc import Iterable
from functools import lru_cache
from operator import sub

from game.atlas.model.curves import Points

PAPER = "#f3e7c9"
LIGHT = "#faf2dc"
INK = "#3a2a1c"
SEA = "#c3d5c9"
DEEP = "#44788a"

INKS = {
    "black": "#2f2218",
    "brown": "#85552c",
    "red": "#a3322a",
    "blue": "#2c6285",
    "green": "#47692f",
    "gold": "#b5851f",
}
WASHES = {
    "water": SEA,
    "forest": "#6f9440",
    "sand": "#d9a441",
    "red": "#c4503f",
    "gold": "#e0b81f",
    "violet": "#8460a8",
    "teal": "#2f948a",
    "grey": "#5d5a5c",
}
# The flat colours that an engraver's print would be tinted with.
TINTS = {
    "stone": LIGHT,
    "roof": "#c1664a",
    "slate": "#7f9aa3",
    "leaf": "#b1ba7a",
    "pine": "#8da579",
    "gold": "#dfb659",
    "earth": "#cfa877",
    "water": "#93bcc2",
    "violet": "#b49cc0",
    "dark": INK,
}
# Plans of ships and cities.
DECK, FLOOR = "#eadbb6", "#f8efd6"
STREET, AVENUE, KERB = "#fbf5e3", "#ecd08a", "#8a7658"
LOT, LAWN, BUSH = "#e8d9b4", "#ccd09a", "#a5b375"
ROOFS = ("#d7a98a", "#dcc49a", "#b9b7a6")
SIGNAL = "#2f7f86"
GLOWS = {"violet": "#8a62ae", "rose": "#c25a6e", "teal": "#37968e", "gold": "#dca93c"}


def outlined(fill: str, width: float = 1.1) -> str:
    return f'fill="{fill}" stroke="{INK}" stroke-width="{width:g}"'


def stroked(colour: str, width: float, opacity: float = 1, dashes: str = "") -> str:
    paint = f'fill="none" stroke="{colour}" stroke-width="{width:g}"'
    paint += f' stroke-opacity="{opacity:g}"' if opacity < 1 else ""
    return f'{paint} stroke-dasharray="{dashes}"' if dashes else paint


def flat(colour: str, opacity: float = 1) -> str:
    return f'fill="{colour}" fill-opacity="{opacity:g}"' if opacity < 1 else f'fill="{colour}"'


def path(data: str, paint: str) -> str:
    return f'<path d="{data}" {paint}/>' if data else ""


@lru_cache(maxsize=1024)  # Most steps are short, so the same few come again and again.
def _in_units(tenths: int) -> str:
    return f"{tenths / 10:g}"


def traced(lines: Iterable[Points], closed: bool = False) -> str:
    """Path data that is relative throughout: it starts at 0,0, or wherever a move before it leads."""
    data, at = [], [0, 0]
    for line in lines:
        tenths = [round(side * 10) for point in line for side in (point.real, point.imag)]
        steps = " ".join(map(_in_units, map(sub, tenths, at + tenths)))
        # A lone point needs a step of nothing to be drawn as a dot.
        data.append(f"m{steps}{' 0 0' if len(tenths) == 2 else ''}{'z' if closed else ''}")
        at = tenths[:2] if closed else tenths[-2:]
    return "".join(data).replace(" -", "-")


def disc(radius: float, centre: complex = 0) -> str:
    """Relative path data for a circle."""
    arc = f"a{radius:g} {radius:g} 0 0 0"
    return f"m{centre.real - radius:.1f} {centre.imag:.1f}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def oblong(left: float, top: float, width: float, height: float) -> str:
    return f"M{left:.1f} {top:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z"
