"""A game as it stands: the court, which everyone sees, and each seat's secrets."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from game.atlas.stamping.stamps import CRESTS
from game.dynasty import unnamed
from game.dynasty.model.events import (
    Framed,
    Inherited,
    LeaderFell,
    Named,
    Offered,
    Reworded,
    RewordedInPlay,
    Rolled,
    Scored,
    ShowdownRolled,
    Spoke,
    Supported,
)
from game.dynasty.model.options import Options
from game.dynasty.model.pieces import LEADERS, Contender, Dynasty, Fate, Leader
from game.dynasty.model.wants import BEFORE_FLIP, BEFORE_ROLL, Want, WantKind
from game.dynasty.schemes.cards import ROWS, SCHEME_IDS, SUITS, Deck, Scheme, Suit, sheet_row, suit_of
from game.settings.built_in import ANY, USUAL
from game.settings.carrying import as_first_released
from game.table.setting import Setting
from game.table.spot import Spot

HAND = 4
HIDDEN_DICE = 7
CONFLICTS = 3  # for each dynasty, in each round
SUCCESS = 4  # the lowest face that counts
MOST_FACTS = 200

UNFOUNDED = Dynasty("", "", (Leader(""), Leader(""), Leader("")))


@dataclass(frozen=True, slots=True)
class Fact:
    moment: str
    number: int | None = None  # which of the ten questions it answers
    question: str = ""  # or the table's own
    topic: str = ""  # or what it is, in the game of Empire that it came from
    given: str = ""  # its answer, until the table tells another

    @property
    def own(self) -> bool:
        return self.number is None

    def answer(self, told: Mapping[str, str]) -> str:
        return told.get(self.moment, self.given)


@dataclass(frozen=True, slots=True)
class Wording:
    """A scheme's new words, as the whole table knows them."""

    scheme: str
    title: str
    text: str = ""
    moment: str = ""  # where its text is told, if the table wrote it together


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
    facts: tuple[Fact, ...] = ()

    @property
    def questions_asked(self) -> int:
        return sum(not fact.own for fact in self.facts)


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
    dynasty: Dynasty = UNFOUNDED
    falls: tuple[Fall | None, ...] = (None,) * LEADERS
    points: int = 0
    pile: tuple[str, ...] = ()
    played: int = 0  # conflicts this round
    spent: tuple[int, ...] = ()  # hidden dice that it was seen to spend, round by round
    missed: tuple[int, ...] = ()  # points for missed conflicts, round by round
    corrected: int = 0  # points that the table added or took away

    @property
    def player(self) -> str:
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
    result: Rolled | None = None
    scored: tuple[Scored, ...] = ()
    fell: LeaderFell | None = None
    spared: bool = False  # the table has since put that leader back

    def other(self, seat: int) -> int:
        return self.sides[1 - self.sides.index(seat)]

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
    def winner(self) -> int | None:
        return self.result.winner if self.result else None

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.other(self.winner)

    @property
    def toll(self) -> LeaderFell | None:
        """The leader that it cost, unless the table has put them back."""
        return None if self.spared else self.fell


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
        """A game that recorded none goes by its kinds."""
        empire = self.empire
        return self.chosen or as_first_released(*(empire.kinds or (ANY if empire.own_kind else USUAL,)))

    @property
    def conflict(self) -> Conflict:
        """The one being played, or the last."""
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
        """Until the last winner has claimed the throne."""
        return self.round > 0 and (self.ruler is None or self.stage == "proclaim")

    @property
    def stage(self) -> WantKind | Literal["over"]:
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
    def leaders_left(self) -> int:
        return sum(len(house.standing) for house in self.houses)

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

    @property
    def held(self) -> tuple[str, ...]:
        """Every scheme that the seat can read: its hand, or its whole sheet."""
        if self.sheet is None:
            return self.hand
        return tuple(scheme for row in range(1, ROWS + 1) for scheme in sheet_row(self.sheet, row))


@dataclass(frozen=True, slots=True)
class Sight:
    """What one seat may see, or with no seat the whole table. Screens, asks and rivals get nothing else."""

    deck: Deck
    court: Court
    seat: int | None = None
    mine: Secrets = Secrets()
    told: Mapping[str, str] = field(default_factory=dict)  # for screens and the book; no rule reads it

    def scheme(self, scheme_id: str) -> Scheme:
        """In the words that this viewer knows it by."""
        scheme = self.deck.scheme(scheme_id)
        own = (Wording(words.scheme, words.title, words.text) for words in self.mine.reworded)
        for words in (*self.court.reworded, *own):
            if words.scheme == scheme_id:
                text = self.told.get(words.moment, words.text)
                scheme = replace(
                    scheme, title=words.title or str(unnamed.SCHEME), text=text, gist="", approach=""
                )
        return scheme


@dataclass(frozen=True)
class State:
    deck: Deck
    court: Court = Court()
    secrets: tuple[Secrets, ...] = ()
    # New words on schemes that went back unplayed. Only a scheme's next holder reads them.
    returned: tuple[Reworded, ...] = ()

    def seen_by(self, seat: int | None) -> Sight:
        if seat is None:
            return Sight(self.deck, self.court)
        mine = self.secrets[seat]
        if self.returned:
            unchanged = set(mine.held) - {words.scheme for words in mine.reworded}
            found = tuple(words for words in self.returned if words.scheme in unchanged)
            mine = replace(mine, reworded=found + mine.reworded)
        return Sight(self.deck, self.court, seat, mine)

    def undrawn(self, suit: Suit) -> list[str]:
        gone = {scheme for house in self.court.houses for scheme in house.pile}
        gone.update(scheme for mine in self.secrets for scheme in mine.hand)
        return [scheme for scheme in SCHEME_IDS if suit_of(scheme) == suit and scheme not in gone]

    def decks_left(self, seat: int) -> tuple[Suit, ...]:
        """The decks that have not run out for a seat that is drawing. How deep they are stays secret."""
        return tuple(suit for suit in SUITS if len(self.undrawn(suit)) > self.secrets[seat].mix.count(suit))
