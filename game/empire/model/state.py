"""How an Empire game stands."""

from dataclasses import dataclass, field, replace
from typing import Literal

from game.empire.model.events import (
    Action,
    Added,
    AgeBegan,
    Ending,
    Flavour,
    Inherited,
    LegacyTold,
    Rolled,
    UpkeepCounted,
)
from game.empire.model.options import CARDS_A_SUIT, Options
from game.empire.model.pieces import Army, Item, Piece, Project, Tie
from game.empire.model.wants import Want
from game.empire.oracle.cards import SIDES, SUITS, Oracle, Prompt, Side, Suit, suit_of
from game.empire.oracle.effects import EndGame, StartProject, Stat
from game.language import _
from game.settings.carrying import without_a_setting
from game.table.setting import Setting

_FLAVOURS: dict[Flavour, str] = {"realm": "fantasy", "streets": "mafia", "stars": "sci-fi"}


def _lasting(prompt: Prompt, turns: int) -> Prompt:
    """The prompt, with that length for its project if the project ends the game."""
    effects = (
        replace(each, turns=turns) if isinstance(each, StartProject) and each.then == EndGame() else each
        for each in prompt.effects
    )
    return replace(prompt, effects=tuple(effects))


@dataclass(frozen=True, slots=True)
class Decision:
    kind: Action | Literal["prompt"]
    objected: bool = False


@dataclass(frozen=True)
class Turn:
    card: str | None = None
    side: Side | None = None
    last_days: str = ""  # with no card, the id of the prompt that is asked
    own_words: tuple[str, str] = ("", "")  # the table's rewording of each prompt, if any
    decisions: tuple[Decision, ...] = ()
    about: tuple[int, ...] = ()  # who and where, as the teller tapped them
    thread: int | None = None

    @property
    def ends_on_an_event(self) -> bool:
        return bool(self.decisions) and self.decisions[-1].kind == "event"


