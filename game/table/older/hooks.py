"""What a game tells the loader about its own older saves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from game.table.records import FORMAT, Record, Step, version_of
from game.table.words import Telling

S = TypeVar("S")  # state
E = TypeVar("E")  # event


@dataclass(frozen=True, slots=True)
class FormatOneWords:
    """Where the words of one format-1 step belong. That format kept them in events, and by step number."""

    entry: str = ""  # the moment of the entry that the step began, if it began one
    passages: Mapping[int, Telling] = field(
        default_factory=dict
    )  # by the event's place among the public ones


@dataclass(frozen=True, kw_only=True)
class OlderSaves(Generic[S, E]):
    # Entry n takes a record of format n to n + 1. The header passes through them too, for its deck.
    migrations: Mapping[int, Callable[[Record], Record]] = field(default_factory=dict)
    # Finds a format-1 step's words, from the state before it, its public events and the state after.
    format_one: Callable[[S, Sequence[E], S], FormatOneWords] = lambda before, events, after: FormatOneWords()
    # Format 1 let a place and its drawing part. Given the play and the map, this mends each state.
    rejoin: Callable[[Sequence[Step[E]], Sequence[Step[Any]]], Callable[[S], S] | None] = lambda *steps: None

    def migrated(self, record: Record) -> Record:
        """The record in today's format, without its version."""
        versions = range(version_of(record), FORMAT)
        body = record.copy()
        del body["v"]
        for old in versions:
            if old in self.migrations:
                body = self.migrations[old](body)
        return body
