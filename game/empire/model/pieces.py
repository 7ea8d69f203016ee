"""What lies on the table. Items, projects and armies share one run of ids, and none is reused.

A piece that the table has not named has a blank name. `names.name_of` says what to show.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from game.atlas.model.depictions import Depiction
from game.empire.oracle.cards import Name
from game.empire.oracle.effects import EndGame, Reward
from game.table.codec import Between
from game.table.spot import Spot

STRONGEST = 6
MOST_SEATS_EVER = 100

Id = Annotated[int, Between(1, 999_999)]
SeatId = Annotated[int, Between(0, MOST_SEATS_EVER - 1)]
Count = Annotated[int, Between(0, 999_999)]
Face = Annotated[int, Between(1, 6)]
# The five lists, then the kinds of place. A work is a finished project. An extraction is on no list:
# it is what there is to draw beside a resource, once a project that did nothing else has extracted it.
Kind = Literal[
    "resource", "value", "conflict", "character", "group",
    "terrain", "capital", "city", "landmark", "discovery", "work", "extraction",
]  # fmt: skip
FIGURES: tuple[Kind, ...] = ("character", "group")
PLACES: tuple[Kind, ...] = ("capital", "city", "landmark", "work", "discovery", "terrain")
Bond = Literal["ally", "rival", "kin", "leads", "belongs", "linked"]


@dataclass(frozen=True, slots=True)
class Item:
    """Something on one of the empire's lists, or a place on its map."""

    stored_as: ClassVar[str] = "Entry"

    id: Id
    kind: Kind
    name: Name
    turn: Count = 0  # when it entered the story; 0 is the founding
    seat: SeatId | None = None  # who brought it in
    spot: Spot | None = None
    untapped: bool = False  # a resource that no project has extracted
    spared: bool = False  # a character whom the table let live on
    stamps: Name = ""  # words that find stamps to draw it with
    source: Id | None = None  # the project that made it, or the character it is heir to
    ruined: bool = False  # a place that did not outlast an earlier age
    depiction: Depiction | None = None  # how the map shows it until somebody draws it

    @property
    def key(self) -> str:
        return f"entry-{self.id}"


@dataclass(frozen=True)
class Project:
    id: Id
    name: Name
    left: Annotated[int, Between(0, 6)]
    spot: Spot
    seat: SeatId
    turn: Count
    by_card: bool = False
    stamps: Name = ""
    then: Reward | None = None
    extracts: Id | None = None  # an untapped resource
    only_extracts: bool = False  # the table gave it no name, so it goes by its resource's
    strength: Annotated[int, Between(0, 6)] = 0  # of the army it raises, or what it adds to one
    bolsters: Id | None = None
    settles: Id | None = None  # the conflict that it was begun to settle
    roams: bool = False  # no player chose its spot, so what it builds may go where that suits the map

    @property
    def key(self) -> str:
        return f"project-{self.id}"

    @property
    def ends_the_game(self) -> bool:
        return isinstance(self.then, EndGame)

    @property
    def is_a_work(self) -> bool:
        """Whether it is a thing in itself, and not just the way to an army or a resource."""
        return not (self.strength or self.only_extracts)


@dataclass(frozen=True, slots=True)
class Army:
    id: Id
    name: Name
    strength: Face
    spot: Spot
    own: bool = True
    away: bool = False  # out of play while it is bolstered
    source: Id | None = None  # the project that raised it

    @property
    def key(self) -> str:
        return f"army-{self.id}"

    def left_after(self, foe: "Army") -> int:
        """Each army loses the other's strength, at the same moment."""
        return max(0, self.strength - foe.strength)


@dataclass(frozen=True, slots=True)
class Tie:
    """What `one` is to `other`. Two things have one tie at most, and no rule reads it."""

    one: Id
    other: Id
    bond: Bond
    words: Name = ""  # the table's own, in place of the bond's

    def joins(self, *ids: int) -> bool:
        return {self.one, self.other} >= set(ids)


Piece = Item | Project | Army
