"""The log's records: a header, then steps and the undos that strike them."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from game.language import _
from game.table.codec import UNPRINTABLE, Between, Malformed, Matching
from game.table.refusal import Refusal

E = TypeVar("E")
Record = dict[str, Any]

FORMAT = 3
# Each takes a record of version n to n + 1. A record has its own version, so an old log can grow.
Migrations = Mapping[int, Callable[[Record], Record]]

GameId = Annotated[str, Matching(r"[a-z0-9]{1,32}")]


class TooNew(Refusal):
    """A newer Regnal wrote this. It is not damaged."""

    def __init__(self) -> None:
        super().__init__(
            _("This save comes from a newer version of Regnal. Update Regnal, then open it again.")
        )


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
    """Words that no rule reads: a passage of the story, a headline, the game's title, lines and veils."""

    key: Annotated[str, Between(1, 200)]
    text: str


_ESCAPED = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_WIDE = json.JSONEncoder(separators=(",", ":"), check_circular=False, ensure_ascii=False)


def written(record: Record) -> str:
    """Whichever costs less in localStorage, where one wide character doubles a value's cost.

    Format 1 escaped everything, and its records must come out as they were stored.
    """
    escaped = _ESCAPED.encode(record)
    if "\\u" not in escaped or not isinstance(record, dict) or record.get("v", 1) == 1:
        return escaped
    wide = _WIDE.encode(record)
    return wide if 2 * len(wide) < len(escaped) and not UNPRINTABLE.search(wide) else escaped


def size_of(line: str) -> int:
    """In bytes, as it is exported."""
    return len(line) if line.isascii() else len(line.encode("utf-8", "replace"))


def version_of(record: object) -> int:
    version = record.get("v") if isinstance(record, dict) else None
    if type(version) is not int:
        raise Malformed("has no format version")
    if version > FORMAT:
        raise TooNew
    if version < 1:
        raise Malformed("has a format version that never existed")
    return version


def migrated(record: Record, migrations: Migrations) -> Record:
    """The record in today's format, without its version."""
    versions = range(version_of(record), FORMAT)
    body = record.copy()
    del body["v"]
    for old in versions:
        if old in migrations:
            body = migrations[old](body)
    return body
