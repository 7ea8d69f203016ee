"""Sketches for the street plan."""

from itertools import pairwise

from game.atlas.editing.gestures import sea_beside
from game.atlas.model.brushes import Brush
from game.atlas.sketching.sketcher import Sketcher

_ACROSS = (-840, -470, -150, 150, 480, 840)
_DOWN = (-640, -290, -120, 120, 330, 640)


def _grid(s: Sketcher, *rows: str) -> None:
    """A letter for each district between the avenues: blocks, houses, towers, warehouses, park or none."""
    brushes: dict[str, Brush] = {"b": "blocks", "h": "houses", "t": "towers", "w": "warehouses", "p": "park"}
    lean = s.luck.uniform(-0.09, 0.09)
    corners = [
        [complex(x + y * lean + s.luck.uniform(-22, 22), y - x * lean) for x in _ACROSS] for y in _DOWN
    ]
    for row, (top, bottom) in zip(rows, pairwise(corners), strict=True):
        for n, letter in enumerate(row):
            if letter in brushes:
                s.area(brushes[letter], top[n], top[n + 1], bottom[n + 1], bottom[n])
    reach = min(len(row) for row in rows) + 1
    for n in range(1, 5):
        s.line("street", *corners[n][:reach], breadth=2 if n == 3 else 1)
        if n < reach:
            s.line("street", *(row[n] for row in corners), breadth=2 if n == 2 else 1)


def harbour_city(s: Sketcher) -> None:
    _grid(s, "hhbb", "pbbw", "bb.w", "hbtw", "hpbw")
    for y in (-330, -170, 160, 380):
        s.line("street", 440 + y * 1j, 650 + y * 1j, breadth=1)
    s.wash("water", sea_beside(s.way(560 - 600j, 590 - 300j, 550, 590 + 300j, 570 + 600j, bend=14)))
    s.line("railway", -840 - 470j, -300 - 430j, 200 - 470j, 400 - 330j)
    s.stamp("cargo-ship", 700 - 20j, 80)


def river_city(s: Sketcher) -> None:
    _grid(s, "hhbww", "pbtbb", "bb.bh", "bbtph", "wwbhh")
    s.brush("river", s.way(-840 + 470j, -380 + 270j, 60 + 380j, 420 + 100j, 840 - 60j), 2)
    s.line("metro", -700 - 420j, -300 - 200j, 300 - 210j, 690 - 450j)


def downtown(s: Sketcher) -> None:
    _grid(s, "hbbbw", "btttb", "pt.tb", "bttbp", "wbbhh")
    s.line("metro", -740 + 480j, -310 + 220j, 300 + 230j, 700 - 380j, breadth=2)
    s.line("railway", -840 - 420j, -100 - 480j, 840 - 520j)


def suburbs(s: Sketcher) -> None:
    _grid(s, "phhhp", "hhbhh", "hp.bh", "hbhph", "whhhp")
    s.wash("water", s.blob(660 - 470j, 90, 60))
    s.line("railway", -840 + 420j, -200 + 470j, 840 + 440j)
