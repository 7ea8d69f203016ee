"""What a person is shown of a deck whose encoding had to be assumed."""

from dataclasses import dataclass

from game.decks.rows import Rows
from game.language import N_

ASSUMPTION = N_(
    "This file is not Unicode, so Regnal assumed Windows-1252, which suits Western Europe on Windows."
)
HOW_TO_SAVE = N_(
    "In Excel, pick File › Save As › CSV UTF-8. In LibreOffice, Numbers or a text editor, "
    "pick the encoding UTF-8 as you save or export."
)
_SAMPLES = 4
_SHOWN = 70  # characters of each


@dataclass(frozen=True, slots=True)
class Sample:
    where: str
    words: str


def samples_of(rows: Rows) -> tuple[Sample, ...]:
    """A few of the cells that another encoding would change, each with a letter not shown before."""
    samples: list[Sample] = []
    seen: set[str] = set()
    for row in (*rows.details, *rows.cards):
        for column, cell in row.cells.items():
            at = next((n for n, letter in enumerate(cell) if not letter.isascii() and letter not in seen), -1)
            if at >= 0 and len(samples) < _SAMPLES:
                samples.append(Sample(f"{row.name}, {column}", _around(cell, at)))
                seen.update(cell[at], samples[-1].words)
    return tuple(samples)


def _around(cell: str, at: int) -> str:
    start = max(0, min(at - _SHOWN // 2, len(cell) - _SHOWN))
    words = "".join(each if each.isprintable() else " " for each in cell[start : start + _SHOWN])
    return f"{'…' if start else ''}{words}{'…' if start + _SHOWN < len(cell) else ''}"
