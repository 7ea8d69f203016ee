"""Our own stamps: settlements and landmarks, built from a few kinds of wall and roof.

Each is drawn on a ground line at y = 0, about 100 units wide, and is lit from the left like the mountains.
"""

from cmath import rect
from collections.abc import Callable
from math import pi

from game.atlas.rendering import sprites
from game.atlas.rendering.paints import DEEP, INK, LIGHT, PAPER, TINTS, flat, outlined, path, stroked, traced
from game.atlas.rendering.planting import Sprite, stacked

_SHADE = flat("#5c3f22", 0.3)


def _part(data: str, tint: str = "stone") -> str:
    return path(data, outlined(TINTS[tint], 1.3))


def _lines(data: str, width: float = 1) -> str:
    return path(data, stroked(INK, width))


def _opening(x: float, y: float, width: float, height: float) -> str:
    return path(f"M{x - width / 2:g} {y:g}v{width / 2 - height:g}a1 1 0 0 1 {width:g} 0V{y:g}z", flat(INK))


def _flag(x: float, y: float) -> str:
    return _lines(f"M{x:g} {y:g}v-11") + path(
        f"M{x:g} {y - 11:g}q4-1 10 2q-5 1-10 3.5z", outlined("#a3322a", 0.7)
    )


def _house(x: float, y: float, w: float = 22, h: float = 11, roof: str = "roof") -> str:
    left, gable, rise = x - w / 2, w * 0.42, w * 0.36
    ridge = f"M{left + gable / 2:g} {y - h - rise:g}h{w - gable:g}"
    return (
        _part(f"M{left:g} {y:g}v{-h:g}l{gable / 2:g} {-rise:g} {gable / 2:g} {rise:g}H{left + w:g}V{y:g}z")
        + path(f"M{left + gable:g} {y:g}v{-h:g}H{left + w:g}V{y:g}z", _SHADE)
        + _part(
            f"{ridge}l{gable / 2 + 1:g} {rise:g}H{left + gable:g}z",
            roof,
        )
        + _opening(left + gable / 2, y, 3.2, 6)
        + _lines(f"M{x + w * 0.1:g} {y - h * 0.62:g}v2m{w * 0.22:g}-2v2", 1.6)
    )


def _battlement(left: float, y: float, w: float, h: float) -> str:
    teeth = max(2, round(w / 6.5))
    tooth = w / (2 * teeth - 1)
    return f"M{left:g} {y:g}v{-h:g}" + f"h{tooth:.2f}v3h{tooth:.2f}v-3" * (teeth - 1) + f"h{tooth:.2f}V{y:g}z"


def _tower(x: float, y: float, w: float, h: float, top: str = "roof", flag: bool = False) -> str:
    """`top` is the tint of a pointed roof, or "dome", or "open" for battlements."""
    left, eave = x - w / 2, y - h
    body = _part(f"M{left:g} {y:g}V{eave:g}h{w:g}V{y:g}z") + path(
        f"M{x + w / 6:g} {y:g}V{eave:g}h{w / 3:g}V{y:g}z", _SHADE
    )
    body += "".join(_opening(x - w / 12, eave + drop, 2.6, 5.5) for drop in range(10, int(h) - 3, 14))
    if top == "open":
        return (
            body + (_flag(x, eave - 3) if flag else "") + _part(_battlement(left - 1.5, eave + 1, w + 3, 7))
        )
    rise = w * (0.95 if top == "dome" else 1.3)
    if top == "dome":
        side = f"c{-w * 0.2:g} {-w * 0.6:g} {w * 0.4:g} {-w * 0.65:g} {w / 2:g} {-rise:g}"
        roof = _part(
            f"M{left:g} {eave:g}{side}c{w * 0.1:g} {w * 0.3:g} {w * 0.7:g} {w * 0.35:g} {w / 2:g} {rise:g}z",
            "gold",
        )
    else:
        roof = _part(f"M{left - 2:g} {eave:g}L{x:g} {eave - rise:g} {left + w + 2:g} {eave:g}z", top)
    shade = path(f"M{x:g} {eave - rise:g}L{left + w:g} {eave:g}H{x + w / 6:g}z", _SHADE)
    return body + roof + shade + (_flag(x, eave - rise) if flag else "")


