"""What is still to be played. The state keeps a queue of these; the first becomes the table's ask."""

from dataclasses import dataclass
from typing import Literal

from game.dynasty.pieces import Seat

WantKind = Literal[
    "seats", "kind", "tone", "concept", "names", "question", "dynasty", "first", "opening",
    "draw", "hand", "begin",
    "plot", "scene", "answer", "flip", "stakes", "bid", "court", "support", "roll", "tally",
    "outcome", "fall", "fallen",
    "showdown", "proclaim", "oath", "display", "epilogue",
]  # fmt: skip

SET_UP = frozenset({"seats", "kind", "tone", "concept", "names", "question", "dynasty", "first", "opening"})
PRIVATE = frozenset({"draw", "hand", "plot", "answer", "bid"})
BEFORE_FLIP = frozenset({"scene", "answer", "flip"})
BEFORE_ROLL = frozenset({"stakes", "bid", "court", "support", "roll", "tally"})
AFTER_ROLL = frozenset({"outcome", "fall", "fallen"})
IN_CONFLICT = BEFORE_FLIP | BEFORE_ROLL | AFTER_ROLL
CEREMONY = frozenset({"proclaim", "oath", "display", "epilogue"})


@dataclass(frozen=True, slots=True)
class Want:
    kind: WantKind
    seat: Seat | None = None
