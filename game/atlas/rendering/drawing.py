"""Turns a mark into SVG: a piece for each layer that it shows in."""

from cmath import rect
from functools import lru_cache
from math import radians
from random import Random

from game.atlas.model.centreline import luck_of, points_of
from game.atlas.model.curves import Points, roughened, softened, spaced
from game.atlas.model.marks import Ink, Label, Mark, Stamp, Terrain, Wash
from game.atlas.rendering import terrain, water
from game.atlas.rendering.ink import ink
from game.atlas.rendering.lettering import centre_inside, lettered
from game.atlas.rendering.paints import LIGHT, WASHES, flat, outlined, path, stroked, traced
from game.atlas.rendering.water import Pieces
from game.atlas.stamping import stamps
from game.table.spot import HEIGHT

WASH_WIDTHS = (30, 64, 120)
_WAYS = {"road": terrain.road, "border": terrain.border, "wall": terrain.wall}
_SHIELD = "M-17-19h34v18q0 15-17 23q-17-8-17-23z"


def pieces(mark: Mark, key: str, tag: str = "") -> Pieces:
    """`key` starts the ids of the picture that the mark is in. `tag` is attributes for each piece."""
    if isinstance(mark, Ink):
        return [("ink", ink(mark).replace("/>", f" {tag}/>") if tag else ink(mark))]
    if isinstance(mark, Stamp):
        parts = _stamp(mark, key)
    elif isinstance(mark, Label):
        words = lettered(mark.name, mark.lettering, mark.size)
        parts = [("labels", f'<g transform="translate({mark.x} {mark.y}) rotate({mark.turn})">{words}</g>')]
    else:
        parts = _brushed(mark)
    return [(layer, f"<g {tag}>{markup}</g>" if tag else markup) for layer, markup in parts if markup]


def stamps_in(mark: Mark) -> list[str]:
    """The stamps whose art a mark's pieces refer to."""
    if not isinstance(mark, Stamp):
        return []
    return [stamps.known(stamp) for stamp in (mark.stamp, *filter(None, [mark.emblem]))]


def _stamp(mark: Stamp, key: str) -> Pieces:
    art = f'<use href="#{key}-{stamps.known(mark.stamp)}"/>'
    if mark.emblem:
        shield = path(_SHIELD, outlined("#a3322a", 1.6)) + path(
            _SHIELD, f'{stroked("#dfb659", 1.2)} transform="scale(.86)"'
        )
        charge = stamps.silhouette(mark.emblem, 25, LIGHT)
        art += f'<g transform="translate(0 33) scale(.62)">{shield}{charge}</g>'
    place = f"translate({mark.x} {mark.y})"
    size = min(34, 13 + mark.size / 9)
    drop = mark.size * 0.48 + size * 0.5
    drop *= 1 if mark.y + drop < HEIGHT - 44 else -1
    beside = f"translate({centre_inside(mark.x, mark.name, 'place', size)} {mark.y})"
    caption = lettered(mark.name, "place", size, drop) if mark.name else ""
    return [
        ("stamps", f'<g transform="{place} rotate({mark.turn}) scale({mark.size / 100:g})">{art}</g>'),
        ("rhumbs", _rhumbs(mark) if mark.stamp == "compass" else ""),
        ("labels", caption and f'<g transform="{beside}">{caption}</g>'),
    ]


def _rhumbs(compass: Stamp) -> str:
    """The bearing lines that a chart's compass rose throws across the whole paper."""
    centre = complex(compass.x, compass.y)
    ways = (rect(1, radians(compass.turn + 22.5 * point)) for point in range(16))
    lines = ([centre + way * compass.size * 0.36, centre + way * 2000] for way in ways)
    return path(traced(lines), stroked("#85552c", 0.7, 0.24))


@lru_cache(maxsize=256)  # a book draws the same coast once for each era
def _brushed(mark: Wash | Terrain) -> Pieces:
    luck, points = luck_of(mark), points_of(mark)
    if isinstance(mark, Wash):
        if mark.colour != "water":
            return [("tints", _tint(mark, points, luck))]
        if mark.filled:
            return water.filled_water(points, luck)
        return water.brushed_water(points, WASH_WIDTHS[mark.breadth], luck)
    if mark.brush == "coast":
        return water.island(points, luck)
    if mark.brush == "river":
        return water.river(points, mark.breadth, luck)
    if mark.brush in _WAYS:
        return [("ways", _WAYS[mark.brush](mark, points, luck))]
    if mark.brush == "mountains":
        return [("tints", terrain.ground(mark, points)), ("peaks", terrain.mountains(mark, points, luck))]
    layer = "fields" if mark.brush == "fields" else "growth"
    return [("tints", terrain.ground(mark, points)), (layer, terrain.scatter(mark, points, luck))]


def _tint(mark: Wash, points: Points, luck: Random) -> str:
    """Thin coats that do not quite agree, as watercolour dries."""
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