def _wall(left: float, right: float, h: float, gate: bool = True) -> str:
    courses = "".join(f"M{x} {-3 - x % 3 * 2.5:g}h4" for x in range(int(left) + 4, int(right) - 6, 7))
    wall = _part(_battlement(left, 0, right - left, h)) + _lines(courses, 0.6)
    return wall + (_opening((left + right) / 2, 0, 9, h - 5) if gate else "")


def _placed(*placed: tuple[complex, Sprite]) -> str:
    return stacked(placed)


def _plot(half: float, *parts: str) -> str:
    """Sets a drawing on its patch of ground."""
    clearing = f'<ellipse cy="-6" rx="{half + 5:g}" ry="15" {flat(PAPER, 0.75)}/>'
    shadow = f'<ellipse cx="3" cy="1" rx="{half + 3:g}" ry="5" {flat("#7a5a36", 0.26)}/>'
    tufts = _lines(
        f"M{-half - 3:g} .5H{half + 3:g}M{-half * 0.7:g} 5h{half * 0.4:g}m{half * 0.6:g} 0h{half * 0.5:g}",
        0.9,
    )
    return f'<g transform="translate(0 32)">{clearing}{shadow}{tufts}{"".join(parts)}</g>'


def _larger(scale: float, drawing: str) -> str:
    return f'<g transform="translate(0 32) scale({scale}) translate(0 -32)">{drawing}</g>'


def _capital() -> str:
    back = (
        _tower(-27, -8, 9, 34, "slate") + _tower(28, -8, 9, 38, "slate") + _tower(-13, -8, 10, 46, flag=True)
    )
    back += _tower(14, -8, 10, 42, flag=True) + _tower(0, -8, 19, 46, "dome", flag=True)
    homes = (
        _house(-31, -10, 20, 13)
        + _house(32, -10, 20, 12)
        + _house(-12, -12, 22, 14)
        + _house(13, -11, 20, 12, "slate")
    )
    gate = _tower(-17, 1, 9, 20, "open") + _tower(17, 1, 9, 20, "open")
    return _plot(50, back, homes, _wall(-44, 44, 14), gate, _tower(-44, 1, 10, 22), _tower(44, 1, 10, 22))


def _city() -> str:
    back = _tower(-14, -8, 11, 40, "slate", flag=True) + _tower(17, -8, 15, 30, "dome")
    homes = _house(-27, -10, 20, 13) + _house(28, -9, 20, 12) + _house(0, -11, 24, 14)
    return _plot(46, back, homes, _wall(-40, 40, 15), _tower(-40, 1, 11, 22), _tower(40, 1, 11, 22))


def _town() -> str:
    back = _house(10, -13, 28, 15, "slate") + _tower(-7, -10, 11, 34, "slate") + _house(-27, -8)
    return _plot(42, back, _house(30, -4), _house(-18, 2, 25), _house(9, 3, 24))


def _castle() -> str:
    keep = _tower(12, -8, 10, 46, flag=True) + _tower(-3, -8, 24, 34, "open")
    return _plot(38, keep, _wall(-28, 28, 20), _tower(-29, 1, 13, 32), _tower(29, 1, 13, 32))


def _temple() -> str:
    columns = "".join(_part(f"M{x - 2.5} -7v-25h5v25z") for x in range(-25, 26, 10))
    inside = path("M-26-7v-25h52v25z", flat("#5c3f22", 0.7))
    roof = _part("M-31-32v-4h62v4zM-34-36L0-53 34-36z") + _part("M-18-39.5L0-48.5 18-39.5z", "gold")
    return _plot(38, inside, columns, roof, _part("M-35 0v-4h70v4zM-31-4v-3.5h62v3.5z"))


