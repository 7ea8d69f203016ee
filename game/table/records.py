"""The log's records: a header, then steps and the undos that strike them."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar, cast

from game.language import _
from game.table.codec import UNPRINTABLE, Between, Malformed, Matching
from game.table.nesting import too_deep
from game.table.refusal import Refusal
from game.table.seen import LONGEST

E = TypeVar("E")
Record = dict[str, Any]

FORMAT = 3  # assets/scripts/storage/save-file.js has the same
UPGRADED = "upgraded"  # a member of the header: see older/upgrading.py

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
    seen: Annotated[str, Between(0, LONGEST)] = ""  # with the seed, it fixes every deal


class Step(NamedTuple, Generic[E]):
    number: int  # its place in the log: never reused
    events: tuple[E, ...]


_DECODER = json.JSONDecoder()
_ESCAPED = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_WIDE = json.JSONEncoder(separators=(",", ":"), check_circular=False, ensure_ascii=False)


def written(record: Record) -> str:
    """As JSON, escaped to ASCII unless that costs more: one wide character doubles a cost in localStorage."""
    escaped = _ESCAPED.encode(record)
    if "\\u" not in escaped or not isinstance(record, dict) or "v" not in record:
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


def parsed(line: str) -> Record:
    """A stored record of a format that this release can read."""
    if too_deep(line):
        raise Malformed("is nested too deeply")
    try:
        record, end = _DECODER.raw_decode(line)
    except ValueError as fault:
        raise Malformed("cannot be read") from fault
    if end < len(line):
        raise Malformed("cannot be read")
    version_of(record)
    return cast(Record, record)
