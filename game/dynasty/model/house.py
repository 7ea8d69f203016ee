"""A seat and its dynasty, as the whole table knows them."""

from dataclasses import dataclass

from game.dynasty import unnamed
from game.dynasty.model.pieces import LEADERS, Dynasty, Fate, Leader
from game.language import _

CONFLICTS = 3  # for each dynasty, in each round

UNFOUNDED = Dynasty("", "", (Leader(""), Leader(""), Leader("")))


@dataclass(frozen=True, slots=True)
class Fall:
    fate: Fate
    moment: str  # where it is told


@dataclass(frozen=True)
class House:
    """All that the table knows about one seat."""

    seat: int
    player_name: str  # blank if none was given
    rival: bool = False
    rival_number: int = 0  # among the seats that began as rivals
    stand_in_crest: str = ""  # until its dynasty has one
    dynasty: Dynasty = UNFOUNDED
    falls: tuple[Fall | None, ...] = (None,) * LEADERS
    points: int = 0
    pile: tuple[str, ...] = ()
    played: int = 0  # conflicts this round
    spent: tuple[int, ...] = ()  # hidden dice that it was seen to spend, round by round
    missed: tuple[int, ...] = ()  # points for missed conflicts, round by round
    corrected: int = 0  # points that the table added or took away
    has_namesake: bool = False  # another seat's player has the same name

    @property
    def player(self) -> str:
        if self.has_namesake:
            return _("{name} (seat {number})", name=self.player_name, number=self.seat + 1)
        if self.player_name:
            return self.player_name
        return (
            unnamed.rival(self.rival_number)
            if self.rival and self.rival_number
            else unnamed.player(self.seat)
        )

    @property
    def name(self) -> str:
        return self.dynasty.name or self.player

    @property
    def crest(self) -> str:
        return self.dynasty.crest or self.stand_in_crest

    @property
    def standing(self) -> tuple[int, ...]:
        return tuple(number for number, fall in enumerate(self.falls) if fall is None)

    @property
    def out(self) -> bool:
        return not self.standing

    @property
    def conflicts_left(self) -> int:
        return 0 if self.out else max(0, CONFLICTS - self.played)
