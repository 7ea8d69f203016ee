"""What one game hands to another, by copy. The games never import each other; they meet here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.atlas.marks import Mark
from game.table.table import Table

S = TypeVar("S")
E = TypeVar("E")

CAPITAL = "capital"  # what the capital's marks are about, between games


@dataclass(frozen=True, slots=True)
class Origin:
    """The game that another follows, by header id, and the number that its next record then had."""

    game: str
    step: int


@dataclass(frozen=True, slots=True)
class Crown:
    """How a fight for the throne ended."""

    contest: str  # the same for every copy of that game, so that its result counts once
    house: str
    claimants: tuple[str, ...]  # the house's standing leaders; the first rules
    words: str = ""  # the table's own, on carrying it back


@dataclass(frozen=True, slots=True)
class World:
    origin: Origin
    name: str
    players: tuple[str, ...] = ()
    year: int = 0
    setting: str = "realm"  # or "streets", or "stars"
    geography: str = ""
    symbol: str = ""
    capital: str = ""
    values: tuple[str, ...] = ()
    conflicts: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()  # the living
    dead: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    crown: Crown | None = None


@dataclass(frozen=True, slots=True)
class Door:
    """The way from a game into the one that can follow it."""

    game: str
    words: str
    pitch: str
    shut: str  # said while the game has no world to give


@dataclass(frozen=True)
class Saga(Generic[S, E]):
    door: Door
    give: Callable[[Table[S, E]], World | None]  # public facts only
    take: Callable[[Table[S, E], World], None]  # onto a table where nothing has been played
    origin: Callable[[Table[S, E]], Origin | None]
    # For a game that can go on after its sequel: records the result, and lists the contests it has taken.
    take_back: Callable[[Table[S, E], World], None] | None = None
    taken_back: Callable[[Table[S, E]], frozenset[str]] = lambda table: frozenset()
