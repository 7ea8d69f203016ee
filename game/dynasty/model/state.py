"""A game as it stands: the court, each seat's secrets, and what a seat may see of them."""

from dataclasses import dataclass, field, replace

from game.dynasty import unnamed
from game.dynasty.model.court import Court, Wording
from game.dynasty.model.events import (
    Reworded,
)
from game.dynasty.schemes.cards import ROWS, SCHEME_IDS, SUITS, Deck, Scheme, Suit, grid_row, suit_of
from game.table.words import Words

HAND = 4
HIDDEN_DICE = 7


@dataclass(frozen=True)
class Secrets:
    """What one seat alone knows."""

    supplied: bool = False  # has had this round's dice
    dice: int = 0
    dice_by_hand: int = 0  # dice that its player added or took away since it last bid or gave support
    mix: tuple[Suit, ...] = ()
    hand: tuple[str, ...] = ()
    grid: int | None = None  # which four rows of schemes it has, in the card-free variant
    row: int | None = None
    picked: str | None = None
    bid: int | None = None
    reworded: tuple[Reworded, ...] = ()

    @property
    def playable(self) -> tuple[str, ...]:
        return grid_row(self.grid, self.row) if self.grid and self.row else self.hand

    @property
    def held(self) -> tuple[str, ...]:
        """Every scheme that the seat can read: its hand, or its whole grid."""
        if self.grid is None:
            return self.hand
        return tuple(scheme for row in range(1, ROWS + 1) for scheme in grid_row(self.grid, row))


@dataclass(frozen=True, slots=True)
class Sight:
    """What one seat may see, or with no seat the whole table. Screens, asks and rivals get nothing else."""

    deck: Deck
    court: Court
    seat: int | None = None
    mine: Secrets = Secrets()
    told: Words = field(default_factory=Words)  # for screens and the book; no rule reads it

    def scheme(self, scheme_id: str) -> Scheme:
        """In the words that this viewer knows it by."""
        scheme = self.deck.scheme(scheme_id)
        own = (Wording(words.scheme, words.title, words.text) for words in self.mine.reworded)
        for words in (*self.court.reworded, *own):
            if words.scheme == scheme_id:
                text = self.told.get(words.moment, words.text)
                scheme = replace(
                    scheme, title=words.title or str(unnamed.SCHEME), text=text, gist="", approach=""
                )
        return scheme


@dataclass(frozen=True)
class State:
    deck: Deck
    court: Court = field(default_factory=Court)
    secrets: tuple[Secrets, ...] = ()
    # New words on schemes that went back unplayed. Only a scheme's next holder reads them.
    returned: tuple[Reworded, ...] = ()
    # Someone gave up their seat and may still hold the tablet: no person has moved behind a curtain since.
    seat_given_up: bool = False

    def seen_by(self, seat: int | None) -> Sight:
        if seat is None:
            return Sight(self.deck, self.court)
        mine = self.secrets[seat]
        if self.returned:
            unchanged = set(mine.held) - {words.scheme for words in mine.reworded}
            found = tuple(words for words in self.returned if words.scheme in unchanged)
            mine = replace(mine, reworded=found + mine.reworded)
        return Sight(self.deck, self.court, seat, mine)

    def undrawn(self, suit: Suit) -> list[str]:
        gone = {scheme for house in self.court.houses for scheme in house.pile}
        gone.update(scheme for mine in self.secrets for scheme in mine.hand)
        return [scheme for scheme in SCHEME_IDS if suit_of(scheme) == suit and scheme not in gone]

    def decks_left(self, seat: int) -> tuple[Suit, ...]:
        """The decks that have not run out for a seat that is drawing. How deep they are stays secret."""
        return tuple(suit for suit in SUITS if len(self.undrawn(suit)) > self.secrets[seat].mix.count(suit))
