"""What is still to be played. The state keeps a queue of these; the first becomes the table's ask."""

from dataclasses import dataclass
from typing import Literal

from game.dynasty.model.pieces import Seat

WantKind = Literal[
    "seats", "kind", "tone", "concept", "names", "question", "dynasty", "claim", "leaders", "first",
    "opening", "draw", "hand", "begin",
    "plot", "scene", "answer", "flip", "stakes", "bid", "court", "support", "roll", "tally",
    "outcome", "fall", "fallen",
    "showdown", "proclaim", "oath", "display", "epilogue",
]  # fmt: skip

# Other ways to answer a want.
ShortcutKind = Literal["ready-made", "enough"]
# What the table may do without holding up play.
OptionalKind = Literal[
    "fact", "rename", "amend", "dice", "pin", "hand-over", "take-over", "reword", "reword-in-hand",
    "ruler-died", "correct-score", "correct-fate", "correct-result", "correct-pools", "correct-hidden-dice",
    "second-round",
]  # fmt: skip
AskKind = WantKind | ShortcutKind | OptionalKind

SET_UP = frozenset(
    {
        "seats",
        "kind",
        "tone",
        "concept",
        "names",
        "question",
        "dynasty",
        "claim",
        "leaders",
        "first",
        "opening",
    }
)
PRIVATE = frozenset({"draw", "hand", "plot", "answer", "bid"})
BEFORE_FLIP = frozenset({"scene", "answer", "flip"})
BEFORE_ROLL = frozenset({"stakes", "bid", "court", "support", "roll", "tally"})
AFTER_ROLL = frozenset({"outcome", "fall", "fallen"})
IN_CONFLICT = BEFORE_FLIP | BEFORE_ROLL | AFTER_ROLL
FALLING = frozenset({"fall", "fallen"})
CEREMONY = frozenset({"proclaim", "oath", "display", "epilogue"})
ROUND_OVER = CEREMONY | {"showdown"}


@dataclass(frozen=True, slots=True)
class Want:
    kind: WantKind
    seat: Seat | None = None
