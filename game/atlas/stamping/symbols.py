"""Our own stamps that are seen from above, for ships and skies. Each is about 90 units across."""

from cmath import rect
from collections.abc import Callable
from math import pi, tau

from game.atlas.rendering.paints import (
    FLOOR,
    INK,
    SIGNAL,
    TINTS,
    disc,
    flat,
    oblong,
    outlined,
    path,
    stroked,
    traced,
)
from game.atlas.stamping.sights import SIGHTS

_CONTINENTS = "M-22-18q10-12 20-6t-2 13-4 14-14-3-0-18zM8 4q12-8 19 2t-8 19q-9-6-11-21z"
_CRATERS = "".join(
    f"M0 0{disc(size, at)}" for size, at in ((9, -12 - 11j), (5, 10 - 18j), (7, 9 + 9j), (4, -14 + 13j))
)
_BANDS = "M-26-22H26l4 6H-30zM-33-7h66l1 9h-68zM-31 13h62l-3 6H-28z"


def _rays(count: int, inner: float, outer: float, turn: float = 0) -> str:
    return traced([rect(reach, turn + tau * n / count) for reach in (inner, outer)] for n in range(count))


def _star(points: int, inner: float, outer: float, turn: float = 0) -> str:
    tips = [rect(inner if n % 2 else outer, turn + pi * n / points) for n in range(2 * points)]
    return traced([tips], closed=True)


def _command_deck() -> str:
    seats = "".join(f"M0 0{disc(2.6, rect(23, -pi * n / 6))}" for n in range(1, 6))
    return (
        path(_star(4, 46, 46, pi / 8), outlined(FLOOR, 2.4))
        + path(_star(4, 41, 41, pi / 8), stroked(INK, 0.7))
        + path("M-31-4A31.3 31.3 0 0 1 31-4", stroked(SIGNAL, 6, dashes="11 9"))
        + path(seats, flat(INK))
        + path(disc(12), outlined(TINTS["gold"], 1.4))
        + path(_star(4, 3, 9), flat(INK))
    )


def _reactor() -> str:
    return (
        path(_rays(8, 28, 43), stroked(INK, 7))
        + path(disc(34), outlined(FLOOR, 2.4))
        + path(disc(25), stroked(SIGNAL, 6, dashes="0.1 13"))
        + path(disc(15), outlined(TINTS["gold"], 1.6))
        + path(_rays(6, 4, 11), stroked(INK, 1.6))
    )


def _airlock() -> str:
    stripes = "".join(f"M{x} -28l8-8M{x} 36l8-8" for x in range(-36, 30, 11))
    return (
        path(oblong(-40, -38, 80, 76), outlined(TINTS["gold"], 2))
        + path(stripes, stroked(INK, 3))
        + path(oblong(-40, -26, 80, 52), outlined(FLOOR, 2))
        + path("M-5-26v16l10 20v16", stroked(INK, 2.4))
        + path("M-17-9l-9 9 9 9M17-9l9 9-9 9", stroked(SIGNAL, 3))
    )


def _corridor() -> str:
    cross = "M-13-40h26v27h27v26H13v27h-26V13h-27v-26h27z"
    return path(cross, outlined(FLOOR, 2.4)) + path("M-34 0h68M0-34v68", stroked(SIGNAL, 2, dashes="7 6"))


def _quarters() -> str:
    cabins = [(x, y) for x in (-42, -14, 14) for y in (-36, 8)]
    return (
        path(oblong(-42, -36, 84, 72), outlined(FLOOR, 2.4))
        + path("".join(oblong(x, y, 28, 28) for x, y in cabins), stroked(INK, 1.4))
        + path("".join(oblong(x + 4, y + 4, 10, 20) for x, y in cabins), outlined(TINTS["water"], 1))
        + path("M-36 0h72", stroked(SIGNAL, 1.6, dashes="6 5"))
    )


def _planet(sea: str = "water", land: str = "leaf", lands: str = _CONTINENTS) -> str:
    return (
        path(disc(40), stroked(SIGNAL, 5, 0.25))
        + path(disc(35), outlined(TINTS[sea], 1.6))
        + path(lands, flat(TINTS[land]))
        + path("M14-32A35 35 0 0 1-14 32Q30 18 14-32z", flat("#5c3f22", 0.35))
    )


SYMBOLS: dict[str, Callable[[], str]] = {
    **SIGHTS,
    "command-deck": _command_deck,
    "reactor": _reactor,
    "airlock": _airlock,
    "corridor": _corridor,
    "quarters": _quarters,
    "planet": _planet,
    "red-planet": lambda: _planet("roof", "gold", _CRATERS),
    "gas-giant": lambda: _planet("violet", "water", _BANDS),
    "bright-star": lambda: (
        path(disc(26), flat(TINTS["gold"], 0.2))
        + path(_star(4, 9, 28, pi / 4), outlined(TINTS["gold"], 0.8))
        + path(_star(4, 9, 45), outlined(TINTS["gold"], 1))
    ),
}