@dataclass(frozen=True)
class State:
    oracle: Oracle = field(repr=False)
    chosen: Setting | None = field(default=None, repr=False)  # the setting picked at seating
    options: Options = field(default_factory=Options)
    inherited: Inherited | None = None
    age: AgeBegan | None = None
    given_names: tuple[str, ...] = ()  # by seat, of everyone who has ever sat down; some may be blank
    seats: tuple[int, ...] = ()  # those at the table now, clockwise
    seat: int = 0  # whose turn it is, or is about to be
    wants: tuple[Want, ...] = ()

    name: str = ""
    geography: str = ""  # in the table's own words; otherwise `sketch` says which
    flavour: Flavour = "realm"
    sketch: str = ""
    symbol: str = ""
    wealth: int = 0
    happiness: int = 0
    items: tuple[Item, ...] = ()
    projects: tuple[Project, ...] = ()  # oldest first
    armies: tuple[Army, ...] = ()
    arrivals: tuple[Added, ...] = ()  # each piece as it came in, even if it has since gone
    next_id: int = 1
    homes: tuple[tuple[int, int], ...] = ()  # a piece, and the place where it is at home
    ties: tuple[Tie, ...] = ()
    heard: tuple[tuple[int, int], ...] = ()  # a piece, and the last whole turn that was about it

    founded: bool = False
    founded_with: UpkeepCounted | None = None  # what upkeep would then have counted
    turns: int = 0  # how many have begun
    turn: Turn | None = None  # None between turns
    era: Suit | None = None
    drawn: tuple[str, ...] = ()
    last_days: tuple[str, ...] = ()  # the prompts that turns with no card have had
    discarded: tuple[Suit, ...] = ()
    real_cards: bool = False  # the last card was entered by hand
    real_dice: bool = False
    founding_dice: tuple[Rolled, ...] = ()  # a later one for the same stat replaces an earlier

    golden_age: int = 0  # turn-ends in a row
    uprising: int = 0
    played_past: frozenset[Ending] = frozenset()
    ending: Ending | None = None
    legacy: LegacyTold | None = None

    @property
    def setting(self) -> Setting:
        return self.chosen or without_a_setting(_FLAVOURS[self.flavour])

    @property
    def year(self) -> int:
        return self.year_of(self.turns)

    def year_of(self, turn: int) -> int:
        """The date at which that turn ends, in the setting's own unit."""
        return turn * self.setting.turn.length

    def date(self, turn: int | None = None) -> str:
        """A turn's date in words, as in "year 30". The default is the latest turn."""
        return self.setting.turn.date(self.year_of(self.turns if turn is None else turn))

    @property
    def names(self) -> tuple[str, ...]:
        """The players, as they are shown."""
        return tuple(name or _("Player {number}", number=n) for n, name in enumerate(self.given_names, 1))

    def stat(self, stat: Stat) -> int:
        return self.wealth if stat == "wealth" else self.happiness

    def founding_die(self, stat: Stat) -> int:
        """The face that the stat started from, or 0 before it is rolled."""
        return next((die.face for die in reversed(self.founding_dice) if die.purpose == stat), 0)

    def listed(self, kind: str) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.kind == kind)

    def counted(self, kind: str) -> int:
        """How many items of that kind there are, leaving out untapped resources."""
        return sum(item.kind == kind and not item.untapped for item in self.items)

    @property
    def upkeep_counts(self) -> UpkeepCounted:
        count = self.counted
        return UpkeepCounted(count("conflict"), count("value"), count("resource"), len(self.own_armies))

    def piece(self, piece_id: int | None) -> Piece | None:
        pieces: tuple[Piece, ...] = (*self.projects, *self.armies, *self.items)
        return next((piece for piece in pieces if piece.id == piece_id), None)

    def arrival(self, piece_id: int | None) -> Added | None:
        return next((added for added in reversed(self.arrivals) if added.piece.id == piece_id), None)

    @property
    def armies_in_play(self) -> tuple[Army, ...]:
        return tuple(army for army in self.armies if not army.away)

    @property
    def own_armies(self) -> tuple[Army, ...]:
        """The empire's own armies that are in play."""
        return tuple(army for army in self.armies if army.own and not army.away)

    @property
    def prompts(self) -> dict[Side, Prompt]:
        """The prompts of the card in play, as the table reworded them. Once one is picked, only that one."""
        if self.turn is None or self.turn.card is None:
            return {}
        printed = [*zip(SIDES, self.oracle.card(self.turn.card).prompts, self.turn.own_words, strict=False)]
        if self.in_last_round:
            printed = [(side, _lasting(prompt, len(self.seats)), words) for side, prompt, words in printed]
        return {
            side: replace(
                prompt, title=_("In your own words"), text=words, gist="", looks_back="", follow_up=""
            )
            if words
            else prompt
            for side, prompt, words in printed
            if self.turn.side in (None, side)
        }

    @property
    def prompt(self) -> Prompt | None:
        return self.prompts.get(self.turn.side) if self.turn and self.turn.side else None

    @property
    def sides(self) -> tuple[Side, ...]:
        """Those of the prompts in play. A prompt for the last days counts as a card's first."""
        return SIDES[:1] if self.turn and self.turn.last_days else tuple(self.prompts)

    def cards_left(self, suit: Suit) -> int:
        gone = sum(suit_of(card) == suit for card in self.drawn) + self.discarded.count(suit)
        return max(0, CARDS_A_SUIT[self.options.length] - gone)

    @property
    def top_suit(self) -> Suit | None:
        """The suit of the next card, or None when the deck has run out."""
        return next((suit for suit in SUITS if self.cards_left(suit)), None)

    @property
    def in_last_round(self) -> bool:
        """Whether a quick game has drawn its last card. Every player then has one more turn."""
        return self.options.length == "quick" and self.top_suit is None

    def seat_after(self, seat: int) -> int:
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]
