"""Renders marks as SVG in one paper's colours, and tracks the shared definitions that they need."""

import re
from collections.abc import Mapping

from game.atlas.model.marks import Ink, Label, Mark, Terrain, Wash
from game.atlas.model.photos import Underlay
from game.atlas.rendering import cost, drawing, photos
from game.atlas.rendering.ink import SCALE
from game.atlas.rendering.paints import PAPER
from game.atlas.rendering.papers.paper import FULL_SIZE, Paper
from game.atlas.rendering.planting import ROUND, SHARED
from game.atlas.rendering.water import Pieces
from game.atlas.stamping import stamps

_REFERENCE = re.compile(r'(?:url\(|href=")#~([\w-]+)')
_UNDER_WATER = (
    "shores",
    "land",
    "hulls",
    "plating",
    "decks",
    "districts",
    "tints",
    "fields",
    "banks",
    "lakes",
)
_OVER_WATER = ("rhumbs", "rooms", "kerbs", "streets", "avenues", "markings", "growth", "peaks", "ways")


class Press:
    def __init__(self, paper: Paper, key: str) -> None:
        """Its SVG ids start with `key` (letters, digits and hyphens), so that a page can hold several."""
        self.paper, self.key = paper, key
        self.spent = 0  # past the most that a map may cost, which an old save can be, marks are drawn plainly
        self._defined: set[str] = set()
        self._wanted: list[str] = []

    def fork(self) -> "Press":
        fork = Press(self.paper, self.key)
        fork.spent, fork._defined, fork._wanted = self.spent, set(self._defined), self._wanted[:]
        return fork

    def want(self, *names: str) -> None:
        """Queues stamps and shared drawings for the next call of `definitions`."""
        self._wanted += [name for name in dict.fromkeys(names) if name not in self._defined]
        self._defined.update(names)

    def printed(self, markup: str) -> str:
        """Recolours markup for this paper and fills in its ids. It must hold none of the players' words."""
        self.want(*_REFERENCE.findall(markup))
        return self.paper.printed(markup).replace("~", f"{self.key}-")

    def pieces(self, mark: Mark, tag: str = "") -> Pieces:
        """Renders a mark as one piece for each layer that it shows in. Each gets the attributes in `tag`."""
        self.spent += cost.cost(mark)
        if isinstance(mark, Underlay):
            parts = [("photo", photos.laid(mark))]
        elif self.spent > cost.MOST and isinstance(mark, Wash | Terrain):
            parts = drawing.plainly(mark)
        else:
            parts = drawing.pieces(mark, self.paper.badge)
        finished = self.paper.printed if isinstance(mark, Label | Ink) else self.printed
        return [(layer, finished(f"<g {tag}>{part}</g>" if tag else part)) for layer, part in parts if part]

    def definitions(self) -> str:
        """Renders the definition of all that has been referred to since the last call."""
        defined = ""
        while self._wanted:  # One definition may refer to another, as a nebula's puff does to its glow.
            wanted, self._wanted = self._wanted, []
            defined += self.printed("".join(map(self._definition, wanted)))
        return defined

    def _definition(self, name: str) -> str:
        if name in stamps.CATALOGUE:
            return stamps.definition(name, self.key)
        return photos.definition(name) if name.startswith(photos.PHOTO) else SHARED.get(name, "")

    def assembled(self, layers: Mapping[str, str], art: str = "", key: str = "", framed: bool = True) -> str:
        """Stacks the layers into the content of a map's svg. Each map from one press needs its own `key`."""
        key, photo = key or self.key, layers.get("photo", "")  # No grain or frame lies over a photo.

        def laid(*names: str, attributes: str = "") -> str:
            return "".join(f'<g data-layer="{name}"{attributes}>{layers.get(name, "")}</g>' for name in names)

        return (
            f'<defs><g data-layer="art">{art}</g>'
            f'<mask id="{key}--wet" maskUnits="userSpaceOnUse" x="0" y="0" {FULL_SIZE}>'
            f'<rect {FULL_SIZE} fill="#fff"/>{laid("dry")}</mask></defs>'
            f'<rect {FULL_SIZE} fill="{self.paper.colour(PAPER)}"/>{photo}<g {ROUND}>'
            + laid(*_UNDER_WATER, "ripples")
            + f'<g mask="url(#{key}--wet)">{laid("seas", "swell")}</g>'
            + ("" if photo else self.paper.grain(key))
            + laid(*_OVER_WATER, "neighbours")
            + laid("ink", attributes=f' transform="scale({1 / SCALE})"')
            + laid("stamps", "labels")
            + f"</g>{self.paper.frame() if framed and not photo else ''}"
        )
