"""A row of the table, and how its figures are written."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median

HEADING = "| Measure | Regnal | Against | Result | Target | Met |\n| --- | --- | --- | --- | --- | --- |"


@dataclass(frozen=True)
class Row:
    measure: str
    ours: str
    against: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.measure} | {self.ours} | {self.against} | {self.result} | {self.target} | {met} |"


def spread(values: Sequence[float], unit: str = "ms") -> str:
    digits = 0 if median(values) >= 100 else 1
    middle, low, high = (f"{value:,.{digits}f}" for value in (median(values), min(values), max(values)))
    return f"{middle} {unit}" + (f" ({low}–{high})" if low != high else "")


def p95(values: Sequence[float]) -> float:
    return sorted(values)[ceil(len(values) * 0.95) - 1]


def at_most(measure: str, values: Sequence[float], most: float, unit: str) -> Row:
    return Row(measure, spread(values, unit), target=f"≤ {most:g} {unit}", met=median(values) <= most)


def compared(
    measure: str,
    ours: Sequence[float],
    other: str,
    theirs: Sequence[float],
    most: float | None,
    unit: str = "ms",
) -> Row:
    """The ratio of two medians, against the `most` that it may be."""
    ratio = median(ours) / median(theirs)
    target, met = (f"≤ {most:.2f}×", round(ratio, 2) <= most) if most else ("", None)
    return Row(measure, spread(ours, unit), f"{other}: {spread(theirs, unit)}", f"{ratio:.2f}×", target, met)
