"""What a game tells the map of its past, so that the land can show it. It is never stored."""

from dataclasses import dataclass

from game.table.spot import Spot


@dataclass(frozen=True, slots=True)
class Turn:
    year: int
    era: int  # from 0
    fortune: int  # how far the stats have risen since the founding, in all


@dataclass(frozen=True, slots=True)
class Battle:
    year: int
    spot: Spot


@dataclass(frozen=True, slots=True)
class Neighbour:
    name: str  # may be blank
    year: int
    spot: Spot | None = None  # where it was first seen


@dataclass(frozen=True, slots=True)
class History:
    turns: tuple[Turn, ...]  # all that have begun
    battles: tuple[Battle, ...] = ()
    neighbours: tuple[Neighbour, ...] = ()
    shown_at_first: bool = True  # until the table says otherwise