def _ruins() -> str:
    arch = _part("M-32 0v-38l5-5 3 6 5-3 4 9 9 3 3 8 7 2V0h-13v-13a6.5 6.5 0 0 0-13 0V0z")
    stumps = _part("M12 0v-30l4 3 4-5V0zM26 0v-14l4-3 4 5V0zM2 5l1-5 9 1-1 5z")
    shade = path("M17 0v-28l3-4V0zM31 0v-16l3 4V0zM-3 0v-20l7 2V0z", _SHADE)
    return _plot(38, arch, stumps, shade, _opening(-24, -26, 3, 7), _lines("M-16-25h5M-30-12h4M-7-16h4", 0.7))


def _windmill() -> str:
    sail = _part("M0 0V-30h8v23H0") + _lines("M4-30v23M0-24h8M0-18h8M0-12h8", 0.6)
    sails = "".join(
        f'<g transform="translate(0 -38) rotate({turn})">{sail}</g>' for turn in range(35, 360, 90)
    )
    body = (
        _part("M-13 0l5-36h16l5 36z")
        + path("M5 0L3-36h5l5 36z", _SHADE)
        + _part("M-10-36q10-17 20 0z", "roof")
    )
    return _plot(26, body, _opening(-2, 0, 6, 10), sails)


def _lighthouse() -> str:
    body = _part("M-11-5l4-45h14l4 45z") + _part("M-10-15l1-10h18l1 10zM-8-35l.6-8h14.8l.6 8z", "roof")
    lamp = _part("M-5-51v-9h10v9z", "gold") + _part("M-8-60l8-8 8 8zM-10-49v-3h20v3z", "slate")
    rays = path("M-12-56h-18M12-56h18M-12-61l-14-6M12-61l14-6", stroked("#b5851f", 1.5))
    return _plot(
        26,
        body,
        path("M4-5L3-49h4l4 44z", _SHADE),
        lamp,
        rays,
        _part("M-24 0l7-8 9 2 8-2 12 1 11 7z", "earth"),
    )


def _port() -> str:
    boat = (
        _part("M12-4h36l-7 9H18z", "earth")
        + _lines("M30-4v-38")
        + _part("M31-40q16 16 13 32H31zM28-34L15-8h13z")
    )
    waves = path("M6 7q4 0 6-3q2 3 7 3t7-3q2 3 7 3t7-3q2 3 8 3", stroked(DEEP, 1.4))
    return _plot(42, _tower(-13, -6, 11, 32, flag=True), _house(-30, -3), _house(-7, 2, 24), boat, waves)


def _bridge() -> str:
    span = "M-44 0v-12q44-20 88 0V0h-10a8 9 0 0 0-17 0h-5a12 14 0 0 0-24 0h-5a8 9 0 0 0-17 0z"
    return f'<g transform="translate(0 12)">{_part(span)}{_lines("M-44-9q44-19 88 0", 0.7)}</g>'


def _tent(x: float, y: float, tint: str) -> str:
    cloth = _part(f"M{x - 19} {y}q13-10 19-28q6 18 19 28z", tint) + path(
        f"M{x} {y - 28}q6 18 19 28h-12z", _SHADE
    )
    return cloth + path(f"M{x - 5} {y}l4-13 4 13z", flat(INK)) + _flag(x, y - 28)


def _pyramid(x: float, half: float) -> str:
    top = f"{x:g} {-half * 1.25:g}"
    faces = _part(f"M{x - half:g} 0L{top} {x + half:g}-2 {x + half / 4:g} 3z", "gold")
    return (
        faces
        + path(f"M{top} {x + half:g}-2 {x + half / 4:g} 3z", _SHADE)
        + _lines(f"M{top} {x + half / 4:g} 3")
    )


def _block(x: float, w: int, h: int, tint: str = "stone") -> str:
    windows = "".join(f"M{x - w / 2 + 3:g} {-y}h{w - 6}" for y in range(6, h - 2, 6))
    shade = path(f"M{x + w / 5:g} 0v{-h}H{x + w / 2:g}V0z", _SHADE)
    return (
        _part(f"M{x - w / 2:g} 0v{-h}h{w}V0z", tint) + shade + path(windows, stroked(INK, 1.3, dashes="1 3"))
    )


