"""The table options. The first value of each is its default."""

from dataclasses import dataclass
from typing import Literal

from game.language import N_
from game.table.fields import Choice, Option

CARDS_A_SUIT = {"full": 13, "short": 7, "brief": 4, "quick": 3}


@dataclass(frozen=True, slots=True)
class Options:
    length: Literal["full", "short", "brief", "quick"] = "full"
    balance: Literal["book", "arc"] = "book"
    stat_endings: Literal["on", "off"] = "on"
    first_upkeep: Literal["on", "off"] = "on"
    new_projects: Literal["count", "wait"] = "count"
    late_ace: Literal["deck", "finish"] = "deck"
    founding: Literal["book", "quick"] = "book"


def _option(name: str, label: str, *options: Option) -> Choice:
    return Choice(name, label, options, options[0].value)


OPTIONS = (
    _option(
        "length",
        N_("How long a history?"),
        Option("full", N_("The whole deck"), N_("Up to 50 turns and 5 hours, if it does not end early")),
        Option("short", N_("One evening"), N_("About 30 turns, 2 to 3 hours, to the Ace of Spades")),
        Option("brief", N_("One short sitting"), N_("About 20 turns, 1 to 2 hours, to the Ace of Spades")),
        Option("quick", N_("A quick game"), N_("About 15 turns and 45 minutes, to the Ace of Spades")),
    ),
    _option(
        "founding",
        N_("How is the world made?"),
        Option("book", N_("Step by step"), N_("You draw it and name it together")),
        Option("quick", N_("Ready made"), N_("It is dealt, and you change what you like")),
    ),
    _option(
        "balance",
        N_("How do fortunes turn?"),
        Option("book", N_("As written"), N_("The rulebook’s own numbers")),
        Option("arc", N_("Rise and fall"), N_("An even start, and gentler upkeep")),
    ),
    _option(
        "stat_endings",
        N_("Can a golden age or a revolt end the game?"),
        Option("on", N_("Yes"), N_("With the whole deck only, and you may still play on")),
        Option("off", N_("No"), N_("The story runs to the end of the deck")),
    ),
    _option(
        "first_upkeep",
        N_("Is there upkeep on the first turn?"),
        Option("on", N_("Yes"), N_("The first card begins an era like any other")),
        Option("off", N_("No"), N_("Upkeep starts with the second era")),
    ),
    _option(
        "new_projects",
        N_("When does a card’s project first count down?"),
        Option("count", N_("At once"), N_("On the turn it starts")),
        Option("wait", N_("Next turn"), N_("Like a project started as an action")),
    ),
    _option(
        "late_ace",
        N_("If the deck runs out before the Ace of Spades’ project finishes"),
        Option("deck", N_("Ask the table"), N_("A shorter game always plays it out")),
        Option("finish", N_("Play it out"), N_("In turns without a card")),
    ),
)
