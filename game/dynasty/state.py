"""A game as it stands: the court, which everyone sees, and each seat's secrets."""

from dataclasses import dataclass, field, replace

from game.atlas.stamps import CRESTS
from game.dynasty.cards import SCHEME_IDS, SUITS, Deck, Scheme, Suit, sheet_row, suit_of
from game.dynasty.events import (
    FactAdded,
    Inherited,
    LeaderFell,
    Named,
    Offered,
    Reworded,
    Rolled,
    ShowdownRolled,
    Spoke,
    Supported,
)
from game.dynasty.options import Options
from game.dynasty.pieces import LEADERS, Contender, Dynasty, Fate, Leader
from game.dynasty.wants import Want
from game.table.spot import Spot

HAND = 4
HIDDEN_DICE = 7
CONFLICTS = 3  # for each dynasty, in each round
SUCCESS = 4  # the lowest face that counts
MOST_FACTS = 200

UNFOUNDED = Dynasty("", "", (Leader(""), Leader(""), Leader("")))


@dataclass(frozen=True, slots=True)
class Empire:
    kinds: tuple[str, ...] = ()
    own_kind: str = ""
    tone: str = ""
    concept: str = ""
    name: str = ""
    throne: str = ""
    title: str = ""
    ruler: str = ""
    ruler_description: str = ""
    ruler_dead: bool = False
    facts: tuple[FactAdded, ...] = ()

    @property
    def questions_asked(self) -> int:
        return sum(not fact.own for fact in self.facts)


@dataclass(frozen=True, slots=True)
class Fall:
    fate: Fate
    words: str = ""


@dataclass(frozen=True)
class House:
    """All that the table knows about one seat."""

    seat: int
    player: str
    rival: bool = False
    dynasty: Dynasty = UNFOUNDED
    falls: tuple[Fall | None, ...] = (None,) * LEADERS
    points: int = 0
    pile: tuple[str, ...] = ()
    played: int = 0  # conflicts this round
    spent: tuple[int, ...] = ()  # hidden dice that it was seen to spend, round by round
    missed: int = 0  # points for missed conflicts
    corrected: int = 0  # points that the table added or took away

    @property
    def name(self) -> str:
        return self.dynasty.name or self.player

    @property
    def crest(self) -> str:
        return self.dynasty.crest or CRESTS[self.seat]

    @property
    def standing(self) -> tuple[int, ...]:
        return tuple(number for number, fall in enumerate(self.falls) if fall is None)

    @property
    def out(self) -> bool:
        return not self.standing

    @property
    def conflicts_left(self) -> int:
        return 0 if self.out else max(0, CONFLICTS - self.played)


@dataclass(frozen=True)
class Conflict:
    """Every pair lists the active side first."""

    round: int
    sides: tuple[int, int]
    present: tuple[tuple[int, ...], tuple[int, ...]]
    setting: str = ""
    spot: Spot | None = None
    schemes: tuple[str, ...] = ()
    free_die: int | None = None
    support: tuple[Supported, ...] = ()
    bids: tuple[int, ...] = ()
    result: Rolled | None = None
    fell: LeaderFell | None = None

    def other(self, seat: int) -> int:
        return self.sides[1 - self.sides.index(seat)]

    def open_dice(self, seat: int) -> int:
        """A side's support and free die."""
        return sum(1 + given.extra for given in self.support if given.to == seat) + (self.free_die == seat)

    @property
    def pools(self) -> tuple[int, ...]:
        """How many dice each side rolls, once the bids are revealed."""
        return tuple(bid + self.open_dice(seat) for seat, bid in zip(self.sides, self.bids, strict=True))

    @property
    def winner(self) -> int | None:
        return self.result.winner if self.result else None

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.other(self.winner)


