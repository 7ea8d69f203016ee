"""What one game hands to another, by copy. The games never import each other; they meet here."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Generic, TypeVar

from game.atlas.model.marks import Mark
from game.settings.carrying import without_a_setting
from game.table.asks import Answers
from game.table.codec import Matching
from game.table.fields import Field
from game.table.history import digest
from game.table.setting import Setting
from game.table.table import AnyTable, Table

S = TypeVar("S")
E = TypeVar("E")

CAPITAL = "capital"  # what the capital's marks are about, between games

Digest = Annotated[str, Matching(r"([0-9a-f]{16})?")]  # of a log; a link may have none


@dataclass(frozen=True, slots=True)
class Origin:
    """A moment in one history of a game."""

    game: str  # its header id, which every imported copy shares
    step: int  # the number that its next record then had
    digest: str = ""  # of the records before that one


def moment_of(table: AnyTable) -> Origin:
    return Origin(table.header.id, table.next_number, digest(table.lines))


@dataclass(frozen=True, slots=True)
class Crown:
    """How a fight for the throne ended."""

    contest: str  # the same for every copy of that game, so that its result counts once
    house: str
    claimants: tuple[str, ...]  # the house's standing leaders; the first rules
    words: str = ""  # the table's own, on carrying it back


@dataclass(frozen=True, slots=True)
class Victory:
    """A result as the game that took it back recorded it."""

    contest: str
    house: str
    ruler: str
    step: int = 0  # how long the fight's log then was
    digest: str = ""

    def is_of(self, crown: Crown) -> bool:
        """Copies of one fight can end differently."""
        return (self.contest, self.house) == (crown.contest, crown.house) and self.ruler in crown.claimants


@dataclass(frozen=True, slots=True)
class World:
    origin: Origin
    name: str
    players: tuple[str, ...] = ()
    year: int = 0
    setting: Setting = field(default_factory=without_a_setting)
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
class Again(Generic[S, E]):
    """The way from a game into another of its own kind."""

    words: str
    pitch: str
    fields: Callable[[Table[S, E]], tuple[Field, ...]]  # what the table chooses; none while the way is shut
    begin: Callable[[Table[S, E], Table[S, E], Answers], None]  # from the earlier table, onto an empty one


@dataclass(frozen=True)
class Saga(Generic[S, E]):
    door: Door | None  # None if no game follows it
    give: Callable[[Table[S, E]], World | None]  # public facts only
    take: Callable[[Table[S, E], World], None]  # onto a table where nothing has been played
    origin: Callable[[Table[S, E]], Origin | None]
    # Whether it was given this world, by the facts it copied: all that a link with no digest can go by.
    began_in: Callable[[Table[S, E], World], bool] = lambda table, world: True
    again: Again[S, E] | None = None
    epilogue: Door | None = None  # the way into this game from any that is over
    interlude: bool = False  # its story is told inside that of the game it follows, not after it
    # For a game that can go on after its sequel: records the result, and lists those it has taken.
    take_back: Callable[[Table[S, E], World], None] | None = None
    taken_back: Callable[[Table[S, E]], tuple[Victory, ...]] = lambda table: ()
