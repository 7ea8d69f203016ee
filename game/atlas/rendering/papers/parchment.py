"""An engraver's chart, in brown ink and watercolour."""

from functools import cache
from random import Random

from game.atlas.rendering.paints import INK, LIGHT, flat, path, stroked
from game.atlas.rendering.papers.paper import Faces, Font, Paper, box, ruled, shaded
from game.language import N_
from game.table.spot import HEIGHT, WIDTH

_MARGIN = 14
_BAR = 8


@cache
def _age() -> str:
    """Stains, flecks and a faint graticule. Plain shapes, because filters are too slow on a tablet."""
    luck = Random(1600)
    flecks = "".join(
        f"M{luck.random() * WIDTH:.0f} {luck.random() * HEIGHT:.0f}"
        f"l{luck.uniform(-2, 2):.1f} {luck.random():.1f}"
        for _ in range(420)
    )
    return path(ruled(200), stroked("#85602c", 0.7, 0.17)) + path(flecks, stroked("#85602c", 1.2, 0.2))


@cache
def _frame() -> str:
    middle = _MARGIN + _BAR / 2
    corners = "".join(
        f"M{x - 8} {y - 8}h16v16h-16z" for x in (middle, WIDTH - middle) for y in (middle, HEIGHT - middle)
    )
    return (
        '<g stroke-linejoin="miter">'
        + path(box(0) + box(_MARGIN + _BAR + 4), f'{flat("#ecdcb6")} fill-rule="evenodd"')
        + path(box(middle), stroked(INK, _BAR))
        + path(box(middle), stroked(LIGHT, _BAR - 2.6, dashes="40 40"))
        + path(box(_MARGIN + _BAR + 4), stroked(INK, 1))
        + path(box(_MARGIN - 5), stroked(INK, 0.7))
        + path(corners, f'fill="#c1664a" stroke="{INK}" stroke-width="1.4"')
        + "</g>"
    )


PARCHMENT = Paper(
    id="parchment",
    name=N_("Parchment"),
    faces=Faces(
        Font("Fraunces", 600),
        Font("Alegreya"),
        Font("Alegreya", 400, "italic"),
        Font("Alegreya", 700),
        Font("Alegreya", 700),
        "Georgia,serif",
    ),
    grain=lambda key: _age() + shaded(key, "#8a5a1e", (0.5, 0), (0.8, 0.07), (1, 0.22)),
    frame=_frame,
    badge="M-17-19h34v18q0 15-17 23q-17-8-17-23z",
    army="M3 4q15-4 30 0v13q0 12-15 18Q3 29 3 17z",
    ruin="ruins",
    brushes=(
        "mountains",
        "hills",
        "forest",
        "pines",
        "marsh",
        "dunes",
        "fields",
        "coast",
        "river",
        "road",
        "border",
        "wall",
        "stars",
    ),
    categories=("Settlements", "Terrain", "Resources", "Creatures", "Industry", "War and peace"),
    stamps=("town", "flying-flag", "tower", "stones", "camp", "cairn"),
    capitals=("capital", "palace", "skyline", "domed-city"),
)
