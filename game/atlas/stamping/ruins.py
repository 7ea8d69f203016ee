"""Our own stamps for what has fallen, where stone walls would not suit. Each is about 90 units across."""

from collections.abc import Callable

from game.atlas.rendering.paints import (
    BUSH,
    DECK,
    FLOOR,
    INK,
    INKS,
    LIGHT,
    ROOFS,
    TINTS,
    disc,
    flat,
    oblong,
    outlined,
    path,
    stroked,
)


def _derelict() -> str:
    """A wheel of a station, broken open."""
    rim = "M16-30A34 34 0 1 0 30 16l-7-1-2-5A23 23 0 1 1 9-21l1-5z"
    return (
        path("M0 0-23 0M0 0 0 23M0 0 1-11M0 0 11 2", stroked(INK, 2.6))
        + path(rim, outlined(TINTS["slate"], 1.6))
        + path("M-28.5 0A28.5 28.5 0 0 0 14 25", stroked(INK, 1.6, 0.7, "0.1 8"))
        + path(disc(7), outlined(LIGHT, 1.6))
        + path("M31-27q8 7 10 17l-6-1-4 3q-2-7-7-11l4-3z", outlined(TINTS["slate"], 1.4))
        + path("M20-12l5 2-3 4zM40 3l5 1-2 5zM29-39l6 1-3 4z", outlined(LIGHT, 1))
        + path("M29 1h.1M44-24h.1M21-39h.1M46-8h.1", stroked(INK, 2))
    )


def _breach() -> str:
    """A compartment with its wall torn out, taped off."""
    tape = "".join(f"M{x} 34l7-9" for x in range(-37, 34, 11))
    return (
        path("M-40-34H2l6 9-7 6 13 4 1 11 12-4 4 9 9-2v37h-80z", outlined(FLOOR, 2.4))
        + path("M8-34h32v26", stroked(INK, 1.2, 0.6, "4 5"))
        + path("M1-19-12-12l-3 12-11 4M-12-12l-12-5M15-4 7 7l4 9", stroked(INK, 1.3))
        + path("M20-27l8 2-5 6zM31-17l6 3-6 3z", outlined(DECK, 1.1))
        + path(oblong(-40, 25, 80, 9), outlined(INKS["gold"], 1.4))
        + path(tape, stroked(DECK, 3))
    )


def _boarded_up() -> str:
    """A gutted tenement behind a hoarding."""
    windows = [(x, y) for x in (-24, -6, 12) for y in (-14, 4) if (x, y) != (12, -14)]
    boards = "".join(f"M{x - 1} {y + 2}l12 7M{x - 1} {y + 9}l12-7" for x, y in windows[::2])
    return (
        path("M-31 32v-62h17l4 6 8-3 5 10 7 2 3 9 9-3 7 9v32z", outlined(ROOFS[2], 1.6))
        + path("".join(oblong(x, y, 10, 11) for x, y in windows), flat(INK))
        + path(boards, stroked(TINTS["earth"], 2.6))
        + path(oblong(-40, 21, 80, 12), outlined(TINTS["earth"], 1.3))
        + path("".join(f"M{x} 21v12" for x in range(-32, 40, 8)), stroked(INK, 0.8))
        + path("M-42 33h.1M37 32h.1M43 34h.1", stroked(BUSH, 8))
    )


RUINS: dict[str, Callable[[], str]] = {"derelict": _derelict, "breach": _breach, "boarded-up": _boarded_up}
