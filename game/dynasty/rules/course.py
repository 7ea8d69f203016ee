"""One step as it is decided: its events so far, and what the game will want next."""

from collections.abc import Callable

from game.dynasty.events import Event
from game.dynasty.evolve import evolve
from game.dynasty.state import Court, State
from game.dynasty.wants import Want
from game.table.asks import Answers
from game.table.chance import Chance
from game.table.rules import Unfolding


class Course(Unfolding[State, Event]):
    def __init__(self, state: State, chance: Chance) -> None:
        super().__init__(state, evolve, chance)
        self.wants = list(state.court.wants)

    @property
    def court(self) -> Court:
        return self.state.court

    def next(self, *wants: Want) -> None:
        """These come next, ahead of anything already wanted."""
        self.wants[:0] = wants


# Takes the seat that was asked (0 if the whole table was) and its answers.
Rule = Callable[[Course, int, Answers], None]