@dataclass(frozen=True)
class Court:
    """Everything public. No secret event changes it, and the rules bound each of its lists."""

    wants: tuple[Want, ...] = (Want("seats"),)
    options: Options = field(default_factory=Options)
    shuffle: int = 0
    inherited: Inherited | None = None
    offered: Offered = field(default_factory=Offered)
    empire: Empire = Empire()
    houses: tuple[House, ...] = ()
    round: int = 0
    turn: int = 0  # where the search for the next active seat starts
    conflicts: tuple[Conflict, ...] = ()
    reworded: tuple[Reworded, ...] = ()
    showdown: tuple[Contender, ...] = ()
    last_showdown: ShowdownRolled | None = None
    showdown_rolls: int = 0
    named: tuple[Named, ...] = ()  # each round's winner
    speeches: tuple[Spoke, ...] = ()

    @property
    def conflict(self) -> Conflict:
        """The one being played, or the last."""
        return self.conflicts[-1]

    @property
    def stage(self) -> str:
        return self.wants[0].kind if self.wants else "over"

    @property
    def open_wants(self) -> tuple[Want, ...]:
        """Support comes in any order; all else waits its turn."""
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
    def people(self) -> tuple[House, ...]:
        return tuple(house for house in self.houses if not house.rival)

    @property
    def alone(self) -> bool:
        """One person, among rivals."""
        return len(self.people) == 1

    @property
    def able(self) -> tuple[House, ...]:
        """Those that can play, starting with whoever is next to be active."""
        return tuple(house for house in self.clockwise(self.turn) if house.conflicts_left)

    @property
    def owes_leader(self) -> int | None:
        """Who has lost a deadly conflict and has yet to say which leader falls."""
        conflict, loser = self.conflict, self.conflict.loser
        if loser is None or conflict.fell or self.houses[loser].out:
            return None
        return loser if conflict.result and conflict.result.deadly else None

    def clockwise(self, first: int) -> tuple[House, ...]:
        first %= len(self.houses)
        return self.houses[first:] + self.houses[:first]


@dataclass(frozen=True)
class Secrets:
    """What one seat alone knows."""

    supplied: bool = False  # has had this round's dice
    dice: int = 0
    mix: tuple[Suit, ...] = ()
    hand: tuple[str, ...] = ()
    sheet: int | None = None
    row: int | None = None
    picked: str | None = None
    bid: int | None = None
    reworded: tuple[Reworded, ...] = ()

    @property
    def playable(self) -> tuple[str, ...]:
        return sheet_row(self.sheet, self.row) if self.sheet and self.row else self.hand


@dataclass(frozen=True, slots=True)
class Sight:
    """What one seat may see, or with no seat the whole table. Screens, asks and rivals get nothing else."""

    deck: Deck
    court: Court
    seat: int | None = None
    mine: Secrets = Secrets()

    def scheme(self, scheme_id: str) -> Scheme:
        """In the words that this viewer knows it by."""
        scheme = self.deck.scheme(scheme_id)
        for words in (*self.court.reworded, *self.mine.reworded):
            if words.scheme == scheme_id:
                scheme = replace(scheme, title=words.title, text=words.text)
        return scheme


@dataclass(frozen=True)
class State:
    deck: Deck
    court: Court = Court()
    secrets: tuple[Secrets, ...] = ()

    def seen_by(self, seat: int | None) -> Sight:
        if seat is None:
            return Sight(self.deck, self.court)
        return Sight(self.deck, self.court, seat, self.secrets[seat])

    def undrawn(self, suit: Suit) -> list[str]:
        gone = {scheme for house in self.court.houses for scheme in house.pile}
        gone.update(scheme for mine in self.secrets for scheme in mine.hand)
        return [scheme for scheme in SCHEME_IDS if suit_of(scheme) == suit and scheme not in gone]

    def decks_left(self, seat: int) -> tuple[Suit, ...]:
        """The decks that have not run out for a seat that is drawing. How deep they are stays secret."""
        return tuple(suit for suit in SUITS if len(self.undrawn(suit)) > self.secrets[seat].mix.count(suit))
