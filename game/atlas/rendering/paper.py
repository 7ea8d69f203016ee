"""The paper under the marks, the frame over them, and the order of the layers between."""

from collections.abc import Mapping
from functools import cache
from random import Random

from game.atlas.rendering.ink import SCALE
from game.atlas.rendering.paints import INK, LIGHT, PAPER, flat, path, stroked
from game.table.spot import HEIGHT, WIDTH

_SHEET = f'width="{WIDTH}" height="{HEIGHT}"'
_MARGIN = 14
_BAR = 8


def _box(inset: float) -> str:
    return f"M{inset} {inset}H{WIDTH - inset}V{HEIGHT - inset}H{inset}z"


@cache
def _age() -> str:
    """Stains, flecks and a faint graticule. Plain shapes, because filters are too slow on a tablet."""
    luck = Random(1600)
    flecks = "".join(
        f"M{luck.random() * WIDTH:.0f} {luck.random() * HEIGHT:.0f}"
        f"l{luck.uniform(-2, 2):.1f} {luck.random():.1f}"
        for _ in range(420)
    )
    grid = "".join(f"M{x} 0V{HEIGHT}" for x in range(200, WIDTH, 200))
    grid += "".join(f"M0 {y}H{WIDTH}" for y in range(200, HEIGHT, 200))
    return path(grid, stroked("#85602c", 0.7, 0.17)) + path(flecks, stroked("#85602c", 1.2, 0.2))


@cache
def _frame() -> str:
    middle = _MARGIN + _BAR / 2
    corners = "".join(
        f"M{x - 8} {y - 8}h16v16h-16z" for x in (middle, WIDTH - middle) for y in (middle, HEIGHT - middle)
    )
    return (
        '<g stroke-linejoin="miter">'
        + path(_box(0) + _box(_MARGIN + _BAR + 4), f'{flat("#ecdcb6")} fill-rule="evenodd"')
        + path(_box(middle), stroked(INK, _BAR))
        + path(_box(middle), stroked(LIGHT, _BAR - 2.6, dashes="40 40"))
        + path(_box(_MARGIN + _BAR + 4), stroked(INK, 1))
        + path(_box(_MARGIN - 5), stroked(INK, 0.7))
        + path(corners, f'fill="#c1664a" stroke="{INK}" stroke-width="1.4"')
        + "</g>"
    )


def laid_out(key: str, layers: Mapping[str, str], art: str = "") -> str:
    """All that goes inside the map's svg. `key` starts its ids, so that one page can hold several maps."""

    def laid(*names: str, attributes: str = "") -> str:
        return "".join(f'<g data-layer="{name}"{attributes}>{layers.get(name, "")}</g>' for name in names)

    edges = "".join(
        f'<stop offset="{offset}" stop-color="#8a5a1e" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0.5, 0), (0.8, 0.07), (1, 0.22))
    )
    return (
        f'<defs><g data-layer="art">{art}</g><radialGradient id="{key}--age" r=".72">{edges}</radialGradient>'
        f'<mask id="{key}--wet" maskUnits="userSpaceOnUse" x="0" y="0" {_SHEET}>'
        f'<rect {_SHEET} fill="#fff"/>{laid("dry")}</mask></defs>'
        f'<rect {_SHEET} fill="{PAPER}"/><g stroke-linecap="round" stroke-linejoin="round">'
        + laid("shores", "land", "tints", "fields", "banks", "lakes", "ripples")
        + f'<g mask="url(#{key}--wet)">{laid("seas", "swell")}</g>'
        + f'{_age()}<rect {_SHEET} fill="url(#{key}--age)"/>'
        + laid("rhumbs", "growth", "peaks", "ways")
        + laid("ink", attributes=f' transform="scale({1 / SCALE})"')
        + laid("stamps", "labels")
        + f"</g>{_frame()}"
    )
