"""The table options. The first value of each is the default."""

from dataclasses import dataclass
from typing import Literal

from game.dynasty.schemes.cards import SUITS, Suit
from game.table.fields import Choice, Option


@dataclass(frozen=True, slots=True)
class Options:
    schemes: Literal["cards", "sheets"] = "cards"
    symbols: Literal["forward", "reverse"] = "forward"
    deadly: Literal["either", "winner"] = "either"
    missed: Literal["book", "always"] = "book"
    spare_dice: Literal["reset", "keep"] = "reset"
    dice: Literal["app", "real"] = "app"
    bids: Literal["curtain", "fists"] = "curtain"

    def prey(self, suit: Suit) -> Suit:
        """The suit that this one beats."""
        return SUITS[(SUITS.index(suit) + (1 if self.symbols == "forward" else -1)) % len(SUITS)]


def _option(name: str, label: str, *values: Option) -> Choice:
    return Choice(name, label, values, values[0].value)


DICE = _option(
    "dice",
    "Who rolls",
    Option("app", "The tablet", "One tap rolls for both sides."),
    Option("real", "We do, with real dice", "You are told how many to roll, and enter the successes."),
)

OPTIONS = (
    _option(
        "schemes",
        "Schemes",
        Option("cards", "Cards", "Draw a hand of four each round."),
        Option("sheets", "Sheets", "Card-free: a secret d4 offers three schemes each time."),
    ),
    _option(
        "symbols",
        "Which suit beats which",
        Option("forward", "Strength, Sway, Subterfuge", "Each beats the next. This order is our guess."),
        Option("reverse", "The other way round", "Strength beats Subterfuge, which beats Sway."),
    ),
    _option(
        "deadly",
        "Deadly schemes",
        Option("either", "Either side's", "Any deadly scheme costs the loser a leader."),
        Option("winner", "Only the winner's", "Your own scheme never costs you a leader."),
    ),
    _option(
        "missed",
        "A point for each missed conflict",
        Option("book", "With sheets only", "As in the book."),
        Option("always", "With cards too", "Fairer for five, where someone is always left short."),
    ),
    _option(
        "spare_dice",
        "Unspent hidden dice",
        Option("reset", "Are lost", "Everyone starts round two with seven."),
        Option("keep", "Carry over", "They add to round two's seven."),
    ),
    DICE,
    _option(
        "bids",
        "Secret bids",
        Option("curtain", "On the tablet", "Pass it to each side in turn."),
        Option("fists", "In the fist", "Hide dice, coins or fingers. The tablet lies flat."),
    ),
)
