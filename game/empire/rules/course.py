"""One move as it unfolds, with the queue of wants that it works through."""

from dataclasses import replace
from typing import Any

from game.empire.effects import Stat
from game.empire.events import Added, Awaited, Changed, Event, StatChanged
from game.empire.evolve import evolve
from game.empire.pieces import Item, Kind, Piece
from game.empire.state import State
from game.empire.wants import Cause, Due, Stage, StageKind, Want
from game.table.asks import Answers
from game.table.chance import Chance
from game.table.rules import Unfolding


class Course(Unfolding[State, Event]):
    def __init__(self, state: State, chance: Chance) -> None:
        super().__init__(state, evolve, chance)
        self.queue: list[Want] = list(state.wants)

    def next(self, *wants: Want) -> None:
        """These come before whatever was already waiting."""
        self.queue[:0] = wants

    def skip(self, *kinds: StageKind) -> None:
        self.queue = [want for want in self.queue if not (isinstance(want, Stage) and want.kind in kinds)]

    def take_due(self) -> Due:
        due = self.queue.pop(0)
        assert isinstance(due, Due)
        return due

    def shift(self, stat: Stat, by: int, cause: Cause) -> None:
        if by:
            self.record(StatChanged(stat, by, cause))

    def enter(self, kind: Kind, name: str, cause: Cause, seat: int | None, **details: Any) -> None:
        self.record(Added(Item(self.state.next_id, kind, name, self.state.turns, seat, **details), cause))

    def change(self, piece: Piece, cause: Cause, **details: Any) -> None:
        if (changed := replace(piece, **details)) != piece:
            self.record(Changed(changed, cause))

    def close(self) -> list[Event]:
        """The move's events, ending with its net change to the queue."""
        before, after = list(self.state.wants), list(self.queue)
        while before and after and before[-1] == after[-1]:
            before.pop()
            after.pop()
        if before or after:
            self.record(Awaited(len(before), tuple(after)))
        return self.events


def chosen_stat(answers: Answers) -> Stat:
    return "wealth" if answers.text("stat") == "wealth" else "happiness"
