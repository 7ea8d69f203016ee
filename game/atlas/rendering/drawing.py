"""Turns a mark into SVG: a piece for each layer that it shows in."""

from cmath import rect
from collections.abc import Callable
from functools import lru_cache
from math import radians
from random import Random

from game.atlas.model.centreline import points_of, random_for
from game.atlas.model.curves import Points, roughened, softened, spaced
from game.atlas.model.marks import HISTORY, Ink, Label, Mark, Stamp, Terrain, Wash
from game.atlas.model.sites import Caption
from game.atlas.places.captions import NUMBER_SIZE, is_wrapped
from game.atlas.rendering import city, decks, sky, terrain, water
from game.atlas.rendering.brushes import BRUSHES, RADII
from game.atlas.rendering.colouring import colouring, is_coloured
from game.atlas.rendering.ink import ink
from game.atlas.rendering.lettering import lettered, numbered
from game.atlas.rendering.motifs import MOTIFS
from game.atlas.rendering.paints import LIGHT, WASHES, flat, outlined, path, stroked, traced
from game.atlas.rendering.water import Pieces
from game.atlas.stamping import stamps

WASH_WIDTHS = (30, 64, 120)
BRUSHED_KEPT = 128  # drawings that are cached, since the story panel draws the same coast for each era
_WAYS = {"road": terrain.road, "border": terrain.border, "wall": terrain.wall}
_PLANS: dict[str, Callable[[Terrain, Points, Random], Pieces]] = {
    **dict.fromkeys(("blocks", "houses", "towers", "warehouses"), city.district),
    **dict.fromkeys(("pods", "planters", "machinery", "cargo"), decks.fittings),
    "park": city.park,
    "street": city.street,
    "railway": city.railway,
    "metro": city.metro,
    "hull": decks.hull,
    "room": decks.room,
    "corridor": decks.corridor,
    "bulkhead": decks.bulkhead,
    "conduit": decks.conduit,
    "nebula": sky.nebula,
    "orbit": sky.orbit,
    "lane": sky.lane,
}


def pieces(mark: Mark, badge: str) -> Pieces:
    """Draws a mark in the parchment's inks, with a tilde in place of the picture's key.

    `badge` is the shape under an emblem.
    """
    if isinstance(mark, Ink):
        return [("ink", ink(mark)), ("tints", colouring(mark) if is_coloured(mark) else "")]
    if isinstance(mark, Stamp):
        return _stamp(mark, badge)
    if not isinstance(mark, Label):
        return _brushed(mark)
    if isinstance(mark, Caption) and mark.in_key_only:
        return []
    if isinstance(mark, Caption) and mark.number:
        words = numbered(mark.number, NUMBER_SIZE)
    else:
        bend, on_clutter = (mark.bend, mark.on_clutter) if isinstance(mark, Caption) else (0, False)
        words = lettered(
            mark.name, mark.lettering, mark.size, is_wrapped(mark), bend, 0.8 if on_clutter else 0.26
        )
    # A name that history adds lies over its roads, and under the players' ink.
    layer = "neighbours" if mark.about == HISTORY else "labels"
    return [(layer, f'<g transform="translate({mark.x} {mark.y}) rotate({mark.turn})">{words}</g>')]


def plainly(mark: Wash | Terrain) -> Pieces:
    """Draws a mark as a flat patch or a line, for a map that is too costly to draw in full."""
    colour = WASHES[mark.colour] if isinstance(mark, Wash) else BRUSHES[mark.brush].colour
    width = WASH_WIDTHS[mark.breadth] if isinstance(mark, Wash) else BRUSHES[mark.brush].line
    paint = flat(colour, 0.3) if mark.filled else stroked(colour, width or 2 * RADII[mark.breadth], 0.3)
    return [("tints", path(traced([points_of(mark)], mark.filled), paint))]