def _skyline() -> str:
    back = (
        _lines("M-4-66v-12") + _block(-4, 16, 66, "slate") + _block(22, 15, 50) + _block(-25, 15, 44, "earth")
    )
    return _plot(
        44,
        back,
        _block(-36, 14, 22),
        _block(-13, 17, 30),
        _block(9, 16, 38, "earth"),
        _block(33, 16, 25, "slate"),
    )


def _domed_city() -> str:
    glass = path("M-46 0a46 52 0 0 1 92 0z", f'{outlined(TINTS["water"], 1.3)} fill-opacity=".35"')
    ribs = path("M-24 0q0-40 24-52q24 12 24 52M-41-23q41 9 82 0", stroked(INK, 0.6))
    inside = _block(0, 13, 40) + _block(-17, 14, 26, "violet") + _block(17, 14, 30, "slate")
    return _plot(48, inside, glass, ribs, _part("M-48 0v-5h96v5z", "slate"))


def _volcano() -> str:
    cone = _part("M-46 0q26-14 35-46l7 3 7-2 7 1Q20-14 46 0", "earth") + path(
        "M4-44h6Q20-14 46 0H12z", _SHADE
    )
    lava = _part("M-11-46l7 3 7-2 7 1 4 13-6-5-1 16-6-15-5 9-2-9-7 5z", "roof")
    smoke = _part("M-3-49q-9-5-3-11q-4-10 8-11q5-8 14-3q12-2 11 7q-1 7-12 6q-2 7-10 6z")
    return _plot(42, cone, lava, smoke, _lines("M16-22l7 14M10-14l3 11M-19-20l-6 13", 0.8))


def _compass() -> str:
    rings = f'<circle r="33" {outlined(LIGHT, 0.8)} fill-opacity=".6"/><circle r="28.5" {stroked(INK, 0.5)}/>'
    ticks = _lines(traced([rect(28.5, pi * i / 16), rect(33, pi * i / 16)] for i in range(32)), 0.5)
    points = ""
    for reach, first, count, tint in ((24, pi / 8, 8, "slate"), (34, pi / 4, 4, "roof"), (46, 0, 4, "dark")):
        for turn in (first + 2 * pi * i / count for i in range(count)):
            for side, fill in ((1, TINTS[tint]), (-1, LIGHT)):
                half = [0j, rect(reach, turn), rect(reach * 0.19, turn + side * pi / 4)]
                points += path(traced([half], closed=True), outlined(fill, 0.5))
    north = _lines("M-2.6-48v-7l5.2 7v-7", 1.1)
    return f'{rings}{ticks}{points}<circle r="2.6" {outlined(TINTS["gold"], 0.6)}/>{north}'


def _stones() -> str:
    uprights = "".join(_part(f"M{x} 0l1-{h}h9l1 {h}z") for x, h in ((-38, 20), (-19, 32), (6, 32), (27, 24)))
    shade = path("M-31 0v-20h3l1 20zM-12 0v-32h3l1 32zM13 0v-32h3l1 32zM34 0v-24h3l1 24z", _SHADE)
    return _plot(40, uprights, shade, _part("M-23-32l1-9 42 1 1 8z"))


