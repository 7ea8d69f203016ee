"""Collects the events of one move while the rules decide it, with shortcuts for the usual ones."""

from dataclasses import replace
from typing import Any

from game.empire.model.events import Added, Awaited, Changed, Event, StatChanged
from game.empire.model.evolve import evolve
from game.empire.model.pieces import Item, Kind, Piece
from game.empire.model.state import State
from game.empire.model.wants import Cause, Due, Stage, StageKind, Want
from game.empire.oracle.effects import Stat
from game.table import course
from game.table.asks import Answers
from game.table.chance import Chance


class Course(course.Course[State, Event, Want]):
    def __init__(self, state: State, chance: Chance) -> None:
        super().__init__(state, evolve, chance, state.wants)

    def skip(self, *kinds: StageKind) -> None:
        """Drops these stages from the queue."""
        self.wants = [want for want in self.wants if not (isinstance(want, Stage) and want.kind in kinds)]

    def take_due(self) -> Due:
        due = self.take()
        assert isinstance(due, Due)
        return due

    def shift(self, stat: Stat, by: int, cause: Cause) -> None:
        if by:
            self.record(StatChanged(stat, by, cause))

    def enter(self, kind: Kind, name: str, cause: Cause, seat: int | None, **details: Any) -> None:
        """Adds an item to the empire's lists or its map."""
        self.record(Added(Item(self.state.next_id, kind, name, self.state.turns, seat, **details), cause))

    def change(self, piece: Piece, cause: Cause, **details: Any) -> None:
        if (changed := replace(piece, **details)) != piece:
            self.record(Changed(changed, cause))

    def close(self) -> list[Event]:
        """The move's events, ending with its net change to the queue."""
        before, after = list(self.state.wants), list(self.wants)
        while before and after and before[-1] == after[-1]:
            before.pop()
            after.pop()
        if before or after:
            self.record(Awaited(len(before), tuple(after)))
        return self.events


def chosen_stat(answers: Answers) -> Stat:
    return "wealth" if answers.text("stat") == "wealth" else "happiness"
