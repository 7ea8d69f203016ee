"""A navigator's chart of the night sky, in starlight and brass."""

from cmath import rect
from functools import cache
from math import radians
from random import Random

from game.atlas.rendering import paints
from game.atlas.rendering.paints import GLOWS, INKS, ROOFS, TINTS, WASHES, disc, flat, path, stroked, traced
from game.atlas.rendering.papers.paper import Faces, Font, Paper, box, shaded
from game.language import N_
from game.table.spot import HEIGHT, WIDTH

_NIGHT, _STARLIGHT, _BRASS, _RULE = "#101a3c", "#e4ebff", "#d8b872", "#7f9be0"
_BOLD = Font("Jost", 600)
_MIDDLE = complex(WIDTH, HEIGHT) / 2


@cache
def _sky() -> str:
    """Far stars, thickest along the galaxy's plane, under a polar grid."""
    luck = Random(88)

    def dust(count: int, spread: float) -> str:
        xs = (luck.random() * WIDTH for _ in range(count))
        places = ((x, luck.gauss(HEIGHT * 0.9 - x * 0.6, spread) % HEIGHT) for x in xs)
        return "".join(f"M{x:.0f} {y:.0f}h.1" for x, y in places)

    rings = "".join(f"M0 0{disc(radius, _MIDDLE)}" for radius in range(160, 1000, 160))
    rays = traced(
        [_MIDDLE + rect(reach, radians(turn)) for reach in (160, 1000)] for turn in range(0, 360, 15)
    )
    return (
        path(rings + "M0 0" + rays, stroked(_RULE, 0.7, 0.17))
        + path(dust(700, 130), stroked(_RULE, 1.2, 0.55))
        + path(dust(420, 900), stroked(_STARLIGHT, 1.3, 0.5))
        + path(dust(70, 900), stroked(_STARLIGHT, 2.2, 0.8))
        + path(dust(26, 900), stroked(_BRASS, 2.6, 0.8))
    )


def _grain(key: str) -> str:
    haze = '<stop stop-color="#6f86e8" stop-opacity=".17"/>'
    haze += '<stop offset="1" stop-color="#6f86e8" stop-opacity="0"/>'
    return (
        f'<radialGradient id="{key}--haze">{haze}</radialGradient>'
        f'<ellipse rx="1150" ry="330" transform="translate(800 600) rotate(-31)" fill="url(#{key}--haze)"/>'
        + shaded(key, "#02030f", (0.45, 0), (0.8, 0.28), (1, 0.6))
        + _sky()
    )


@cache
def _frame() -> str:
    def ticks(gap: int, long: int) -> str:
        across = "".join(
            f"M{x} 26v-{long}M{x} {HEIGHT - 26}v{long}" for x in range(40, WIDTH - 39) if not x % gap
        )
        down = "".join(
            f"M26 {y}h-{long}M{WIDTH - 26} {y}h{long}" for y in range(40, HEIGHT - 39) if not y % gap
        )
        return across + down

    corners = [complex(x, y) for x in (26, WIDTH - 26) for y in (26, HEIGHT - 26)]
    tips = ([at + rect(3.4 if n % 2 else 14, radians(45 * n)) for n in range(8)] for at in corners)
    bosses = "".join(f"M0 0{disc(18, at)}" for at in corners)
    return (
        path(box(0) + box(26), f'{flat("#080d22")} fill-rule="evenodd"')
        + path(box(26), stroked(_BRASS, 1.5))
        + path(box(9), stroked(_BRASS, 0.8, 0.7))
        + path(ticks(10, 5), stroked(_BRASS, 0.8, 0.75))
        + path(ticks(50, 10) + ticks(200, 17), stroked(_BRASS, 1.2))
        + path(bosses, f'fill="#080d22" stroke="{_BRASS}" stroke-width="1.3"')
        + path(traced(tips, closed=True), flat(_BRASS))
    )


STARS = Paper(
    id="stars",
    name=N_("Star chart"),
    faces=Faces(_BOLD, Font("Jost"), Font("Jost", 400, "italic"), Font("Jost"), _BOLD),
    grain=_grain,
    frame=_frame,
    badge="M0-21 18-10.5v21L0 21-18 10.5v-21z",
    army="M18-3 36 36 18 30 0 36z",
    ruin="derelict",
    brushes=("stars", "nebula", "asteroids", "orbit", "lane", "border"),
    categories=("Science fiction", "On board"),
    stamps=("planet", "defense-satellite", "radar-dish", "spaceship", "bright-star", "habitat-dome"),
    capitals=("planet", "defense-satellite", "domed-city", "spaceship"),
    names={"black": N_("White"), "brown": N_("Silver")},
    inks={
        paints.PAPER: _NIGHT, paints.LIGHT: "#22305f", paints.INK: _STARLIGHT,
        paints.SEA: "#17386b", paints.DEEP: "#5f9fdc", paints.SIGNAL: "#63dbe6",
        paints.DECK: "#1a2650", paints.FLOOR: "#25356b",
        paints.STREET: "#0b1230", paints.AVENUE: "#8a7238", paints.KERB: "#8496c8",
        paints.LOT: "#1a2650", paints.LAWN: "#1c4450", paints.BUSH: "#2f8070",
        ROOFS[0]: "#46508f", ROOFS[1]: "#35467c", ROOFS[2]: "#566a94",
        INKS["black"]: "#f2f5ff", INKS["brown"]: "#9dabd0", INKS["red"]: "#ff8378",
        INKS["blue"]: "#6fb7ff", INKS["green"]: "#7fe0a8", INKS["gold"]: "#f2cc74",
        WASHES["forest"]: "#4fd08a", WASHES["sand"]: "#f0b060", WASHES["red"]: "#ff5f6e",
        WASHES["gold"]: "#ffd84f", WASHES["violet"]: "#a678ff", WASHES["teal"]: "#35d6d0",
        WASHES["grey"]: "#aab4d0",
        TINTS["roof"]: "#d9685c", TINTS["slate"]: "#566c9e", TINTS["leaf"]: "#4fae88",
        TINTS["pine"]: "#368878", TINTS["gold"]: "#efc266", TINTS["earth"]: "#97806f",
        TINTS["water"]: "#3f8fd0", TINTS["violet"]: "#8a6cd8",
        GLOWS["violet"]: "#8657f0", GLOWS["rose"]: "#f2589a", GLOWS["teal"]: "#1fb8cf",
        GLOWS["gold"]: "#ffd08a",
        "#7a2f22": "#ecca82", "#24566b": "#8fdcee",  # the names of regions and of waters
        "#7a5a36": "#050818", "#5c3f22": "#050818",  # shade
    },
    hue=1.2,
)  # fmt: skip
