"""A table with a map, and marks to put on it."""

from cmath import rect
from math import sin, tau
from random import Random

from game.atlas.editing.map_editor import MapEditor
from game.atlas.model.centreline import INK_GRAIN, written
from game.atlas.model.map_state import marks_of
from game.atlas.model.marks import Ink
from game.atlas.model.view import Hand, MapView
from game.atlas.rendering.export import poster
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.plate import Plates, still
from game.empire.rules import RULES
from game.table.loading import load
from game.table.random_play import seated_table
from game.table.setting import TurnLength

ADA = Hand(0, "Ada", 3)
MARKUP = '<py-script>"x"</py-script> & ]]> \u05e9\u05dc\u05d5\u05dd'


def loop(centre, radius):
    return [centre + rect(radius, tau * i / 40) for i in range(41)]


def scribbles(count, seed=0):
    """Pen strokes of 30 points, all over the paper."""
    luck = Random(seed)
    for _ in range(count):
        start, way = complex(luck.uniform(80, 1520), luck.uniform(80, 1120)), rect(1, luck.uniform(0, tau))
        x, y, line = written([start + way * complex(i * 2, 9 * sin(i / 3)) for i in range(30)], INK_GRAIN)
        yield Ink(id="0", x=x, y=y, line=line)


class Drawing:
    def __init__(self, seed="map"):
        self.table = seated_table(RULES, 3, seed)
        self.map_editor = MapEditor(self.table)
        self.view = MapView(ADA)

    @property
    def marks(self):
        return marks_of(self.table)

    def do(self, action, /, **fields):
        form = {name: value if isinstance(value, list) else [str(value)] for name, value in fields.items()}
        self.map_editor.handle(f"map-{action}", form, self.view)

    def stroke(self, points, kind="ink", **fields):
        x, y, line = written(points, INK_GRAIN if kind == "ink" else 1)
        self.do("draw", kind=kind, x=x, y=y, line=line, **fields)
        return self.marks[-1]

    def stamp(self, stamp="town", x=400, y=300, **fields):
        self.do("draw", kind="stamp", stamp=stamp, x=x, y=y, **fields)
        return self.marks[-1]

    def patch(self):
        return self.map_editor.patch(self.view)

    def reload(self):
        self.table = self.reloaded()
        self.map_editor = MapEditor(self.table)

    def reloaded(self):
        return load(self.table.lines, lambda _: RULES)


def picture(marks, paper="parchment"):
    return Plates(paper_of(paper)).svg(still(marks))


def framed(marks, title, subtitle="", paper="parchment"):
    return "".join(text for text, _ in poster(still(marks), paper_of(paper), TurnLength(), title, subtitle))
