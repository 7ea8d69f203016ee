"""A line chart over the years, as an SVG that needs no stylesheet. Its text takes the colour around it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import htpy as h

from game.language import _

HEIGHT = 280
_LEFT, _TOP, _BOTTOM = 44, 34, 250
_LABELS = 112  # room on the right for the lines' names
_LETTER = 7.5
_LINE_HEIGHT = 19


@dataclass(frozen=True, slots=True)
class Series:
    label: str
    values: Sequence[int]  # one for each year
    colour: str
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Band:
    """Tints everything above `beyond`, or below it."""

    label: str
    beyond: float
    above: bool
    colour: str


def chart(
    years: Sequence[int],
    lines: Sequence[Series],
    bands: Sequence[Band] = (),
    periods: Sequence[tuple[int, str]] = (),
    width: int = 640,
) -> h.Element:
    """`years` rise and are not empty. `periods` give the year in which each named stretch begins."""
    levels = [*(value for line in lines for value in line.values), *(band.beyond for band in bands)]
    margin = max(2.0, (max(levels) - min(levels)) / 8)
    low, high = min(levels) - margin, max(levels) + margin
    span, right = max(1, years[-1] - years[0]), width - _LABELS

    def x(year: int) -> float:
        return round(_LEFT + (year - years[0]) / span * (right - _LEFT), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (value - low) / (high - low) * (_BOTTOM - _TOP), 1)

    rise, run = _round_step((high - low) / 6), max(10, _round_step(span / 6))
    ends = _spread([y(line.values[-1]) for line in lines])
    frame = {"viewBox": f"0 0 {width} {HEIGHT}", "role": "img", "fill": "currentColor", "font-size": "16"}
    return h.svg(".chart", frame, aria_label=_in_words(years, lines), direction="ltr")[
        [_band(band, y(band.beyond), right) for band in bands],
        [
            (
                _rule(f"M{_LEFT} {y(value)}H{right}", "0.14"),
                _text(_LEFT - 8, y(value) + 5, _figure(value), "end"),
            )
            for value in range(ceil(low / rise) * rise, ceil(high), rise)
        ],
        [_text(x(year), HEIGHT - 8, str(year), "middle") for year in range(years[0], years[-1] + 1, run)],
        _text(right + 26, HEIGHT - 8, _("Year")),
        _periods([(x(year), label) for year, label in periods], width),
        [
            _line(line, [(x(year), y(value)) for year, value in zip(years, line.values, strict=True)], end)
            for line, end in zip(lines, ends, strict=True)
        ],
    ]


def _round_step(least: float) -> int:
    size = 1
    while size * 5 < least:
        size *= 10
    return next(step for step in (size, size * 2, size * 5) if step >= least)


def _spread(heights: list[float]) -> list[float]:
    """Pushes labels apart where lines end close together."""
    placed, floor = list(heights), 0.0
    for n in sorted(range(len(heights)), key=heights.__getitem__):
        placed[n] = max(heights[n], floor)
        floor = placed[n] + _LINE_HEIGHT
    return placed


def _figure(value: int) -> str:
    return str(value).replace("-", "−")


def _text(x: float, y: float, words: str, anchor: str = "start", **more: str) -> h.Element:
    return h.text(x=f"{x:g}", y=f"{y:g}", text_anchor=anchor, **more)[words]


def _rule(path: str, opacity: str) -> h.Element:
    return h.path(d=path, stroke="currentColor", stroke_opacity=opacity)


def _band(band: Band, edge: float, right: int) -> h.Node:
    top, bottom = (_TOP, edge) if band.above else (edge, _BOTTOM)
    return (
        h.path(d=f"M{_LEFT} {top}H{right}V{bottom}H{_LEFT}z", fill=band.colour, fill_opacity="0.16"),
        _text(_LEFT + 6, top + 16 if band.above else bottom - 6, band.label, font_style="italic"),
    )


def _fitted(label: str, room: float) -> str:
    letters = int(room / _LETTER)
    return label if len(label) <= letters else label[: letters - 1] + "." if letters > 1 else ""


def _periods(starts: list[tuple[float, str]], width: int) -> h.Node:
    """The labels take two rows by turns if one row would cut any of them short."""
    edges, labels = [*(x for x, _ in starts), width, width], [str(label) for _x, label in starts]

    def fitted(rows: int) -> list[str]:
        return [_fitted(label, edges[n + rows] - edges[n] - 5) for n, label in enumerate(labels)]

    rows = 1 if fitted(1) == labels else 2
    return [
        (
            _rule(f"M{x} {_TOP - 22 if rows == 1 else _TOP - 4}V{_BOTTOM}", "0.4"),
            _text(x + 5, _TOP - 8, label) if rows == 1 else _text(x, _TOP - 6 - 15 * (n % 2), label),
        )
        for n, (x, label) in enumerate(zip(edges, fitted(rows), strict=False))
    ]


def _line(line: Series, points: list[tuple[float, float]], label_at: float) -> h.Node:
    stroke = {"stroke": line.colour, "stroke-width": "3", "stroke-linejoin": "round", "fill": "none"}
    x, y = points[-1]
    return (
        h.path(
            stroke, d="M" + "L".join(f"{x} {y}" for x, y in points), stroke_dasharray=line.dashed and "7 4"
        ),
        h.circle(cx=f"{x}", cy=f"{y}", r="4.5", fill=line.colour),
        _text(x + 10, label_at + 5, f"{line.label} {_figure(line.values[-1])}", font_weight="700"),
    )


def _in_words(years: Sequence[int], lines: Sequence[Series]) -> str:
    told = (
        _(
            "{label} began at {first}, ranged from {least} to {most} and stands at {last}.",
            label=line.label,
            first=line.values[0],
            least=min(line.values),
            most=max(line.values),
            last=line.values[-1],
        )
        for line in lines
    )
    return " ".join([_("Years {first} to {last}.", first=years[0], last=years[-1]), *told])
