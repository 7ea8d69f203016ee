"""What a game is waiting for. Forms, automated players, refusals and tests all read the same asks."""

from dataclasses import dataclass
from random import Random
from typing import Any

from game.table.fields import Choice, Field, Form, Text
from game.table.spot import Spot


@dataclass(frozen=True, slots=True)
class Answers:
    """A move's answers, each already checked against its field."""

    values: dict[str, Any]

    def text(self, name: str) -> str:
        """Of a Text or a Choice."""
        return str(self.values[name])

    def number(self, name: str) -> int:
        """Of a Number, or of a Choice among numbers."""
        return int(self.values[name])

    def chosen(self, name: str) -> tuple[str, ...]:
        return tuple(self.values[name])

    def spot(self, name: str) -> Spot:
        spot: Spot = self.values[name]
        return spot


@dataclass(frozen=True)
class Ask:
    kind: str
    seat: int | None = None  # None asks the whole table
    fields: tuple[Field, ...] = ()
    about: str = ""  # with kind and seat, tells open asks apart
    secret: bool = False  # shown to its seat alone, behind the curtain
    optional: bool = False  # may be answered but never holds up play: an edit, an objection, stopping early
    at: int = 0  # the Table's count of moves and undos, which makes a doubled tap stale

    @property
    def key(self) -> str:
        return f"{self.kind}/{'' if self.seat is None else self.seat}/{self.about}"

    @property
    def id(self) -> str:
        return f"{self.key}@{self.at}"

    @property
    def boxes(self) -> tuple[Text, ...]:
        """The fields that hold words of the story."""
        return tuple(field for field in self.fields if isinstance(field, Text) and field.moment)

    def field(self, name: str) -> Field:
        return {field.name: field for field in self.fields}[name]

    def read(self, form: Form) -> Answers:
        return Answers({field.name: field.read(form) for field in self.fields})

    def move(self, **answers: Any) -> "Move":
        """A move from plain values; a list or tuple is several answers under one name."""
        many = {name: v if isinstance(v, list | tuple) else [v] for name, v in answers.items()}
        return Move(self.id, {name: [str(value) for value in values] for name, values in many.items()})

    def only_move(self) -> "Move | None":
        """The one way to answer, if the ask leaves no choice. Boxes for words stay as they are."""
        fields = [field for field in self.fields if field not in self.boxes]
        forced = {f.name: f.options[0].value for f in fields if isinstance(f, Choice) and len(f.options) == 1}
        return self.move(**forced) if len(forced) == len(fields) else None

    def at_random(self, luck: Random) -> "Move":
        parts = [field.at_random(luck) for field in self.fields]
        return Move(self.id, {name: values for part in parts for name, values in part.items()})


@dataclass(frozen=True, slots=True)
class Move:
    ask: str  # the id of the ask it answers
    form: Form
