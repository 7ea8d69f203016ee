"""What lies on the table: seats, dice and the dynasties. Field names are part of the save format."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.table import limits
from game.table.codec import Between, Matching

LEAST_SEATS, MOST_SEATS = 4, 6
LEADERS = 3
MOST_DICE = 99

Seat = Annotated[int, Between(0, MOST_SEATS - 1)]
Seats = Annotated[tuple[Seat, ...], Between(0, MOST_SEATS)]
Name = Annotated[str, Between(0, limits.NAME)]
LeaderNumber = Annotated[int, Between(0, LEADERS - 1)]
Present = Annotated[tuple[LeaderNumber, ...], Between(0, LEADERS)]
Dice = Annotated[int, Between(0, MOST_DICE)]
Difference = Annotated[int, Between(-999, 999)]  # in points or dice
Faces = Annotated[tuple[Annotated[int, Between(1, 6)], ...], Between(0, MOST_DICE)]
Points = Annotated[int, Between(0, 999)]
Round = Annotated[int, Between(1, 2)]
Fate = Literal["died", "fled", "imprisoned", "turned", "other"]
Grounds = Literal["points", "leaders", "showdown", "survival"]
Slug = Annotated[str, Matching(r"[a-z0-9-]{0,60}")]


@dataclass(frozen=True, slots=True)
class Leader:
    name: Name
    role: Name = ""
    description: str = ""
    status: Name = ""  # the table's own note; only a fall takes a leader out


@dataclass(frozen=True, slots=True)
class Dynasty:
    name: Name
    trait: Name
    leaders: tuple[Leader, Leader, Leader]
    motive: str = ""
    belief: str = ""
    crest: Slug = ""


@dataclass(frozen=True, slots=True)
class Contender:
    seat: Seat
    dice: Dice
    faces: Faces = ()  # none before the roll, or with real dice
