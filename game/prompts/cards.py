"""A game as its file gives it, and the order in which its cards are dealt."""

import re
from dataclasses import dataclass
from typing import Annotated

from game.decks.limits import ROWS
from game.table.chance import Chance
from game.table.codec import Between, Matching

INSTRUCTIONS = 0  # the deck that is read first, in order
LAST_CARD = r"-?[1-9][0-9]{0,3}|0\.[0-9]{1,6}"
Count = Annotated[int, Between(0, 9999)]


@dataclass(frozen=True, slots=True)
class Card:
    """Its words are Markdown."""

    deck: Annotated[int, Between(0, ROWS)]
    heading: str = ""
    text: str = ""
    back: str = ""


@dataclass(frozen=True, slots=True)
class Game:
    cards: Annotated[tuple[Card, ...], Between(1, ROWS)]
    title: str = ""
    byline: str = ""
    blurb: str = ""
    licence: str = ""
    draws: tuple[Count, ...] = ()  # how many cards from each deck; a deck beyond these is played whole
    last_card: Annotated[str, Matching(f"({LAST_CARD})?")] = ""  # when a game of one deck ends

    @property
    def decks(self) -> list[int]:
        """Those after the instructions, in order."""
        return sorted({card.deck for card in self.cards} - {INSTRUCTIONS})

    def of_deck(self, deck: int) -> list[int]:
        """Its cards, by their places in `cards`."""
        return [place for place, card in enumerate(self.cards) if card.deck == deck]

    def drawn_from(self, deck: int) -> int:
        size = len(self.of_deck(deck))
        return min(size, dict(zip(self.decks, self.draws, strict=False)).get(deck, size))

    @property
    def ending(self) -> int | None:
        """The card that ends the game: a last deck of one, which follows another."""
        decks = self.decks
        last = self.of_deck(decks[-1]) if len(decks) > 1 else []
        return last[0] if len(last) == 1 else None

    @property
    def has_one_deck(self) -> bool:
        return len(self.decks) - (self.ending is not None) == 1

    @property
    def ends_by_chance(self) -> bool:
        return self.has_one_deck and "." in self.last_card


def dealt(game: Game, chance: Chance) -> tuple[int, ...]:
    """The cards that will be played, in order."""
    order = game.of_deck(INSTRUCTIONS)
    for number, deck in enumerate(game.decks):
        count = game.drawn_from(deck)
        if not number and game.last_card and game.has_one_deck:
            count = _before_the_last_card(game.last_card, count, chance)
        order += map(int, chance.shuffled(map(str, game.of_deck(deck)), "deck", deck)[:count])
    return tuple(order)


def _before_the_last_card(location: str, size: int, chance: Chance) -> int:
    if re.fullmatch(r"-?\d+", location):
        count = int(location) if int(location) > 0 else size + int(location)
    else:
        count = size + 1 - chance.die(int(size * float(location)) + 1, "last card")
    return min(size, max(1, count))
