"""The log's records: a header, then steps and the undos that strike them."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from game.table.codec import Between, Malformed, Matching
from game.table.refusal import Refusal

E = TypeVar("E")
Record = dict[str, Any]

FORMAT = 1
# Takes a record of version n to n + 1. Each record has its own version, so an old log can grow.
MIGRATIONS: dict[int, Callable[[Record], Record]] = {}

GameId = Annotated[str, Matching(r"[a-z0-9]{1,32}")]


class TooNew(Refusal):
    """A newer Regnal wrote this. It is not damaged."""

    def __init__(self) -> None:
        super().__init__("This save comes from a newer version of Regnal. Update Regnal, then open it again.")


@dataclass(frozen=True, slots=True)
class Header:
    game: Annotated[str, Between(1, 40)]
    id: GameId
    seed: Annotated[str, Between(1, 200)]
    created: Annotated[str, Matching(r"([0-9]{4}-[0-9]{2}-[0-9]{2})?")] = ""


class Step(NamedTuple, Generic[E]):
    number: int  # its place in the log: never reused
    events: tuple[E, ...]


@dataclass(frozen=True, slots=True)
class Told:
    """Words that no rule reads: an entry's new text, a headline, the game's title, lines and veils."""

    key: Annotated[str, Between(1, 100)]
    text: str


# ASCII, because one wide character doubles what a value costs in localStorage.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def written(record: Record) -> str:
    return _ENCODER.encode(record)


def migrated(record: object) -> Record:
    """The record in today's format, without its version."""
    version = record.get("v") if isinstance(record, dict) else None
    if not isinstance(record, dict) or type(version) is not int:
        raise Malformed("has no format version")
    if version > FORMAT:
        raise TooNew
    body = record.copy()
    del body["v"]
    for old in range(version, FORMAT):
        if old not in MIGRATIONS:
            raise Malformed("has a format version that never existed")
        body = MIGRATIONS[old](body)
    return body
