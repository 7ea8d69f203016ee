"""A small picture of a map for the home screen: its large shapes only."""

from collections.abc import Sequence
from functools import lru_cache

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import length, spaced
from game.atlas.model.marks import Ink, Label, Mark, Stamp, Terrain, Wash
from game.atlas.model.photos import Underlay
from game.atlas.rendering.brushes import BRUSHES, RADII
from game.atlas.rendering.drawing import WASH_WIDTHS
from game.atlas.rendering.paints import INK, INKS, PAPER, SEA, TINTS, WASHES
from game.atlas.rendering.papers.paper import Paper
from game.atlas.stamping.stamps import CATALOGUE, known
from game.table.spot import HEIGHT, WIDTH

BUDGET = 12_000  # characters
_SHRINK = 5
_TOWN = f'd="M-5 4v-7l2-3 2 3v2h2v-4l2-3 2 3v9z" fill="#c1664a" stroke="{INK}" stroke-width=".7"'
_PHOTO = (  # stands in for one
    f'<g stroke="{INK}" stroke-width="3" opacity=".45">'
    '<path d="M110 82h100v76H110zM110 146l30-30 24 24 16-14 30 26"/>'
    '<circle cx="186" cy="103" r="8"/></g>'
)
_PATCHES = {"forest": "#8fa85c", "pines": "#6f9464", "marsh": "#9db8a0", "hills": "#cfc487", "stars": "none"}


def _pair(point: complex) -> str:
    return f"{point.real / _SHRINK:.0f} {point.imag / _SHRINK:.0f}"


@lru_cache(maxsize=1024)
def _small(mark: Mark) -> tuple[int, str]:
    """How far forward a mark lies, and its drawing."""
    if isinstance(mark, Label):
        return 0, ""
    if isinstance(mark, Underlay):
        return -1, _PHOTO
    if isinstance(mark, Stamp):
        place = f"translate({_pair(complex(mark.x, mark.y))}) scale({mark.size / 90:.1f})"
        if mark.stamp == "compass":
            return 5, f'<path transform="{place}" d="M0-8 2-2 8 0 2 2 0 8-2 2-8 0-2-2z" fill="{INK}"/>'
        entry = CATALOGUE[known(mark.stamp)]
        if entry.category != "Settlements":
            return 5, f'<circle transform="{place}" r="4" fill="{TINTS[entry.tint]}" stroke="{INK}"/>'
        return 5, f'<path transform="{place}" {_TOWN}/>'
    points = points_of(mark)
    data = "M" + " ".join(map(_pair, spaced(points, max(14, length(points) / 90))))
    if isinstance(mark, Ink):
        return 4, f'<path d="{data}h0" stroke="{INKS[mark.colour]}"/>'
    if isinstance(mark, Wash):
        wet = mark.colour == "water"
        paint = f'fill="{WASHES[mark.colour]}"' + f' stroke="{INK}" stroke-width=".6"' * wet
        if not mark.filled:
            paint = f'stroke="{WASHES[mark.colour]}" stroke-width="{WASH_WIDTHS[mark.breadth] // _SHRINK}"'
        return (0, f'<path d="{data}" {paint}/>') if wet else (1, f'<path d="{data}" {paint} opacity=".25"/>')
    return _terrain(mark, points, data)


def _terrain(mark: Terrain, points: Sequence[complex], data: str) -> tuple[int, str]:
    if mark.brush == "coast":
        shore = f'<path d="{data}z" fill="{PAPER}" stroke="{INK}" stroke-width=".7"/>'
        return 0, f'<path d="{data}z" stroke="{SEA}" stroke-width="12"/>{shore}'
    if BRUSHES[mark.brush].line:
        return 2, f'<path d="{data}" stroke="{BRUSHES[mark.brush].colour}" stroke-width="1.2"/>'
    if mark.brush == "mountains":
        size = 6 + 3 * mark.breadth
        feet = sorted(spaced(points, max(size * 6, length(points) / 24)), key=lambda foot: foot.imag)
        peaks = "".join(f"M{_pair(foot)}m-{size} 3l{size}-{size + 2} {size} {size + 2}" for foot in feet)
        return 3, f'<path d="{peaks}" fill="#d2b98c" stroke="{INK}" stroke-width=".8"/>'
    if mark.brush not in _PATCHES:
        fill = f'fill="{BRUSHES[mark.brush].colour}"' if mark.filled else 'stroke-width="9"'
        return 1, f'<path d="{data}" stroke="{BRUSHES[mark.brush].colour}" {fill} opacity=".5"/>'
    colour = _PATCHES[mark.brush]
    width = RADII[mark.breadth] * (1 if mark.filled else 2) // _SHRINK
    return (
        1,
        f'<path d="{data}" stroke="{colour}" stroke-width="{width}"'
        + f' fill="{colour}"' * mark.filled
        + "/>",
    )


def thumbnail(marks: Sequence[Mark], paper: Paper) -> str:
    """A standalone SVG of at most `BUDGET` characters, which holds none of the players' text."""
    # The land is drawn first in a game. Of the rest, a stride that doubles as the map grows takes a sample.
    chosen = [*marks[:80], *marks[80 :: 1 << (len(marks) // 100).bit_length()]]
    room, kept = BUDGET - 400, []
    for depth, drawing in map(_small, sorted(chosen, key=lambda mark: isinstance(mark, Ink))):
        if len(drawing) <= room:
            room -= len(drawing)
            kept.append((depth, drawing))
    width, height = WIDTH // _SHRINK, HEIGHT // _SHRINK
    return paper.printed(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round"><path d="M0 0h{width}v{height}H0z" fill="{PAPER}"/>'
        + "".join(drawing for _, drawing in sorted(kept, key=lambda item: item[0]))
        + f'<path d="M4 4h{width - 8}v{height - 8}H4z" stroke="{INK}"/></svg>'
    )
