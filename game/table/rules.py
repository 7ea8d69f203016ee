"""What a game gives the Table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from game.table.asks import Answers, Ask, Move
from game.table.chance import Chance
from game.table.fields import Choice

S = TypeVar("S")  # state: immutable, and comparable with ==
E = TypeVar("E")  # event


def _never(event: object) -> bool:
    return False


@dataclass(frozen=True)
class Rules(Generic[S, E]):
    name: str
    options: tuple[Choice, ...]
    # The annotations by which the codec stores the deck, the events and the map's changes.
    deck_type: Any
    event_type: Any
    change_type: Any
    built_in_deck: Callable[[], Any]
    begin: Callable[[Any], S]  # from the deck
    # In the order they come up. The first is `seats.seating`; the game is over when only asides remain.
    asks: Callable[[S], Sequence[Ask]]
    # Holds every rule. It may raise a Refusal for what a single field cannot check.
    decide: Callable[[S, Ask, Answers, Chance], Sequence[E]]
    evolve: Callable[[S, E], S]  # holds no rule
    random_move: Callable[[S, Sequence[Ask], Random], Move]  # as `regnal simulate` plays
    secret: Callable[[E], bool] = _never
    seals: Callable[[E], bool] = _never  # undo never crosses such an event


class Unfolding(Generic[S, E]):
    """One move's events as they are decided, with the state they have led to so far."""

    def __init__(self, state: S, evolve: Callable[[S, E], S], chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.events: list[E] = []
        self._evolve = evolve

    def record(self, *events: E) -> None:
        for event in events:
            self.state = self._evolve(self.state, event)
            self.events.append(event)
