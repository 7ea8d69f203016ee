"""The oracle: 52 playing cards with their prompts, and an era for each suit."""

from dataclasses import dataclass
from typing import Annotated, Literal, cast, get_args

from game.empire.oracle.effects import Effects, EndGame, StartProject
from game.language import N_, _
from game.table import limits
from game.table.codec import Between, Malformed, Matching

Suit = Literal["H", "C", "D", "S"]
SUITS: tuple[Suit, ...] = get_args(Suit)  # from the top of the deck down
# The names are a file's keywords, in every language. The labels are what is shown.
SUIT_NAMES: dict[Suit, str] = {"H": "Hearts", "C": "Clubs", "D": "Diamonds", "S": "Spades"}
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
RANK_NAMES = {rank: rank for rank in RANKS} | {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
SUIT_LABELS: dict[Suit, str] = {"H": N_("Hearts"), "C": N_("Clubs"), "D": N_("Diamonds"), "S": N_("Spades")}
RANK_LABELS = RANK_NAMES | {"J": N_("Jack"), "Q": N_("Queen"), "K": N_("King"), "A": N_("Ace")}
_CARD_NAMES: dict[Suit, str] = {
    "H": N_("{rank} of Hearts"),
    "C": N_("{rank} of Clubs"),
    "D": N_("{rank} of Diamonds"),
    "S": N_("{rank} of Spades"),
}
CARD_IDS = tuple(rank + suit for suit in SUITS for rank in RANKS)

CardId = Annotated[str, Matching(r"([2-9]|10|[JQKA])[HCDS]")]
Side = Literal["a", "b"]
SIDES: tuple[Side, ...] = get_args(Side)
Name = Annotated[str, Between(0, limits.NAME)]
# Which of the table's own earlier entries a prompt calls to mind.
LookBack = Literal["", "conflicts", "decisions", "figures", "places", "resources", "values"]


@dataclass(frozen=True, slots=True)
class Prompt:
    title: Name
    text: str
    effects: Effects = ()
    looks_back: LookBack = ""
    stamps: Name = ""  # words that find fitting stamps
    gist: str = ""  # the text, in one line of plain words
    follow_up: str = ""  # for a waiting player to ask: see placeholders.py
    themes: Name = ""  # while one of these is a line, the next three take the place of its words
    gentle_title: Name = ""
    gentle_text: str = ""
    gentle_follow_up: str = ""


@dataclass(frozen=True, slots=True)
class Card:
    id: CardId
    prompts: Annotated[tuple[Prompt, ...], Between(1, 2)]

    @property
    def ends_the_game(self) -> bool:
        effects = (effect for prompt in self.prompts for effect in prompt.effects)
        return any(isinstance(effect, StartProject) and effect.then == EndGame() for effect in effects)


@dataclass(frozen=True, slots=True)
class Era:
    suit: Suit
    title: Name
    text: str
    effects: Effects = ()
    gist: str = ""


@dataclass(frozen=True, slots=True)
class Oracle:
    eras: tuple[Era, ...]  # in the order of SUITS
    cards: tuple[Card, ...]  # in the order of CARD_IDS

    def __post_init__(self) -> None:
        if tuple(era.suit for era in self.eras) != SUITS or tuple(c.id for c in self.cards) != CARD_IDS:
            raise Malformed("must hold the four eras and the 52 cards, in order")

    def card(self, card_id: str) -> Card:
        return self.cards[CARD_IDS.index(card_id)]

    def era(self, suit: Suit) -> Era:
        return self.eras[SUITS.index(suit)]

    @property
    def finale(self) -> str | None:
        """The card that a shorter game must reach."""
        return next((card.id for card in reversed(self.cards) if card.ends_the_game), None)


def suit_of(card_id: str) -> Suit:
    return cast(Suit, card_id[-1])


def first_words(text: str) -> str:
    """What stands in for a missing title."""
    return text if len(text) <= 40 else text[:40].rsplit(" ", 1)[0].rstrip(".,;:") + "…"


def card_name(card_id: str) -> str:
    return _(_CARD_NAMES[suit_of(card_id)], rank=RANK_LABELS[card_id[:-1]])
