"""The sample's map, drawn through the same actions as the page sends."""

from cmath import rect
from math import tau
from random import Random
from typing import Any

from game.app.core.open_game import OpenGame
from game.atlas.model.centreline import written
from game.atlas.model.curves import Points, roughened, softened, spaced
from game.table.table import Table
from tools.sample.player import Drifted


def points(text: str) -> list[complex]:
    return [complex(*map(int, pair.split(","))) for pair in text.split()]


class Pen:
    def __init__(self, table: Table[Any, Any]) -> None:
        self._open_game = OpenGame("", table)
        self._luck = Random(1600)

    def _send(self, action: str, **fields: object) -> str:
        view = self._open_game.screen({}).map
        if view is None:
            raise Drifted("The sample draws on the map, but the map is not on the table.")
        self._open_game.map_editor.handle(
            action, {name: [str(value)] for name, value in fields.items()}, view
        )
        return str(self._open_game.table.map.steps[-1].number)

    def _stroke(self, kind: str, line: Points, **fields: object) -> str:
        x, y, text = written(line)
        return self._send("map-draw", kind=kind, x=x, y=y, line=text, **fields)

    def _way(self, knots: str, shake: float) -> list[complex]:
        line = softened(spaced(points(knots), 10), 6)
        return roughened(line, self._luck, (7, shake), (2.5, shake / 2.5))

    def _loop(self, centre: str, across: int, down: int) -> list[complex]:
        lobes = [(n, self._luck.uniform(0.1, 0.2) / n**0.8, self._luck.uniform(0, tau)) for n in range(2, 12)]
        turns = (tau * n / 72 for n in range(73))
        rays = (rect(1 + sum(rect(size, n * t + phase).real for n, size, phase in lobes), t) for t in turns)
        return [points(centre)[0] + complex(ray.real * across, ray.imag * down) for ray in rays]

    def _about(self, name: str) -> str:
        """The key of the place that the game has asked to have drawn."""
        return next((item.key for item in self._open_game.table.state.items if item.name == name), "")

    def brush(self, brush: str, knots: str, breadth: int = 1, shake: float = 8, of: str = "") -> str:
        return self._stroke(
            "terrain", self._way(knots, shake), brush=brush, breadth=breadth, offer=self._about(of)
        )

    def patch(self, brush: str, centre: str, across: int, down: int, of: str = "") -> str:
        return self._stroke("terrain", self._loop(centre, across, down), brush=brush, offer=self._about(of))

    def wash(self, colour: str, centre: str, across: int, down: int) -> str:
        return self._stroke("wash", self._loop(centre, across, down), colour=colour)

    def stamp(self, stamp: str, at: str, size: int, name: str = "", of: str = "") -> str:
        x, y = at.split(",")
        offer = self._about(of or name)
        return self._send("map-draw", kind="stamp", stamp=stamp, x=x, y=y, size=size, name=name, offer=offer)

    def label(self, name: str, at: str, lettering: str, size: int, turn: int = 0) -> str:
        x, y = at.split(",")
        return self._send(
            "map-draw", kind="label", name=name, x=x, y=y, lettering=lettering, size=size, turn=turn
        )

    def erase(self, mark: str) -> None:
        self._send("map-erase", ids=mark)


def coast(pen: Pen) -> None:
    pen.brush(
        "coast",
        "600,-30 560,70 610,150 540,225 430,245 365,305 385,385 480,405 560,450 585,530 660,585 665,660 "
        "590,715 500,760 480,840 545,900 650,905 715,965 745,1050 850,1085 960,1075 1030,1130 1060,1230",
        shake=13,
    )
    for centre, across, down in (
        ("250,890", 92, 62), ("400,1030", 66, 44), ("135,1090", 165, 100), ("545,1085", 34, 22),
        ("170,120", 150, 78), ("385,80", 46, 30), ("90,255", 40, 24),
    ):  # fmt: skip
        pen.patch("coast", centre, across, down)
    pen.wash("forest", "1010,600", 400, 330)
    pen.patch("marsh", "1380,1050", 190, 100)
    pen.label("The Grey Mother", "345,530", "water", 40, 352)
    pen.stamp("compass", "135,410", 150)


def river(pen: Pen) -> None:
    pen.brush("river", "1010,440 950,500 880,520 830,590 750,625 640,625", 2, 14)
    pen.brush("river", "1230,215 1180,300 1110,370 1060,420", 0, 16)
    pen.brush("river", "800,150 790,270 840,380 900,440 905,512", 0, 18)
    pen.brush("river", "1480,720 1350,800 1200,830 1090,900 1010,980 940,1095", 1, 20)
    pen.wash("water", "1045,425", 78, 44)
    pen.label("Lake Ael", "1045,426", "water", 23)
    pen.patch("marsh", "790,860", 90, 42)


def mountains(pen: Pen) -> None:
    pen.brush("mountains", "720,95 900,105 1080,130 1260,120 1420,170 1530,290", 2)
    pen.brush("mountains", "930,195 1040,220 1130,205", 1)
    pen.brush("mountains", "1400,275 1490,400", 1)
    pen.brush("hills", "640,250 700,300 730,370", 1)
    pen.brush("hills", "1130,965 1220,925 1300,905", 1)
    pen.patch("pines", "915,300", 75, 42)
    pen.label("THE GREYTEETH", "1410,75", "region", 26)


def forest(pen: Pen) -> str:
    """Gives the part that will be felled."""
    pen.patch("forest", "1455,610", 110, 125)
    pen.patch("forest", "520,320", 45, 34)
    pen.patch("forest", "235,880", 42, 24)
    felled = pen.patch("forest", "1275,520", 100, 85)
    pen.label("HERONWOOD", "1420,600", "region", 26)
    return felled
