"""Drawings that are defined once in a picture, and shown wherever they are wanted.

Markup refers to one as `url(#~name)`. The press puts its picture's key in place of the tilde.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain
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
    ordered = _in_runs(placed)
    corners = [f"{round(at.real)} {round(at.imag)}" for at, _sprite in ordered]
    markers = [_marker(sprite) for _at, sprite in ordered]
    paths, first = [], 0
    # A path shows three kinds: one at its start, one at all its middle corners, and one at its end.
    while first < len(ordered):
        last = min(first + 2, len(ordered) - 1)
        while last + 1 < len(ordered) and markers[last] == markers[first + 1]:
            last += 1
        middle = f' marker-mid="{markers[first + 1]}"' if last > first + 1 else ""
        # A path of one corner needs a step, or it is not drawn.
        ending = f'" marker-end="{markers[last]}"' if last > first else 'h1"'
        data = " ".join(corners[first : last + 1])
        paths.append(f'<path d="M{data}{ending} marker-start="{markers[first]}"{middle}/>')
        first = last + 1
    return f'<g fill="none">{"".join(paths)}</g>' if paths else ""


def _in_runs(placed: Iterable[tuple[complex, Sprite]]) -> list[tuple[complex, Sprite]]:
    """Orders sprites so that like ones are together, and each follows the farther ones that it overlaps."""
    ordered = sorted(placed, key=lambda item: item[0].imag)
    if not ordered:
        return []
    left = min(at.real - sprite.half_width for at, sprite in ordered)
    right = max(at.real + sprite.half_width for at, sprite in ordered)
    front = [0] * (int((right - left) // _COLUMN) + 2)  # the last run that stands in each column
    runs: list[list[tuple[complex, Sprite]]] = []
    runs_of: dict[Sprite, list[int]] = defaultdict(list)
    for item in ordered:
        at, sprite = item
        first = int((at.real - sprite.half_width - left) // _COLUMN)
        last = int((at.real + sprite.half_width - left) // _COLUMN) + 1
        own = runs_of[sprite]
        if (index := bisect_left(own, max(front[first:last]))) == len(own):
            own.append(len(runs))
            runs.append([])
        runs[own[index]].append(item)
        front[first:last] = [own[index]] * (last - first)
    return list(chain.from_iterable(runs))
