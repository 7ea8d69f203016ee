"""The facts of an Empire game. These names and fields are the save format."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.atlas.model.depictions import Depiction
from game.empire.model.options import Options
from game.empire.model.pieces import Army, Count, Face, Id, Item, Project, SeatId, Tie
from game.empire.model.wants import Cause, Want
from game.empire.oracle.cards import CardId, Name, Side, Suit
from game.empire.oracle.effects import MOST_DISCARDS, Effect, Fate, Stat
from game.table.codec import Between, Matching
from game.table.records import GameId

Action = Literal["project", "discovery", "event"]
Ending = Literal["golden-age", "revolt", "breakthrough", "deck", "concluded"]
Flavour = Literal["realm", "streets", "stars"]
Age = Literal["short", "long", "vast"]
AGES: dict[Age, int] = {"short": 20, "long": 50, "vast": 100}  # in turns
Slug = Annotated[str, Matching(r"[a-z0-9-]{0,60}")]
Digest = Annotated[str, Matching(r"([0-9a-f]{16})?")]


@dataclass(frozen=True, slots=True)
class Inherited:
    """The game follows another, whose world it takes over."""

    game: GameId | None = None
    step: Count = 0
    players: Annotated[tuple[Name, ...], Between(0, 6)] = ()
    digest: Digest = ""  # of the earlier game's log up to `step`


@dataclass(frozen=True, slots=True)
class AgeBegan:
    """The game that this one follows was of Empire too, and long ago."""

    after: Name  # the earlier empire
    span: Age  # how long the land lay between them
    options: Options | None = None  # the earlier game's, which the seating opens on


@dataclass(frozen=True, slots=True)
class ThroneWon:
    """The result of a game of Dynasty fought for this throne."""

    contest: GameId
    ruler: Name
    house: Name
    rivals: Annotated[tuple[Name, ...], Between(0, 6)] = ()
    step: Count = 0
    digest: Digest = ""  # of the log of the fight that was won, up to `step`


@dataclass(frozen=True, slots=True)
class Seated:
    names: Annotated[tuple[Name, ...], Between(1, 6)]
    options: Options
    bare_paper: bool = False  # no sketch stands in for land that nobody draws
    sketches: Literal[1, 2] = 1  # the edition of the sketch that does


@dataclass(frozen=True, slots=True)
class SeatJoined:
    name: Name
    after: SeatId


@dataclass(frozen=True, slots=True)
class SeatLeft:
    seat: SeatId


@dataclass(frozen=True, slots=True)
class GeographyChosen:
    name: Name  # blank unless it is in the table's own words
    setting: Flavour = "realm"  # which names suit a game that recorded no setting
    sketch: Slug = ""  # the kind of land, as the map knows it


@dataclass(frozen=True, slots=True)
class SymbolChosen:
    stamp: Slug


@dataclass(frozen=True, slots=True)
class Named:
    name: Name


@dataclass(frozen=True, slots=True)
class Founded:
    """Worldbuilding is over."""


@dataclass(frozen=True, slots=True)
class TurnPassed:
    to: SeatId


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: SeatId


@dataclass(frozen=True, slots=True)
class CardDrawn:
    card: CardId
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class LastDaysAsked:
    """The prompt of a turn that has no card, by its id in last_days.csv."""

    prompt: Annotated[str, Between(1, 40)]


@dataclass(frozen=True, slots=True)
class CardsDiscarded:
    """Nobody sees the cards, so only their suits are known."""

    suits: Annotated[tuple[Suit, ...], Between(0, MOST_DISCARDS)]


@dataclass(frozen=True, slots=True)
class Rolled:
    face: Face
    purpose: Literal["wealth", "happiness", "hostile army"]
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class EraBegan:
    suit: Suit


@dataclass(frozen=True, slots=True)
class UpkeepCounted:
    conflicts: Count
    values: Count
    resources: Count
    armies: Count


@dataclass(frozen=True, slots=True)
class PromptChosen:
    side: Side


@dataclass(frozen=True, slots=True)
class Reworded:
    """The table's own words stand in for a prompt of the card in play."""

    side: Side
    text: str


@dataclass(frozen=True, slots=True)
class Narrated:
    """A player told something with a move. No rule records it now. `of` is the kind of ask."""

    of: Slug
    seat: SeatId | None = None


@dataclass(frozen=True, slots=True)
class EffectSkipped:
    """It had nothing to act on."""

    effect: Effect


@dataclass(frozen=True, slots=True)
class ActionTaken:
    action: Action


@dataclass(frozen=True, slots=True)
class ThreadTaken:
    """The turn's action takes up something that the story had left open."""

    id: Id


@dataclass(frozen=True, slots=True)
class Featured:
    """The teller says that this turn's story is about it, or takes that back."""

    id: Id
    on: bool = True


@dataclass(frozen=True, slots=True)
class Housed:
    id: Id
    home: Id | None  # a place


@dataclass(frozen=True, slots=True)
class Tied:
    tie: Tie


@dataclass(frozen=True, slots=True)
class Untied:
    one: Id
    other: Id


@dataclass(frozen=True, slots=True)
class Objected:
    decision: Count  # its place among the turn's decisions
    value: Name


@dataclass(frozen=True, slots=True)
class StatChanged:
    stat: Stat
    by: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Added:
    piece: Item | Project | Army
    cause: Cause


@dataclass(frozen=True, slots=True)
class Changed:
    """The piece as it now is: renamed, moved, extracted, weakened, bolstered."""

    piece: Item | Project | Army
    cause: Cause
    with_labels: bool = False  # labels on the map that bear its name take its new spot or name


@dataclass(frozen=True, slots=True)
class Depicted:
    """How the map shows a place from now on. No rule reads it."""

    id: Id
    depiction: Depiction


@dataclass(frozen=True, slots=True)
class Removed:
    id: Id
    cause: Cause


@dataclass(frozen=True, slots=True)
class CountedDown:
    projects: tuple[Id, ...]
    by: Face = 1
    cause: Cause | None = None  # None for the turn's own count-down


@dataclass(frozen=True, slots=True)
class ProjectEnded:
    id: Id
    fate: Fate
    cause: Cause


@dataclass(frozen=True, slots=True)
class Fought:
    """The two armies as they met. Their losses follow as events of their own."""

    attacker: Army
    defender: Army


@dataclass(frozen=True, slots=True)
class TurnEnded:
    # How many turn-ends in a row each has now lasted.
    golden_age: Count = 0
    uprising: Count = 0


@dataclass(frozen=True, slots=True)
class PlayedOn:
    past: Ending


@dataclass(frozen=True, slots=True)
class Ended:
    ending: Ending


@dataclass(frozen=True, slots=True)
class LegacyTold:
    keeper: SeatId  # of the map


@dataclass(frozen=True, slots=True)
class Awaited:
    """The first `settled` wants leave the queue, and `wants` take their place."""

    settled: Count = 0
    wants: Annotated[tuple[Want, ...], Between(0, 100)] = ()


Event = (
    Inherited | Seated | SeatJoined | SeatLeft | GeographyChosen | SymbolChosen | Named | Founded
    | TurnPassed | TurnBegan | CardDrawn | CardsDiscarded | Rolled | EraBegan | UpkeepCounted
    | PromptChosen | Reworded | Narrated | EffectSkipped | ActionTaken | Objected
    | StatChanged | Added | Changed | Removed | CountedDown | ProjectEnded | Fought
    | TurnEnded | PlayedOn | Ended | LegacyTold | ThroneWon | Awaited
    | AgeBegan | ThreadTaken | Featured | Housed | Tied | Untied | Depicted | LastDaysAsked
)  # fmt: skip
