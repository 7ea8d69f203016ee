"""What can happen in a game of Dynasty. Class and field names are part of the save format.

No event holds words of the story. Those are tellings, kept under the names in moments.py.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.dynasty.model.options import Options
from game.dynasty.model.pieces import (
    LEAST_SEATS,
    MOST_SEATS,
    Contender,
    Dice,
    Difference,
    Dynasty,
    Faces,
    Fate,
    Grounds,
    LeaderNumber,
    Name,
    Points,
    Present,
    Round,
    Seat,
    Seats,
    Slug,
)
from game.dynasty.model.wants import Want
from game.dynasty.schemes.cards import GRIDS, ROWS, SchemeId, Suit
from game.table.codec import Between, Matching
from game.table.records import GameId
from game.table.spot import Spot

Topic = Literal["tone", "concept", "name", "throne", "title", "ruler", "ruler_description"]
Occasion = Literal["proclaim", "oath", "display", "epilogue"]


@dataclass(frozen=True, slots=True)
class Awaiting:
    """Closes a step: what the game now waits for, in order."""

    wants: Annotated[tuple[Want, ...], Between(0, 40)]


# Making the empire


@dataclass(frozen=True, slots=True)
class IdeaOrder:
    """The order in which one of the setting's lists is offered, as places in that list."""

    pile: Name
    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Seated:
    players: Annotated[tuple[Name, ...], Between(LEAST_SEATS, MOST_SEATS)]
    rivals: Seats = ()
    shuffle: Annotated[int, Between(0, 9999)] = 0  # makes each game's suggestions its own
    dealt: Annotated[tuple[IdeaOrder, ...], Between(0, 40)] = ()


@dataclass(frozen=True, slots=True)
class OptionsSet:
    options: Options


@dataclass(frozen=True, slots=True)
class SeatHanded:
    """To an automated rival, or from one to a person."""

    seat: Seat
    rival: bool
    player: Name


@dataclass(frozen=True, slots=True)
class PlayerRenamed:
    seat: Seat
    player: Name


@dataclass(frozen=True, slots=True)
class KindChosen:
    kinds: Annotated[tuple[Name, ...], Between(0, 2)]
    own: Name = ""


@dataclass(frozen=True, slots=True)
class Described:
    topic: Topic
    text: str


@dataclass(frozen=True, slots=True)
class FactAdded:
    question: Name = ""  # the table's own; the ten are known by their order
    seat: Seat | None = None
    own: bool = False  # not one of the ten questions
    topic: Literal["", "values", "conflicts"] = ""  # of a fact that came from a game of Empire
    given: str = ""  # the answer that came with a ready-made or inherited empire


@dataclass(frozen=True, slots=True)
class QuestionSkipped:
    """The next of the ten questions is not asked, since an earlier game has answered it."""


@dataclass(frozen=True, slots=True)
class Inherited:
    """The empire comes from a game of Empire, as it stood at that step and year."""

    game: GameId
    step: Annotated[int, Between(0, 999_999)] = 0
    year: Annotated[int, Between(0, 999_999)] = 0
    players: Annotated[tuple[Name, ...], Between(0, MOST_SEATS)] = ()
    values: Annotated[tuple[Name, ...], Between(0, 200)] = ()
    conflicts: Annotated[tuple[Name, ...], Between(0, 200)] = ()
    geography: Name = ""
    symbol: Slug = ""
    digest: Annotated[str, Matching(r"([0-9a-f]{16})?")] = ""  # of the earlier game's log up to `step`


@dataclass(frozen=True, slots=True)
class Offered:
    """Suggestions that come before the built-in ones, as from a game of Empire."""

    dynasties: Annotated[tuple[Name, ...], Between(0, 200)] = ()
    people: Annotated[tuple[Name, ...], Between(0, 200)] = ()


@dataclass(frozen=True, slots=True)
class Founded:
    seat: Seat
    dynasty: Dynasty


@dataclass(frozen=True, slots=True)
class Amended:
    seat: Seat
    dynasty: Dynasty


@dataclass(frozen=True, slots=True)
class FirstChosen:
    seat: Seat


# Secrets: each is known to its seat alone


@dataclass(frozen=True, slots=True)
class DiceHidden:
    seat: Seat
    dice: Dice  # all that it now holds