def stamps_in(mark: Mark) -> list[str]:
    """The stamps whose art a mark's pieces refer to."""
    if not isinstance(mark, Stamp):
        return []
    return [stamps.known(stamp) for stamp in (mark.stamp, *filter(None, [mark.emblem]))]


def _stamp(mark: Stamp, badge: str) -> Pieces:
    art = f'<use href="#~{stamps.known(mark.stamp)}"/>'
    if mark.emblem:
        shield = path(badge, outlined("#a3322a", 1.6)) + path(
            badge, f'{stroked("#dfb659", 1.2)} transform="scale(.86)"'
        )
        charge = stamps.silhouette(mark.emblem, 25, LIGHT)
        art += f'<g transform="translate(0 33) scale(.62)">{shield}{charge}</g>'
    place = f"translate({mark.x} {mark.y})"
    return [
        ("stamps", f'<g transform="{place} rotate({mark.turn}) scale({mark.size / 100:g})">{art}</g>'),
        ("rhumbs", _rhumbs(mark) if mark.stamp == "compass" else ""),
    ]


def _rhumbs(compass: Stamp) -> str:
    """The bearing lines that a chart's compass rose throws across the whole paper."""
    centre = complex(compass.x, compass.y)
    ways = (rect(1, radians(compass.turn + 22.5 * point)) for point in range(16))
    lines = ([centre + way * compass.size * 0.36, centre + way * 2000] for way in ways)
    return path(traced(lines), stroked("#85552c", 0.7, 0.24))


@lru_cache(maxsize=BRUSHED_KEPT)
def _brushed(mark: Wash | Terrain) -> Pieces:
    luck, points = random_for(mark), points_of(mark)
    if mark.motif:
        # Many of these have the same short line, so where they lie tells them apart.
        return MOTIFS[mark.motif](mark, points, Random(f"{mark.x} {mark.y}"))
    if isinstance(mark, Wash):
        if mark.colour != "water":
            return [("tints", _tint(mark, points, luck))]
        if mark.filled:
            return water.filled_water(points, luck)
        return water.brushed_water(points, WASH_WIDTHS[mark.breadth], luck)
    if mark.brush == "coast":
        return water.island(points, luck)
    if mark.brush == "river":
        return water.river(mark)
    if mark.brush in _PLANS:
        return _PLANS[mark.brush](mark, points, luck)
    if mark.brush in _WAYS:
        return [("ways", _WAYS[mark.brush](mark, points, luck))]
    if mark.brush == "mountains":
        return [("tints", terrain.ground(mark, points)), ("peaks", terrain.mountains(mark, points, luck))]
    layer = "fields" if mark.brush == "fields" else "growth"
    return [("tints", terrain.ground(mark, points)), (layer, terrain.scatter(mark, points, luck))]


def _tint(mark: Wash, points: Points, luck: Random) -> str:
    """Draws a wash in thin coats that do not quite agree, as watercolour dries."""
    colour = WASHES[mark.colour]
    line = softened(spaced([*points, points[0]] if mark.filled else points, 9), 2)
    if mark.filled and mark.colour in ("forest", "sand"):
        # Land fades out, where a territory has an edge.
        size = min(1, len(line) / 110)
        rings = (
            roughened(line * 2, luck, (9, 34 * size), (2.5, 9 * size))[len(line) // 2 :][: len(line)]
            for _ in range(7)
        )
        return "".join(path(traced([ring], closed=True), flat(colour, 0.028)) for ring in rings)
    coats = [traced([roughened(line, luck, (6, 5), (2, 1.6))], mark.filled) for _ in range(3)]
    if mark.filled:
        edge = path(coats[0], stroked(colour, 1.6, 0.3)) + path(coats[1], stroked(colour, 16, 0.1))
        return "".join(path(coat, flat(colour, 0.06)) for coat in coats) + edge
    shares = zip(coats, (1, 0.86, 0.66), strict=True)
    return "".join(
        path(coat, stroked(colour, WASH_WIDTHS[mark.breadth] * share, 0.095)) for coat, share in shares
    )
