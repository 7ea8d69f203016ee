"""The table options. The first value of each is the default."""

from dataclasses import dataclass
from typing import Literal

from game.dynasty.schemes.cards import SUITS, Suit
from game.language import N_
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
    rounds: Literal["two", "one"] = "two"
    founding: Literal["book", "quick"] = "book"

    @property
    def draws_late(self) -> bool:
        """Whether a player draws their hand only when they first need a scheme in the round."""
        return self.founding == "quick" and self.schemes == "cards"

    def prey(self, suit: Suit) -> Suit:
        """The suit that this one beats."""
        return SUITS[(SUITS.index(suit) + (1 if self.symbols == "forward" else -1)) % len(SUITS)]


def _option(name: str, label: str, *values: Option) -> Choice:
    return Choice(name, label, values, values[0].value)


DICE = _option(
    "dice",
    N_("Who rolls"),
    Option("app", N_("The tablet"), N_("One tap rolls for both sides.")),
    Option(
        "real", N_("We do, with real dice"), N_("You are told how many to roll, and enter the successes.")
    ),
)

OPTIONS = (
    _option(
        "rounds",
        N_("How many rounds"),
        Option("two", N_("Two rounds"), N_("As in the book. About 2 to 3 hours.")),
        Option("one", N_("One round"), N_("About an hour. You may then go on to a second.")),
    ),
    _option(
        "founding",
        N_("How the empire is made"),
        Option("book", N_("Step by step"), N_("You invent it and its dynasties together.")),
        Option("quick", N_("Ready made"), N_("You meet your dynasty and draw when you first need a scheme.")),
    ),
    _option(
        "schemes",
        N_("Schemes"),
        Option("cards", N_("Cards"), N_("Draw a hand of four each round.")),
        Option("sheets", N_("Sheets"), N_("Card-free: a secret d4 offers three schemes each time.")),
    ),
    _option(
        "symbols",
        N_("Which suit beats which"),
        Option(
            "forward", N_("Strength, Sway, Subterfuge"), N_("Each beats the next. This order is our guess.")
        ),
        Option("reverse", N_("The other way round"), N_("Strength beats Subterfuge, which beats Sway.")),
    ),
    _option(
        "deadly",
        N_("Deadly schemes"),
        Option("either", N_("Either side's"), N_("Any deadly scheme costs the loser a leader.")),
        Option("winner", N_("Only the winner's"), N_("Your own scheme never costs you a leader.")),
    ),
    _option(
        "missed",
        N_("A point for each missed conflict"),
        Option("book", N_("With sheets only"), N_("As in the book.")),
        Option("always", N_("With cards too"), N_("Fairer for five, where someone is always left short.")),
    ),
    _option(
        "spare_dice",
        N_("Unspent hidden dice"),
        Option("reset", N_("Are lost"), N_("Everyone starts round two with seven.")),
        Option("keep", N_("Carry over"), N_("They add to round two's seven.")),
    ),
    DICE,
    _option(
        "bids",
        N_("Secret bids"),
        Option("curtain", N_("On the tablet"), N_("Pass it to each side in turn.")),
        Option("fists", N_("In the fist"), N_("Hide dice, coins or fingers. The tablet lies flat.")),
    ),
)
