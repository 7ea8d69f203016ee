"""The table options. The first value of each is its default."""

from dataclasses import dataclass
from typing import Literal

from game.table.fields import Choice, Option

CARDS_A_SUIT = {"full": 13, "short": 7, "brief": 4}


@dataclass(frozen=True, slots=True)
class Options:
    length: Literal["full", "short", "brief"] = "full"
    balance: Literal["book", "arc"] = "book"
    stat_endings: Literal["on", "off"] = "on"
    first_upkeep: Literal["on", "off"] = "on"
    new_projects: Literal["count", "wait"] = "count"
    late_ace: Literal["deck", "finish"] = "deck"


def _option(name: str, label: str, *options: Option) -> Choice:
    return Choice(name, label, options, options[0].value)


OPTIONS = (
    _option(
        "length",
        "How long a history?",
        Option("full", "The whole deck", "Up to 50 turns and 5 hours, if it does not end early"),
        Option("short", "One evening", "About 30 turns, 2 to 3 hours, to the Ace of Spades"),
        Option("brief", "One short sitting", "About 20 turns, 1 to 2 hours, to the Ace of Spades"),
    ),
    _option(
        "balance",
        "How do fortunes turn?",
        Option("book", "As written", "The rulebook’s own numbers"),
        Option("arc", "Rise and fall", "An even start, and gentler upkeep"),
    ),
    _option(
        "stat_endings",
        "Can a golden age or a revolt end the game?",
        Option("on", "Yes", "With the whole deck only, and you may still play on"),
        Option("off", "No", "The story runs to the end of the deck"),
    ),
    _option(
        "first_upkeep",
        "Is there upkeep on the first turn?",
        Option("on", "Yes", "The first card begins an era like any other"),
        Option("off", "No", "Upkeep starts with the second era"),
    ),
    _option(
        "new_projects",
        "When does a card’s project first count down?",
        Option("count", "At once", "On the turn it starts"),
        Option("wait", "Next turn", "Like a project started as an action"),
    ),
    _option(
        "late_ace",
        "If the deck runs out before the Ace of Spades’ project finishes",
        Option("deck", "Ask the table", "A shorter game always plays it out"),
        Option("finish", "Play it out", "In turns without a card"),
    ),
)
