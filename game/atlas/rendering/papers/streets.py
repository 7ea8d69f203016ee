"""A folding city map, printed in flat bright colours."""

from functools import cache

from game.atlas.rendering import paints
from game.atlas.rendering.paints import INKS, ROOFS, TINTS, WASHES, flat, oblong, path, stroked
from game.atlas.rendering.papers.paper import Faces, Font, Paper, box, references, ruled
from game.language import N_
from game.table.spot import HEIGHT, WIDTH

_NAVY, _RED, _WHITE = "#1f2c3d", "#d2402f", "#fffefa"
_SIGNS = Font("Barlow Condensed", 600)
_FACES = Faces(_SIGNS, Font("Barlow"), Font("Barlow", 400, "italic"), _SIGNS, Font("Barlow", 600))


def _grain(_key: str) -> str:
    """The index squares, and the creases where it folds."""
    folds = "".join(f"M{x} 0V{HEIGHT}" for x in (400, 800, 1200)) + f"M0 600H{WIDTH}"
    return path(ruled(200), stroked("#2f6f9f", 0.8, 0.3)) + path(folds, stroked(_NAVY, 7, 0.025))


@cache
def _frame() -> str:
    squares = "".join(oblong(x, y, 200, 22) for x in range(200, WIDTH, 400) for y in (0, HEIGHT - 22))
    squares += "".join(oblong(x, y, 22, 200) for y in range(200, HEIGHT, 400) for x in (0, WIDTH - 22))
    corners = "".join(oblong(x, y, 22, 22) for x in (0, WIDTH - 22) for y in (0, HEIGHT - 22))
    return (
        path(box(0) + box(26), f'{flat(_WHITE)} fill-rule="evenodd"')
        + path(box(0) + box(22), f'{flat(_NAVY)} fill-rule="evenodd"')
        + path(squares, flat("#34475f"))
        + path(corners, flat(_RED))
        + path(box(26), stroked(_NAVY, 1))
        + references(11, 16, f'fill="{_WHITE}" {_SIGNS.attributes(_FACES.fallback)}')
    )


STREETS = Paper(
    id="streets",
    name=N_("Street plan"),
    faces=_FACES,
    grain=_grain,
    frame=_frame,
    badge="M-20 0a20 20 0 0 0 40 0a20 20 0 0 0-40 0z",
    army="M18 38 6 25A15.5 15.5 0 1 1 30 25z",
    ruin="boarded-up",
    brushes=(
        "street",
        "blocks",
        "houses",
        "towers",
        "warehouses",
        "park",
        "railway",
        "metro",
        "river",
        "coast",
        "border",
    ),
    categories=("City",),
    stamps=("offices", "apartments", "warehouse", "row-houses", "position-marker", "hamburger"),
    capitals=("city-hall", "skyline", "offices", "hotel"),
    inks={
        paints.PAPER: "#f1eee6",
        paints.LIGHT: _WHITE,
        paints.INK: _NAVY,
        paints.SEA: "#a9d4e6",
        paints.DEEP: "#74b2d0",
        paints.SIGNAL: "#12889c",
        paints.DECK: "#dfdfdc",
        paints.FLOOR: "#fbfaf6",
        paints.STREET: _WHITE,
        paints.AVENUE: "#fbd268",
        paints.KERB: "#9a948c",
        paints.LOT: "#ebe5da",
        paints.LAWN: "#d0e4b4",
        paints.BUSH: "#8fbf80",
        ROOFS[0]: "#ecbfa8",
        ROOFS[1]: "#f0d9b8",
        ROOFS[2]: "#cfd2d6",
        INKS["black"]: "#1a2230",
        INKS["brown"]: "#8a5f44",
        INKS["red"]: _RED,
        INKS["blue"]: "#1f6cb8",
        INKS["green"]: "#1f8a58",
        INKS["gold"]: "#d99408",
        WASHES["red"]: "#e8483a",
        WASHES["violet"]: "#8a55cc",
        WASHES["teal"]: "#12a0a0",
        TINTS["roof"]: "#dc634c",
        TINTS["slate"]: "#9db3c8",
        TINTS["leaf"]: "#9ccb86",
        TINTS["pine"]: "#68a884",
        TINTS["gold"]: "#f8c850",
        TINTS["earth"]: "#dfa985",
        TINTS["water"]: "#8ccbe6",
        TINTS["violet"]: "#a98ad0",
        "#7a2f22": "#b02e22",
        "#24566b": "#1d5f8a",  # the names of regions and of waters
    },
)
