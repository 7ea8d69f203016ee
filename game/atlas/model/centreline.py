"""A stroke's centre line as text: three characters a point, for the step across, the step down and pressure.

The pressure's remainder by three also says what the steps are multiplied by, so a quick stroke stays short.
assets/scripts/map/centreline.js writes the same text while the pen moves.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from random import Random
from zlib import crc32

from game.atlas.model.marks import LONGEST_BRUSHED, Ink, Stroke

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
STILL = 32  # the value of a step of nothing
LONGEST_STEP = 31
FULL_PRESSURE = 63
STRIDES = [(2, 3, 1)[pressure % 3] for pressure in range(64)]
INK_GRAIN = 4  # ink is kept to a quarter of a unit; brushes to a whole one

_VALUES = bytes.maketrans(ALPHABET.encode(), bytes(range(64)))


def values(line: str) -> bytes:
    return line.encode().translate(_VALUES)


def points_of(mark: Stroke) -> list[complex]:
    grain = INK_GRAIN if isinstance(mark, Ink) else 1
    raw = values(mark.line)
    triples = zip(raw[::3], raw[1::3], raw[2::3], strict=True)
    steps = [complex(x - STILL, y - STILL) * STRIDES[pressure] / grain for x, y, pressure in triples]
    if grain == 1:
        del steps[bisect(list(accumulate(map(abs, steps))), LONGEST_BRUSHED) :]
    steps[0] += complex(mark.x, mark.y)
    return list(accumulate(steps))


def random_for(mark: Stroke) -> Random:
    """A generator seeded by the stroke's line, so the stroke looks the same every time and anywhere."""
    return Random(crc32(mark.line.encode()))


def written(points: Sequence[complex], grain: int = 1, pressures: Sequence[int] = ()) -> tuple[int, int, str]:
    """Encodes `points` as an origin and a line. With no `pressures`, the pressure is even."""
    left, top = round(points[0].real), round(points[0].imag)
    x, y = left * grain, top * grain
    text = []
    for point, pressure in zip(points, pressures or [STILL] * len(points), strict=True):
        single = ALPHABET[min(pressure - pressure % 3, 60) + STRIDES.index(1)]
        across, down = round(point.real * grain) - x, round(point.imag * grain) - y
        for parts in range(max(1, ceil(max(abs(across), abs(down)) / LONGEST_STEP)), 0, -1):
            dx, dy = round(across / parts), round(down / parts)
            text.append(ALPHABET[dx + STILL] + ALPHABET[dy + STILL] + single)
            x, y, across, down = x + dx, y + dy, across - dx, down - dy
    return left, top, "".join(text)
