"""Drawings that are defined once in a picture, and shown wherever they are wanted.

Markup refers to one as `url(#~name)`. The press puts its picture's key in place of the tilde.
"""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from zlib import crc32

from game.atlas.rendering.paints import path

ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
SHARED: dict[str, str] = {}  # markup by name
_COLUMN = 6


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    half_width: float
    parts: tuple[tuple[str, str], ...]  # paint and path data, from the back to the front

    def drawn(self) -> str:
        return "".join(path(data, paint) for paint, data in self.parts)


def shared(tag: str, attributes: str, inside: str) -> str:
    name = f"{crc32((attributes + inside).encode()):x}"
    SHARED[name] = f'<{tag} id="~{name}" {attributes}>{inside}</{tag}>'
    return f"url(#~{name})"


@cache
def glow(colour: str, strength: float) -> str:
    """A fill that fades to nothing at its edge."""
    stops = ((0, 1), (0.3, 0.68), (0.62, 0.22), (1, 0))
    fade = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength * share:.3f}"/>'
        for offset, share in stops
    )
    return f'fill="{shared("radialGradient", "", fade)}"'


@cache
def _marker(sprite: Sprite) -> str:
    return shared("marker", f'markerUnits="userSpaceOnUse" overflow="visible" {ROUND}', sprite.drawn())


def stacked(placed: Iterable[tuple[complex, Sprite]]) -> str:
    """Draws a few sprites directly, for use inside a drawing that is itself defined once."""
    ordered = sorted(placed, key=lambda item: item[0].imag)
    return "".join(
        f'<g transform="translate({at.real:g} {at.imag:g})">{it.drawn()}</g>' for at, it in ordered
    )


def planted(placed: Iterable[tuple[complex, Sprite]]) -> str:
    """Draws near things over far ones.

    Each is a marker at a corner of an unseen path. A `use` would cost the browser five elements a tree.
    """
    ordered = sorted(placed, key=lambda item: item[0].imag)
    if not ordered:
        return ""
    left = min(at.real - sprite.half_width for at, sprite in ordered)
    right = max(at.real + sprite.half_width for at, sprite in ordered)
    front = [0] * (int((right - left) // _COLUMN) + 2)  # the last run that stands in each column
    runs: list[tuple[Sprite, list[complex]]] = []
    runs_of: dict[Sprite, list[int]] = {}
    for at, sprite in ordered:
        first = int((at.real - sprite.half_width - left) // _COLUMN)
        last = int((at.real + sprite.half_width - left) // _COLUMN) + 1
        own = runs_of.setdefault(sprite, [])
        if (index := bisect_left(own, max(front[first:last]))) == len(own):
            own.append(len(runs))
            runs.append((sprite, []))
        runs[own[index]][1].append(at)
        front[first:last] = [own[index]] * (last - first)
    return f'<g fill="none">{"".join(_run(sprite, places) for sprite, places in runs)}</g>'


def _run(sprite: Sprite, places: list[complex]) -> str:
    # A path's two ends take no middle marker, so it starts and ends a step aside.
    corners = " ".join([f"{round(at.real)} {round(at.imag)}" for at in places])
    start = f"{round(places[0].real) - 1} {round(places[0].imag)}"
    return f'<path d="M{start} {corners}h1" marker-mid="{_marker(sprite)}"/>'
