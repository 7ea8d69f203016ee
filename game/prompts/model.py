"""The events of a game, and the state that they add up to."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from game.box.world import Origin
from game.prompts.cards import INSTRUCTIONS, Card, Count, Game
from game.prompts.names import Names
from game.table.codec import Between
from game.table.setting import Paper

MOST_PLAYERS = 8
Seat = Annotated[int, Between(0, MOST_PLAYERS - 1)]


@dataclass(frozen=True, slots=True)
class Inherited:
    """The world of the game that this one follows."""

    origin: Origin
    names: Names
    players: tuple[str, ...] = ()
    paper: Paper | None = None  # if it has a map


@dataclass(frozen=True, slots=True)
class Seated:
    players: Annotated[tuple[str, ...], Between(1, MOST_PLAYERS)]
    order: tuple[Count, ...]  # the cards as they were dealt, by their places in the game
    paper: Paper | None = None  # if the table has a map


@dataclass(frozen=True, slots=True)
class Turned:
    """The card in play shows its back."""


@dataclass(frozen=True, slots=True)
class Passed:
    to: Seat


@dataclass(frozen=True, slots=True)
class Finished:
    """The card in play leaves the table, and `seat` draws the one at `next` in the order."""

    next: Count
    seat: Seat
    how: Literal["answered", "put away", "ended early"] = "answered"


Event = Inherited | Seated | Turned | Passed | Finished


@dataclass(frozen=True, slots=True)
class State:
    game: Game
    inherited: Inherited | None = None
    players: tuple[str, ...] = ()
    order: tuple[int, ...] = ()
    paper: Paper | None = None
    at: int = 0  # the place in `order` of the card in play
    seat: int = 0  # who holds it
    passed_by: tuple[int, ...] = ()
    turned: bool = False
    answered: int = 0  # questions so far

    @property
    def card(self) -> Card | None:
        return self.game.cards[self.order[self.at]] if self.at < len(self.order) else None

    @property
    def is_instruction(self) -> bool:
        return self.card is not None and self.card.deck == INSTRUCTIONS

    @property
    def is_ending(self) -> bool:
        return self.card is not None and self.order[self.at] == self.game.ending

    @property
    def speaker(self) -> int | None:
        """The seat that answers. The ending is the whole table's."""
        return None if self.card is None or (self.is_ending and len(self.players) > 1) else self.seat

    @property
    def number(self) -> int:
        """Of the question in play. It is 0 during the instructions."""
        return self.answered + (self.card is not None and not self.is_instruction)

    @property
    def moment(self) -> str:
        """Named for the card, so that words stay with their question whatever is undone or skipped."""
        return f"card-{self.order[self.at] + 1}" if self.card else ""

    def filling(self) -> Callable[[str], str]:
        """Fills the blanks of the card in play."""
        if self.inherited is None:
            return Names().filling()
        earlier = (self.game.cards[place] for place in self.order[: self.at])
        return self.inherited.names.filling(f"{card.heading} {card.text} {card.back}" for card in earlier)


def evolve(state: State, event: Event) -> State:
    match event:
        case Inherited():
            return replace(state, inherited=event, paper=event.paper)
        case Seated():
            if any(place >= len(state.game.cards) for place in event.order):
                raise ValueError("A card is dealt that the game does not have.")
            return replace(state, players=event.players, order=event.order, paper=event.paper)
        case Turned():
            return replace(state, turned=True)
        case Passed():
            return replace(state, seat=_seat(state, event.to), passed_by=(*state.passed_by, state.seat))
        case Finished():
            return replace(
                state,
                at=event.next,
                seat=_seat(state, event.seat),
                passed_by=(),
                turned=False,
                answered=state.answered if event.how == "put away" else state.number,
            )


def _seat(state: State, seat: int) -> int:
    if seat >= len(state.players):
        raise ValueError("Nobody sits there.")
    return seat
