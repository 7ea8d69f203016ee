"""The court: all of a game that everyone sees."""

from dataclasses import dataclass, field
from typing import Literal

from game.dynasty.model.conflict import Conflict
from game.dynasty.model.empire import Empire
from game.dynasty.model.events import (
    IdeaOrder,
    Inherited,
    Named,
    Offered,
    ShowdownRolled,
    Spoke,
)
from game.dynasty.model.house import House
from game.dynasty.model.options import Options
from game.dynasty.model.pieces import Contender
from game.dynasty.model.wants import BEFORE_FLIP, BEFORE_ROLL, Want, WantKind
from game.settings.built_in import ANY, USUAL
from game.settings.carrying import without_a_setting
from game.table.setting import Setting


@dataclass(frozen=True, slots=True)
class Wording:
    """A scheme's new words, as the whole table knows them."""

    scheme: str
    title: str
    text: str = ""
    moment: str = ""  # where its text is told, if the table wrote it together


@dataclass(frozen=True)
class Court:
    """Everything public. No secret event changes it, and the rules bound each of its lists."""

    wants: tuple[Want, ...] = (Want("seats"),)
    options: Options = field(default_factory=Options)
    shuffle: int = 0
    dealt: tuple[IdeaOrder, ...] = field(default=(), repr=False)
    inherited: Inherited | None = None
    offered: Offered = field(default_factory=Offered)
    empire: Empire = field(default_factory=Empire)
    houses: tuple[House, ...] = ()
    round: int = 0
    turn: int = 0  # where the search for the next active seat starts
    conflicts: tuple[Conflict, ...] = ()
    reworded: tuple[Wording, ...] = ()
    corrections: int = 0
    showdown: tuple[Contender, ...] = ()
    showdowns: tuple[ShowdownRolled, ...] = ()  # this round's rolls
    earlier_showdowns: int = 0
    named: tuple[Named, ...] = ()  # each round's winner
    speeches: tuple[Spoke, ...] = ()
    chosen: Setting | None = field(default=None, repr=False)  # at seating

    @property
    def setting(self) -> Setting:
        """The setting chosen at seating, or else the built-in one for the empire's kinds."""
        empire = self.empire
        return self.chosen or without_a_setting(*(empire.kinds or (ANY if empire.own_kind else USUAL,)))

    @property
    def conflict(self) -> Conflict:
        """The conflict being played, or the last one."""
        return self.conflicts[-1]

    @property
    def last_rolled(self) -> int | None:
        """The place in `conflicts` of the last one that has a result."""
        return next((n for n in reversed(range(len(self.conflicts))) if self.conflicts[n].result), None)

    @property
    def decided(self) -> Conflict:
        """The last conflict that has a result. A corrected one may cost a leader after the next has begun."""
        return self.conflicts[self.last_rolled or 0]

    @property
    def open_to_correction(self) -> Conflict | None:
        """The conflict whose bids and support can be corrected: this round's latest to reach its bids."""
        before_bids = any(want.kind in BEFORE_FLIP or want.kind == "stakes" for want in self.wants)
        reached = self.conflicts[:-1] if before_bids else self.conflicts
        return reached[-1] if reached and reached[-1].round == self.round else None

    @property
    def fighting(self) -> tuple[int, ...]:
        """The sides of a conflict that has yet to be rolled."""
        unrolled = any(want.kind in BEFORE_FLIP or want.kind in BEFORE_ROLL for want in self.wants)
        return self.conflict.sides if unrolled else ()

    @property
    def last_showdown(self) -> ShowdownRolled | None:
        return self.showdowns[-1] if self.showdowns else None

    @property
    def showdown_rolls(self) -> int:
        return self.earlier_showdowns + len(self.showdowns)

    @property
    def verdict(self) -> Named | None:
        """This round's winner, once it has one."""
        return self.named[-1] if self.named and len(self.named) == self.round else None

    @property
    def can_be_corrected(self) -> bool:
        """True from round one until the last winner has claimed the throne."""
        return self.round > 0 and (self.ruler is None or self.stage == "proclaim")

    @property
    def stage(self) -> WantKind | Literal["over"]:
        return self.wants[0].kind if self.wants else "over"

    @property
    def open_wants(self) -> tuple[Want, ...]:
        """The wants that can be answered now: the first, or all of the support, which comes in any order."""
        if self.stage == "support":
            return tuple(want for want in self.wants if want.kind == "support")
        return self.wants[:1]

    @property
    def ruler(self) -> int | None:
        return next((named.seat for named in self.named if named.rank == "ruler"), None)

    @property
    def still_in(self) -> tuple[House, ...]:
        return tuple(house for house in self.houses if not house.out)

    @property
    def leaders_left(self) -> int:
        return sum(len(house.standing) for house in self.houses)

    @property
    def people(self) -> tuple[House, ...]:
        return tuple(house for house in self.houses if not house.rival)

    @property
    def alone(self) -> bool:
        """Whether one person plays, among rivals."""
        return len(self.people) == 1

    @property
    def able(self) -> tuple[House, ...]:
        """The houses that can play, starting with whoever is next to be active."""
        return tuple(house for house in self.clockwise(self.turn) if house.conflicts_left)

    @property
    def owes_leader(self) -> int | None:
        """Who has lost a deadly conflict and has yet to say which leader falls."""
        conflict, loser = self.decided, self.decided.loser
        if loser is None or conflict.fell or self.houses[loser].out:
            return None
        # Corrections may have left one leader in all the empire, and someone has to rule.
        if self.leaders_left == 1:
            return None
        return loser if conflict.result and conflict.result.deadly else None

    def newcomers(self, side: int) -> tuple[int, ...]:
        """A side's leaders in this scene who were in none before it."""
        seat = self.conflict.sides[side]
        met = {
            n
            for past in self.conflicts[:-1]
            if seat in past.sides
            for n in past.present[past.sides.index(seat)]
        }
        return tuple(number for number in self.conflict.present[side] if number not in met)

    def speaker(self, house: House) -> House:
        """The person who speaks for a seat: for a rival, the next one round who is not fighting it."""
        if not house.rival:
            return house
        fighting = self.conflict.sides if self.conflicts and self.ruler is None else ()
        people = [other for other in self.clockwise(house.seat) if not other.rival]
        return min(people, key=lambda other: other.seat in fighting)

    def clockwise(self, first: int) -> tuple[House, ...]:
        first %= len(self.houses)
        return self.houses[first:] + self.houses[:first]
