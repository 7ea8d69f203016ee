"""What makes one paper differ from another."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.atlas.model.brushes import Brush
from game.atlas.rendering import lettering
from game.atlas.rendering.paints import INK, PAPER
from game.table.spot import HEIGHT, WIDTH

FULL_SIZE = f'width="{WIDTH}" height="{HEIGHT}"'
# Players' words are escaped, so they never hold a quotation mark.
_COLOUR = re.compile(r'(?<==")#[0-9a-f]{6}(?=")')
_BOLD = f'{lettering.READING} font-weight="700"'
_FACE = re.compile("|".join(map(re.escape, (lettering.DISPLAY, lettering.ITALIC, _BOLD, lettering.READING))))


def box(inset: float) -> str:
    return f"M{inset} {inset}H{WIDTH - inset}V{HEIGHT - inset}H{inset}z"


def ruled(gap: int) -> str:
    across = "".join(f"M{x} 0V{HEIGHT}" for x in range(gap, WIDTH, gap))
    return across + "".join(f"M0 {y}H{WIDTH}" for y in range(gap, HEIGHT, gap))


def shaded(key: str, colour: str, *stops: tuple[float, float]) -> str:
    """Darkens the paper toward its corners. Each stop is a distance from the middle and an opacity."""
    edges = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{deep}"/>' for at, deep in stops
    )
    fade = f'<radialGradient id="{key}--age" r=".72">{edges}</radialGradient>'
    return f'{fade}<rect {FULL_SIZE} fill="url(#{key}--age)"/>'


def references(inset: float, size: float, look: str) -> str:
    """A to H across the paper and 1 to 6 down it, in the margins."""
    across = [
        (x + 100, y, "ABCDEFGH"[x // 200]) for x in range(0, WIDTH, 200) for y in (inset, HEIGHT - inset)
    ]
    down = [(x, y + 100, str(y // 200 + 1)) for y in range(0, HEIGHT, 200) for x in (inset, WIDTH - inset)]
    signs = "".join(f'<text x="{x}" y="{y + size * 0.35:g}">{sign}</text>' for x, y, sign in across + down)
    return f'<g font-size="{size}" text-anchor="middle" {look}>{signs}</g>'


@dataclass(frozen=True, slots=True)
class Font:
    family: str
    weight: int = 400
    style: str = "normal"

    @property
    def file(self) -> str:
        name = f"{self.family.lower().replace(' ', '-')}-{self.weight}-{self.style}"
        return name.removesuffix("-normal") + ".woff2"

    def attributes(self, fallback: str) -> str:
        return f'font-family="{self.family},{fallback}" font-weight="{self.weight}" font-style="{self.style}"'


@dataclass(frozen=True, slots=True)
class Faces:
    display: Font
    reading: Font
    italic: Font
    bold: Font
    strong: Font  # the reading face's own bold, for the page and the book
    fallback: str = "Arial Narrow,Arial,sans-serif"

    @property
    def fonts(self) -> tuple[Font, ...]:
        return tuple(dict.fromkeys((self.display, self.reading, self.italic, self.bold, self.strong)))


@dataclass(frozen=True, eq=False)
class Paper:
    id: str
    name: str
    faces: Faces
    grain: Callable[[str], str]  # over the ground and under all that stands on it, given the picture's key
    frame: Callable[[], str]
    badge: str  # path data for what bears the capital's emblem
    army: str  # path data for an army's token, in a box 36 units square
    ruin: str  # the stamp of a place that has fallen
    brushes: tuple[Brush, ...]  # offered first
    categories: tuple[str, ...]  # of the stamps that suit it
    stamps: tuple[str, ...]  # that suit most things
    capitals: tuple[str, ...]
    names: Mapping[str, str] = field(default_factory=dict)  # of inks that are another colour here
    inks: dict[str, str] = field(default_factory=dict)  # for the parchment's colours; none on the parchment
    hue: float = 1  # how much of its hue any other colour keeps

    @property
    def is_dark(self) -> bool:
        return sum(bytes.fromhex(self.colour(PAPER)[1:])) < sum(bytes.fromhex(self.colour(INK)[1:]))

    def colour(self, colour: str) -> str:
        """What one of the parchment's colours is printed in."""
        if self.inks and colour not in self.inks:
            self.inks[colour] = self._mixed(colour)
        return self.inks.get(colour, colour)

    def _mixed(self, colour: str) -> str:
        """Mixes this paper with its ink, in the share that the colour mixes the parchment with its ink."""
        own, paper, ink, ground, line = (
            bytes.fromhex(each[1:]) for each in (colour, PAPER, INK, self.inks[PAPER], self.inks[INK])
        )
        depth = (sum(paper) - sum(own)) / (sum(paper) - sum(ink))
        channels = (
            g + (n - g) * depth + (o - p - (i - p) * depth) * self.hue
            for o, p, i, g, n in zip(own, paper, ink, ground, line, strict=True)
        )
        return "#" + bytes(min(255, max(0, round(channel))) for channel in channels).hex()

    def printed(self, markup: str) -> str:
        """Recolours a drawing that was made for the parchment, and sets it in this paper's typefaces."""
        if not self.inks:
            return markup
        faces = self.faces
        fonts = {lettering.DISPLAY: faces.display, lettering.ITALIC: faces.italic, _BOLD: faces.bold}
        markup = _COLOUR.sub(lambda found: self.colour(found[0]), markup)
        return _FACE.sub(lambda found: fonts.get(found[0], faces.reading).attributes(faces.fallback), markup)
