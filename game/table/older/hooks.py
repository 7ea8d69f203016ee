"""What a game tells the loader about its own older saves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from game.table.codec import Malformed, decode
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


def without_words(event: Record, name: str) -> Record:
    """The event without that field of text. A damaged field stays, for the codec to refuse."""
    try:
        decode(str, event.get(name, ""))
    except Malformed:
        return event
    return {key: value for key, value in event.items() if key != name}


@dataclass(frozen=True, kw_only=True)
class OlderSaves(Generic[S, E]):
    # Entry n takes a record of format n to n + 1. The header passes through them too, for its deck.
    migrations: Mapping[int, Callable[[Record], Record]] = field(default_factory=dict)
    # Finds a format-1 step's words, which migration 1 takes out of its events. It is given the state before
    # the step, each public event beside the record that format 1 wrote for it, and the state after.
    format_one: Callable[[S, Sequence[tuple[E, Record]], S], FormatOneWords] = lambda *step: FormatOneWords()
    # Format 2 let an event copy a telling. Given a step's events and the texts by key, this names it instead.
    without_copies: Callable[[list[Record], Mapping[str, str]], list[Record]] = lambda events, texts: events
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
