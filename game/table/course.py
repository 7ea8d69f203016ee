"""One move as it is decided."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from game.table.chance import Chance

S = TypeVar("S")  # state
E = TypeVar("E")  # event
W = TypeVar("W")  # want


class Course(Generic[S, E, W]):
    """The events so far, the state that they have led to, and the queue of what is still to be played."""

    def __init__(
        self, state: S, evolve: Callable[[S, E], S], chance: Chance, wants: Iterable[W] = ()
    ) -> None:
        self.state = state
        self.chance = chance
        self.events: list[E] = []
        self.wants = list(wants)
        self._evolve = evolve

    def record(self, *events: E) -> None:
        for event in events:
            self.state = self._evolve(self.state, event)
            self.events.append(event)

    def next(self, *wants: W) -> None:
        """These come before whatever was already wanted."""
        self.wants[:0] = wants

    def take(self) -> W:
        """The first want, which is now settled."""
        return self.wants.pop(0)
