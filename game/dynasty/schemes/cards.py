"""Schemes, their suits, and the deck that holds all 48."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.language import _, pgettext
from game.table import limits
from game.table.codec import Between, Matching

Suit = Literal["strength", "sway", "subterfuge"]
SUITS: tuple[Suit, ...] = ("strength", "sway", "subterfuge")
GRIDS = 4  # the card-free variant lays the schemes out in grids, each with a row for every face of a d4
ROWS = 4
PER_SUIT = GRIDS * ROWS

SchemeId = Annotated[str, Matching(r"(strength|sway|subterfuge)-(1[0-6]|[1-9])")]
SCHEME_IDS = tuple(f"{suit}-{number}" for suit in SUITS for number in range(1, PER_SUIT + 1))


@dataclass(frozen=True, slots=True)
class Scheme:
    suit: Suit
    number: Annotated[int, Between(1, PER_SUIT)]
    title: Annotated[str, Between(1, limits.NAME)]
    text: str
    deadly: bool = False
    gist: str = ""  # the text, in one line of plain English
    approach: str = ""  # for its holder alone: how to play the scene toward it without naming it
    themes: Annotated[str, Between(0, limits.NAME)] = ""  # while one is a line, the next three are shown
    gentle_title: Annotated[str, Between(0, limits.NAME)] = ""
    gentle_text: str = ""
    gentle_approach: str = ""

    @property
    def id(self) -> str:
        return f"{self.suit}-{self.number}"


@dataclass(frozen=True, slots=True)
class Deck:
    schemes: Annotated[tuple[Scheme, ...], Between(len(SCHEME_IDS), len(SCHEME_IDS))]

    def scheme(self, scheme_id: str) -> Scheme:
        suit, _, digits = scheme_id.partition("-")
        number = int(digits)
        return next(scheme for scheme in self.schemes if scheme.number == number and scheme.suit == suit)


def suit_of(scheme_id: str) -> Suit:
    return next(suit for suit in SUITS if scheme_id.startswith(suit))


def suit_name(suit: Suit) -> str:
    match suit:
        case "strength":
            return pgettext("suit", "Strength")
        case "sway":
            return pgettext("suit", "Sway")
        case "subterfuge":
            return pgettext("suit", "Subterfuge")


def beats(suit: Suit, prey: Suit) -> str:
    return _("{suit} beats {other}", suit=suit_name(suit), other=suit_name(prey))


def grid_row(grid: int, row: int) -> tuple[str, ...]:
    """The three schemes, one of each suit, that a d4 offers in the card-free variant."""
    return tuple(f"{suit}-{ROWS * (grid - 1) + row}" for suit in SUITS)
