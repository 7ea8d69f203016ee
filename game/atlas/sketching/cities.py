"""Sketches for the street plan."""

from itertools import groupby, pairwise

from game.atlas.editing.gestures import sea_beside
from game.atlas.model.brushes import Brush
from game.atlas.model.curves import Points, encloses, simplified, softened, spaced
from game.atlas.model.marks import Breadth
from game.atlas.sketching.sketcher import Sketcher

_ACROSS = (-860, -610, -380, -160, 160, 390, 620, 860)
_DOWN = (-660, -380, -140, 140, 380, 660)
_DISTRICTS: dict[str, Brush] = {"b": "blocks", "h": "houses", "t": "towers", "w": "warehouses", "p": "park"}


def _streets(s: Sketcher, *rows: str, sea: Points = ()) -> list[list[complex]]:
    """Lays out a city, and returns its crossings by row.

    Each letter is a district: blocks, houses, towers, warehouses or a park. A full stop is the main square,
    and a capital letter has an avenue across it.
    """

    def street(*offsets: complex, breadth: Breadth) -> None:
        line = spaced([s.at(offset) for offset in offsets], 10)
        runs = groupby(line, lambda at: bool(sea) and encloses(sea, at))
        dry = max((list(run) for wet, run in runs if not wet), key=len, default=[])
        if len(dry) > 12:
            s.brush("street", simplified(dry[1:-1] if len(dry) < len(line) else dry, 2), breadth)

    lean = s.luck.uniform(0.03, 0.08) * s.luck.choice((-1, 1))

    def crossing(x: int, y: int) -> complex:
        shake = 6 if abs(x) + abs(y) < 400 else 30
        sideways = complex(s.luck.uniform(-shake, shake), s.luck.uniform(-shake, shake))
        return complex(x + y * lean, y - x * lean) + sideways

    corners = [[crossing(x, y) for x in _ACROSS[: len(rows[0]) + 1]] for y in _DOWN]
    for row, (top, bottom) in zip(rows, pairwise(corners), strict=True):
        for n, letter in enumerate(row):
            ring = (top[n], top[n + 1], bottom[n + 1], bottom[n])
            if letter == ".":
                s.area("blocks", *ring, motif="square")
                continue
            s.area(_DISTRICTS[letter.lower()], *ring)
            if letter.isupper():
                inner = min(range(4), key=lambda corner: abs(ring[corner]))
                street(ring[inner], ring[inner - 2], breadth=2)
    for n, row_of_corners in enumerate(corners[1:-1], 1):
        street(*row_of_corners, breadth=2 if n == 3 else 1)
    for n in range(1, min(len(rows[0]) + 1, len(_ACROSS) - 1)):
        street(*(row[n] for row in corners), breadth=2 if n == 4 else 1)
    return corners


def _curve(s: Sketcher, *offsets: complex) -> list[complex]:
    return softened(spaced([s.at(offset, 14) for offset in offsets], 20), 24)


def _pond(s: Sketcher, corners: list[list[complex]], row: int, column: int) -> None:
    middle = (corners[row][column] + corners[row + 1][column + 1]) / 2
    s.wash("water", s.blob(middle, 62, 42))


def harbour_city(s: Sketcher) -> None:
    shore = _curve(
        s, 430 - 640j, 600 - 400j, 590 - 200j, 470 - 60j, 480 + 120j, 570 + 250j, 470 + 430j, 250 + 640j
    )
    sea = sea_beside(shore[::2])
    corners = _streets(s, "hHbbbw", "hpBtbw", "hbb.tw", "hbbtbw", "phhbww", sea=sea)
    _pond(s, corners, 1, 1)
    s.wash("water", sea, "harbour")
    s.brush("railway", _curve(s, -860 + 470j, -400 + 500j, -60 + 520j, 100 + 660j))
    s.stamp("cargo-ship", 700 - 330j, 76)
    s.stamp("compass", 660 + 460j, 150)


def river_city(s: Sketcher) -> None:
    corners = _streets(s, "hHbbbww", "hpBtbbw", "hbb.tbh", "wbbtbph", "wwbbhhh")
    _pond(s, corners, 1, 1)
    s.brush(
        "river",
        _curve(s, -880 + 520j, -560 + 250j, -220 + 290j, 120 + 480j, 480 + 300j, 510 - 160j, 880 - 320j),
        2,
        motif="waterway",
    )
    s.brush("railway", _curve(s, -860 - 500j, -200 - 470j, 300 - 520j, 860 - 480j))


def downtown(s: Sketcher) -> None:
    sea = sea_beside(_curve(s, -840 + 190j, -560 + 260j, -460 + 470j, -200 + 640j)[::2])
    corners = _streets(s, "hBbbbbw", "bbTttpb", "ptt.ttb", "bbttTbb", "wwbbbBh", sea=sea)
    _pond(s, corners, 1, 5)
    s.wash("water", sea, "harbour")
    s.brush("railway", _curve(s, -860 - 470j, -200 - 500j, 400 - 470j, 860 - 540j))


def suburbs(s: Sketcher) -> None:
    lake = s.blob(-700 + 480j, 210, 150, 0.18)
    corners = _streets(s, "phhhhpp", "hhpbbhh", "hhb.bhh", "phhbphh", "pphhhww", sea=lake[::2])
    _pond(s, corners, 1, 2)
    s.wash("water", lake)
    s.brush(
        "river",
        _curve(
            s,
            880 - 420j,
            520 - 470j,
            100 - 500j,
            -460 - 480j,
            -520 - 200j,
            -480 + 60j,
            -520 + 260j,
            -680 + 460j,
        ),
        0,
        motif="waterway",
    )
    s.brush("railway", _curve(s, -200 + 660j, 100 + 480j, 500 + 440j, 860 + 330j))