@dataclass(frozen=True, slots=True)
class DiceRecounted:
    """A correction changes how many hidden dice the seat holds."""

    seat: Seat
    dice: Dice  # all that it now holds
    by_hand: Difference = 0  # the new value of `Secrets.dice_by_hand`


@dataclass(frozen=True, slots=True)
class DeckPicked:
    seat: Seat
    suit: Suit


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: Seat
    schemes: Annotated[tuple[SchemeId, ...], Between(1, 4)]
    rival: bool = False  # so nobody has seen the hand


@dataclass(frozen=True, slots=True)
class SheetDealt:
    """The seat's grid of schemes for the card-free variant."""

    seat: Seat
    sheet: Annotated[int, Between(1, GRIDS)]


@dataclass(frozen=True, slots=True)
class RowRolled:
    seat: Seat
    row: Annotated[int, Between(1, ROWS)]
    rival: bool = False  # so nobody has seen the roll


@dataclass(frozen=True, slots=True)
class SchemePicked:
    seat: Seat
    scheme: SchemeId


@dataclass(frozen=True, slots=True)
class BidPlaced:
    seat: Seat
    dice: Dice


@dataclass(frozen=True, slots=True)
class Reworded:
    """A player's own words for a scheme. On its own, this shows them to the table as the scheme flips."""

    scheme: SchemeId
    title: Name
    text: str = ""


@dataclass(frozen=True, slots=True)
class RewordedInHand:
    seat: Seat
    words: Reworded


@dataclass(frozen=True, slots=True)
class RewordedInPlay:
    """The table gives new words to a scheme that lies face up."""

    scheme: SchemeId
    title: Name = ""


# A conflict. Every pair lists the active side first.


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: Round
    first: Seat


@dataclass(frozen=True, slots=True)
class ConflictBegan:
    active: Seat
    opposing: Seat
    leaders: Present


@dataclass(frozen=True, slots=True)
class Framed:
    """The ideas that the table took for the scene. Any may be blank."""

    place: Name = ""
    occasion: Name = ""
    complication: Name = ""


@dataclass(frozen=True, slots=True)
class Answered:
    """The opposing side has picked its scheme, and brings these leaders."""

    leaders: Present = ()


@dataclass(frozen=True, slots=True)
class Pinned:
    spot: Spot


@dataclass(frozen=True, slots=True)
class Flipped:
    schemes: tuple[SchemeId, SchemeId]
    free_die: Seat | None = None


@dataclass(frozen=True, slots=True)
class Supported:
    seat: Seat
    to: Seat
    extra: Dice = 0
    rival: bool = False


@dataclass(frozen=True, slots=True)
class BidsRevealed:
    bids: tuple[Dice, Dice]
    cut: Seats = ()  # those who bid more than they held


@dataclass(frozen=True, slots=True)
class Rolled:
    successes: tuple[Dice, Dice]
    winner: Seat | None = None
    rolls: tuple[Faces, Faces] | None = None  # None with real dice
    deadly: bool = False  # the loser owes a leader


@dataclass(frozen=True, slots=True)
class Scored:
    seat: Seat
    points: Points
    schemes: Annotated[tuple[SchemeId, ...], Between(0, 2)] = ()  # none for a missed conflict


@dataclass(frozen=True, slots=True)
class LeaderFell:
    seat: Seat
    leader: LeaderNumber
    fate: Fate
    shared_moment: bool = False  # its words are under a moment that does not name the leader


# The throne


@dataclass(frozen=True, slots=True)
class RulerDied:
    """The old ruler has died in the story."""


@dataclass(frozen=True, slots=True)
class RoundEnded:
    scores: Annotated[tuple[Points, ...], Between(LEAST_SEATS, MOST_SEATS)]


@dataclass(frozen=True, slots=True)
class ShowdownCalled:
    contenders: Annotated[tuple[Contender, ...], Between(2, MOST_SEATS)]


@dataclass(frozen=True, slots=True)
class ShowdownRolled:
    contenders: Annotated[tuple[Contender, ...], Between(2, MOST_SEATS)]
    best: Annotated[tuple[Seat, ...], Between(1, MOST_SEATS)]


@dataclass(frozen=True, slots=True)
class Named:
    """A round's winner. `crowned` is round one's, when the old ruler is already dead."""

    seat: Seat
    rank: Literal["successor", "crowned", "ruler"]
    by: Grounds


@dataclass(frozen=True, slots=True)
class SecondRoundAgreed:
    """A game of one round becomes a game of two. Its winner is not yet the ruler, and is named again."""


