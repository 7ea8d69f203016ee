"""The queue of what is still to be played. Each item is a want, and the first decides the next question."""

from dataclasses import dataclass
from typing import Literal

from game.empire.model.pieces import Face, Id, SeatId
from game.empire.oracle.effects import Effect
from game.table.spot import Spot

# Why something changed. "era" is a new era's own effect, and "age" is a character growing old.
Cause = Literal[
    "founding",
    "era",
    "upkeep",
    "card",
    "action",
    "project",
    "objection",
    "march",
    "combat",
    "age",
    "edit",
    "saga",
]
StageKind = Literal[
    # Worldbuilding.
    "geography", "terrain", "capital", "roll-wealth", "roll-happiness", "boost", "resource", "value",
    "conflicts", "name", "ready-made",
    # A turn. At "prompt-settled", any objection to the prompt costs its Happiness.
    "draw", "era", "upkeep", "prompt", "tell", "prompt-settled", "count-down", "outcomes", "heirs", "act",
    "project", "army", "bolster", "discovery", "end",
    # The end of the game.
    "endings",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Stage:
    """A step of worldbuilding or of a turn."""

    kind: StageKind
    seat: SeatId | None = None  # None means the active player
    thread: Id | None = None  # the story thread that the action continues


@dataclass(frozen=True, slots=True)
class Due:
    """An effect that has yet to be applied."""

    effect: Effect
    cause: Cause = "card"
    seat: SeatId | None = None
    rolled: Face | None = None  # a hostile army's strength, once it is known
    # If this is the reward of a finished project, that project's spot and id.
    spot: Spot | None = None
    source: Id | None = None


Want = Stage | Due
