"""One conflict between two dynasties, from its scene to the leader that it costs."""

from dataclasses import dataclass, field

from game.dynasty.model.events import (
    Framed,
    LeaderFell,
    RewordedInPlay,
    Rolled,
    Scored,
    Supported,
)
from game.table.spot import Spot

SUCCESS = 4  # the lowest face that counts


@dataclass(frozen=True)
class Conflict:
    """Every pair lists the active side first."""

    round: int
    number: int  # from 1, through both rounds
    sides: tuple[int, int]
    present: tuple[tuple[int, ...], tuple[int, ...]]
    frame: Framed = field(default_factory=Framed)
    spot: Spot | None = None
    schemes: tuple[str, ...] = ()
    rewordings: tuple[RewordedInPlay, ...] = ()
    free_die: int | None = None
    support: tuple[Supported, ...] = ()
    bids: tuple[int, ...] = ()
    cut: tuple[int, ...] = ()  # the seats whose bid was cut to what they held
    result: Rolled | None = None
    first_winner: int | None = None  # before any correction; the scene's own headline was written for it
    scored: tuple[Scored, ...] = ()
    fell: LeaderFell | None = None
    spared: bool = False  # the table has since put that leader back
    # What the table has corrected by hand since the roll. A corrected result does not do it again.
    points_by_hand: tuple[int, ...] = (0, 0)
    felled_by_hand: tuple[tuple[int, int], ...] = ()  # seat and leader

    def other(self, seat: int) -> int:
        return self.sides[1 - self.sides.index(seat)]

    def spent(self, seat: int) -> int:
        """The hidden dice that a seat has been seen to put in, as a bid or as support."""
        bid = self.bids[self.sides.index(seat)] if self.bids and seat in self.sides else 0
        return bid + sum(given.extra for given in self.support if given.seat == seat)

    def open_dice(self, seat: int) -> int:
        """A side's support and free die."""
        return sum(1 + given.extra for given in self.support if given.to == seat) + (self.free_die == seat)

    @property
    def pools(self) -> tuple[int, ...]:
        """How many dice each side rolls, once the bids are revealed."""
        return tuple(bid + self.open_dice(seat) for seat, bid in zip(self.sides, self.bids, strict=True))

    def givers(self, side: int) -> tuple[int | None, ...]:
        """Whose each of a side's dice is, in the order they are rolled. None is the free die."""
        seat = self.sides[side]
        gifts = (given.seat for given in self.support if given.to == seat for _ in range(1 + given.extra))
        return (*[seat] * self.bids[side], *[None] * (self.free_die == seat), *gifts)

    @property
    def deciders(self) -> tuple[int, ...]:
        """The allies without whose dice the winner would not have won. Real dice do not say."""
        if self.result is None or self.result.rolls is None or self.winner is None:
            return ()
        side = self.sides.index(self.winner)
        margin = self.result.successes[side] - self.result.successes[1 - side]
        hits = [
            by
            for by, face in zip(self.givers(side), self.result.rolls[side], strict=False)
            if face >= SUCCESS
        ]
        return tuple(given.seat for given in self.support if hits.count(given.seat) >= margin)

    @property
    def counted_by_hand(self) -> bool:
        """Whether it was settled with real dice."""
        return self.result is not None and self.result.rolls is None

    @property
    def winner(self) -> int | None:
        return self.result.winner if self.result else None

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.other(self.winner)

    @property
    def toll(self) -> LeaderFell | None:
        """The leader that it cost, unless the table has put them back."""
        return None if self.spared else self.fell