@dataclass(frozen=True, slots=True)
class Spoke:
    seat: Seat
    occasion: Occasion


# Corrections


@dataclass(frozen=True, slots=True)
class ScoreCorrected:
    seat: Seat
    was: Points
    points: Points


@dataclass(frozen=True, slots=True)
class FateCorrected:
    seat: Seat
    leader: LeaderNumber
    fate: Fate | None = None  # None: standing after all


@dataclass(frozen=True, slots=True)
class ResultCorrected:
    """The last roll was miscounted. What it scored is taken back, and scored again by the events after."""

    result: Rolled
    keeps_headline: bool = False  # the scene's own headline goes with this result too


@dataclass(frozen=True, slots=True)
class PointsAbsorbed:
    """Takes back points that the table changed by hand, because a corrected result now makes that change."""

    seat: Seat
    points: Difference


@dataclass(frozen=True, slots=True)
class PoolsCorrected:
    """A conflict's bids and support, as they truly were."""

    conflict: Annotated[int, Between(0, 99)]  # its index
    support: Annotated[tuple[Supported, ...], Between(0, MOST_SEATS)]
    bids: BidsRevealed | None = None  # None until they are revealed
    shows_dice: bool = False  # someone was asked for more hidden dice, so the table learnt if they had them


@dataclass(frozen=True, slots=True)
class HiddenDiceCorrected:
    """The seat has set its own count of hidden dice. The count is in a secret event."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class PresenceCorrected:
    """Who is in the scene being played, once a correction has removed a leader."""

    present: tuple[Present, Present]


@dataclass(frozen=True, slots=True)
class FallWithdrawn:
    """The last roll cost that leader nothing after all."""


@dataclass(frozen=True, slots=True)
class MissedCorrected:
    seat: Seat
    points: Points  # all that it is owed for this round's missed conflicts


@dataclass(frozen=True, slots=True)
class RoundRecounted:
    """The round ended on these scores instead, and the same dynasties lead."""

    scores: Annotated[tuple[Points, ...], Between(LEAST_SEATS, MOST_SEATS)]
    verdict: Named | None = None  # None during a showdown


@dataclass(frozen=True, slots=True)
class RoundReopened:
    """The round's end no longer stands: nor do its showdown, its winner or the speeches made to them."""


Secret = (
    DiceHidden | DiceRecounted | DeckPicked | Dealt | SheetDealt | RowRolled | SchemePicked | BidPlaced
    | RewordedInHand
)  # fmt: skip
Founding = (
    Seated | OptionsSet | SeatHanded | KindChosen | Described | FactAdded | Inherited | Offered
    | QuestionSkipped | PlayerRenamed | Founded | Amended | FirstChosen
)  # fmt: skip
ConflictEvent = Framed | Answered | Pinned | Flipped | Supported | BidsRevealed | Rolled
RoundEvent = (
    RoundBegan | ConflictBegan | Reworded | RewordedInPlay | Scored | LeaderFell | RulerDied | RoundEnded
    | ShowdownCalled | ShowdownRolled | Named | SecondRoundAgreed | Spoke
)  # fmt: skip
Correction = (
    ScoreCorrected | FateCorrected | ResultCorrected | FallWithdrawn | MissedCorrected | RoundRecounted
    | RoundReopened | PointsAbsorbed | PoolsCorrected | HiddenDiceCorrected | PresenceCorrected
)  # fmt: skip
Event = Awaiting | Secret | Founding | ConflictEvent | RoundEvent | Correction


def secret(event: Event) -> bool:
    return isinstance(event, Secret)


def seals(event: Event) -> bool:
    """Whether Undo stops at this event, because it showed someone what they could not have known."""
    match event:
        case Dealt() | RowRolled():
            return not event.rival
        case SheetDealt() | Flipped() | BidsRevealed() | ShowdownCalled():
            return True
        case Inherited():
            return True
        case Rolled():
            return event.rolls is not None
        case ResultCorrected():
            return event.result.rolls is not None
        case PoolsCorrected():
            return event.shows_dice
        case ShowdownRolled():
            return any(contender.faces for contender in event.contenders)
        case Supported():
            # Undoing these would let a neighbour test for hidden dice, or a bidder hear the rivals and rebid.
            return event.extra > 0 or event.rival
        case SeatHanded():
            return not event.rival
    return False