_TREE = sprites.tree
DRAWINGS: dict[str, Callable[[], str]] = {
    "capital": _capital,
    "city": _city,
    "town": _town,
    "village": lambda: _larger(
        1.2, _plot(33, _placed((24 - 10j, _TREE(0))), _house(-2, -11), _house(-19, 1), _house(15, 3, 24))
    ),
    "homestead": lambda: _larger(1.4, _plot(25, _placed((-17 - 3j, _TREE(1))), _house(6, 1, 30, 13, "gold"))),
    "castle": _castle,
    "tower": lambda: _plot(20, _tower(0, 0, 19, 54, "open", flag=True), _opening(-1, 0, 7, 10)),
    "fort": lambda: _plot(
        38,
        _house(0, -12, 26, 14, "slate"),
        _wall(-30, 30, 18),
        _tower(-30, 1, 14, 26, "open", True),
        _tower(30, 1, 14, 26, "open"),
    ),
    "palace": lambda: _plot(
        44,
        _tower(-36, 0, 7, 44, "dome"),
        _tower(36, 0, 7, 44, "dome"),
        _tower(0, -8, 28, 26, "dome"),
        _wall(-32, 32, 18),
    ),
    "cathedral": lambda: _plot(
        36,
        _house(9, 0, 46, 21, "slate"),
        _tower(-8, 0, 11, 40, "slate"),
        _tower(-24, 0, 13, 48, "slate"),
        _opening(-24, 0, 6, 11),
    ),
    "temple": _temple,
    "ruins": _ruins,
    "port": _port,
    "windmill": _windmill,
    "lighthouse": _lighthouse,
    "bridge": _bridge,
    "camp": lambda: _plot(40, _tent(2, -12, "roof"), _tent(-20, 0, "stone"), _tent(21, 2, "stone")),
    "pyramids": lambda: _plot(44, _pyramid(-10, 36), _pyramid(27, 19)),
    "stones": _stones,
    "skyline": _skyline,
    "city-hall": lambda: _plot(
        44,
        _block(0, 80, 26),
        _tower(0, -26, 20, 18, "dome"),
        _part("M-17-20 0-31 17-20z", "gold"),
        _lines("M-13 0v-20m8.7 0v20m8.6 0v-20m8.7 0v20", 2.2),
    ),
    "offices": lambda: _plot(34, _lines("M-8-66v-10"), _block(-8, 28, 66, "slate"), _block(17, 24, 40)),
    "apartments": lambda: _plot(
        42, _block(-24, 26, 42, "earth"), _block(0, 24, 54, "roof"), _block(25, 26, 36)
    ),
    "hotel": lambda: _plot(
        42, _block(0, 72, 32), _block(0, 34, 58, "gold"), _flag(0, -58), _part("M-13-9l3-6h20l3 6z", "roof")
    ),
    "premises": lambda: _plot(
        40,
        _block(-27, 20, 34, "slate"),
        _block(27, 20, 40),
        _block(0, 40, 54, "earth"),
        _part("M-23-54v-5h46v5z"),
        _part("M-20 0v-18h40V0z"),
        _part("M-16-3v-9h9v9zM7-3v-9h9v9z", "gold"),
        _opening(0, 0, 7, 12),
        _part("M-24-14l4-9h40l4 9z", "roof"),
        path("M-16-14.7l2.5-7.6M-5.5-14.7l1-7.6M5.5-14.7l-1-7.6M16-14.7l-2.5-7.6", stroked(LIGHT, 3)),
    ),
    "warehouse": lambda: _plot(
        44,
        _part("M-40 0v-26l20-13v13l20-13v13l20-13v13l20-13V0z", "earth"),
        _part("M-30 0v-17h22V0z", "slate"),
        _part("M8 0v-17h22V0z", "slate"),
    ),
    "row-houses": lambda: _plot(
        44, *(_house(x, 0, 30, 24, roof) for x, roof in ((-26, "roof"), (0, "slate"), (26, "roof")))
    ),
    "domed-city": _domed_city,
    "volcano": _volcano,
    "mountain": lambda: _placed((-6 + 26j, sprites.peak(54, 1)), (24 + 34j, sprites.peak(30, 2))),
    "hills": lambda: _placed(
        (-2 + 6j, sprites.hill(18, 1)), (-20 + 22j, sprites.hill(15, 2)), (22 + 26j, sprites.hill(15, 3))
    ),
    "grove": lambda: _larger(1.7, _placed((20j, _TREE(2)), (-13 + 29j, _TREE(0)), (12 + 31j, _TREE(1)))),
    "pinewood": lambda: _larger(
        1.7, _placed((22j, sprites.pine(2)), (-12 + 30j, sprites.pine(0)), (11 + 32j, sprites.pine(1)))
    ),
    "compass": _compass,
    "cairn": lambda: _plot(
        24, _part("M-20 0q0-14 20-14t20 14zM-13-14q0-12 13-12t13 12zM-7-26q0-11 7-11t7 11z")
    ),
}
