"""A shipwright's drawing: white lines on Prussian blue."""

from functools import cache

from game.atlas.rendering import paints
from game.atlas.rendering.paints import GLOWS, INKS, ROOFS, TINTS, WASHES, flat, path, stroked
from game.atlas.rendering.papers.paper import Faces, Font, Paper, box, references, ruled, shaded
from game.language import N_
from game.table.spot import HEIGHT, WIDTH

_BLUE, _CHALK = "#17457f", "#eaf4ff"
_LETTERS = Font("Share Tech")
_FACES = Faces(_LETTERS, Font("Barlow"), Font("Barlow", 400, "italic"), _LETTERS, Font("Barlow", 600))


def _grain(key: str) -> str:
    crosses = "".join(
        f"M{x - 6} {y}h12m-6-6v12" for x in range(200, WIDTH, 200) for y in range(200, HEIGHT, 200)
    )
    return (
        shaded(key, "#061a3d", (0.4, 0), (0.8, 0.16), (1, 0.42))
        + path(ruled(20), stroked(_CHALK, 0.6, 0.07))
        + path(ruled(100), stroked(_CHALK, 0.8, 0.11))
        + path(crosses, stroked(_CHALK, 1, 0.4))
    )


@cache
def _frame() -> str:
    zones = "".join(f"M{x} 7v19M{x} {HEIGHT - 7}v-19" for x in range(200, WIDTH, 200))
    zones += "".join(f"M7 {y}h19M{WIDTH - 7} {y}h-19" for y in range(200, HEIGHT, 200))
    corners = "".join(
        f"M{x + 44 * across} {y}H{x}v{44 * down}"
        for x, across in ((34, 1), (WIDTH - 34, -1))
        for y, down in ((34, 1), (HEIGHT - 34, -1))
    )
    return (
        path(box(0) + box(26), f'{flat("#11376b")} fill-rule="evenodd"')
        + path(box(26), stroked(_CHALK, 2.6))
        + path(box(7) + zones, stroked(_CHALK, 0.9, 0.8))
        + path(corners, stroked(_CHALK, 1, 0.7))
        + references(16, 14, f'fill="{_CHALK}" {_LETTERS.attributes(_FACES.fallback)}')
    )


BLUEPRINT = Paper(
    id="blueprint",
    name=N_("Blueprint"),
    faces=_FACES,
    grain=_grain,
    frame=_frame,
    badge="M-12-19h24l7 7v24l-7 7h-24l-7-7v-24z",
    army="M18 0 34 9v18l-16 9L2 27V9z",
    ruin="breach",
    brushes=("hull", "room", "corridor", "bulkhead", "conduit", "pods", "planters", "machinery", "cargo"),
    categories=("On board", "Science fiction"),
    stamps=("quarters", "auto-repair", "cargo-crate", "server-rack", "airlock", "corridor"),
    capitals=("command-deck", "reactor", "server-rack", "domed-city"),
    names={"black": N_("White"), "brown": N_("Silver")},
    inks={
        paints.PAPER: _BLUE, paints.LIGHT: "#245a9c", paints.INK: _CHALK,
        paints.SEA: "#0f3468", paints.DEEP: "#7fb8ee", paints.SIGNAL: "#86e6f2",
        paints.DECK: "#1b4d8b", paints.FLOOR: "#255c9f",
        paints.STREET: "#143e75", paints.AVENUE: "#3f76b8", paints.KERB: "#bcd8f6",
        paints.LOT: "#1b4d8b", paints.LAWN: "#1f5f8c", paints.BUSH: "#3f94a0",
        ROOFS[0]: "#2f68ac", ROOFS[1]: "#255c9f", ROOFS[2]: "#3f76b8",
        INKS["black"]: "#f6faff", INKS["brown"]: "#a9c2e0", INKS["red"]: "#ff9a8a",
        INKS["blue"]: "#86d2ff", INKS["green"]: "#9ceab4", INKS["gold"]: "#ffd479",
        WASHES["forest"]: "#5fe09a", WASHES["sand"]: "#ffc880", WASHES["red"]: "#ff6f66",
        WASHES["gold"]: "#ffe060", WASHES["violet"]: "#c596ff", WASHES["teal"]: "#4fe6e0",
        WASHES["grey"]: "#d0dcec",
        TINTS["roof"]: "#c9736f", TINTS["slate"]: "#4479b6", TINTS["leaf"]: "#45a592",
        TINTS["pine"]: "#33868c", TINTS["gold"]: "#dcb464", TINTS["earth"]: "#5f83ad",
        TINTS["water"]: "#3f9fd6", TINTS["violet"]: "#7a7fd0",
        GLOWS["violet"]: "#a99aff", GLOWS["rose"]: "#ff9ab8", GLOWS["teal"]: "#5fe0ea",
        GLOWS["gold"]: "#ffe0a0",
        "#7a2f22": "#ffd479", "#24566b": "#a6e6f6",  # the names of regions and of waters
        "#7a5a36": "#082450", "#5c3f22": "#082450",  # shade
    },
    hue=0.45,
)  # fmt: skip
