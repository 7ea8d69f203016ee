"""Wants: the things that are still to be played. The state queues them, and the first becomes the ask."""

from dataclasses import dataclass
from typing import Literal

from game.empire.model.pieces import Face, Id, SeatId
from game.empire.oracle.effects import Effect
from game.table.spot import Spot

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
    "conflicts", "name",
    # A turn. "prompt-settled" is where an objection to the prompt is paid.
    "draw", "era", "upkeep", "prompt", "tell", "prompt-settled", "count-down", "outcomes", "heirs", "act",
    "project", "army", "bolster", "discovery", "end",
    # The close.
    "endings",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Stage:
    """A step of worldbuilding or of a turn."""

    kind: StageKind
    seat: SeatId | None = None  # only where it is not simply the active player's
    thread: Id | None = None  # what the action takes up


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
