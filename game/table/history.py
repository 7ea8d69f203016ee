"""Tells whether two logs hold one history, however they are spelt and whichever words have left them."""

import json
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from game.table.records import UPGRADED

# Digests are stored, so this spelling never changes.
_SPELLING = json.JSONEncoder(separators=(",", ":"), sort_keys=True)


def respelt(line: str, without: Sequence[str] = ()) -> str:
    """Spells a record one way, since an export may come back with other escapes, spacing or key order."""
    record = _read(line)
    if not isinstance(record, dict):
        return line
    return _SPELLING.encode({name: value for name, value in record.items() if name not in without})


def digest(lines: Sequence[str]) -> str:
    """Leaves out the header, so that a duplicate's is its original's, and the words, which can be deleted."""
    spelt = "\n".join(respelt(line, without=["tell"]) for line in lines[1:])
    return blake2b(spelt.encode(), digest_size=8).hexdigest()


def in_common(ours: Sequence[str], theirs: Sequence[str]) -> int:
    """How many records the two share before they part, the header included."""
    pairs = enumerate(zip(ours, theirs, strict=False))
    parted = (n for n, (one, other) in pairs if one != other and not _agree(one, other))
    return next(parted, min(len(ours), len(theirs)))


def _agree(one: str, other: str) -> bool:
    """A telling may have left either record, but one that is in both must be the same."""
    if respelt(one, ["tell", UPGRADED]) != respelt(other, ["tell", UPGRADED]):
        return False
    ours, theirs = (
        {each["key"]: each for each in _read(line).get("tell", ()) if not each.get("withheld")}
        for line in (one, other)
    )
    return all(ours[key] == theirs[key] for key in ours.keys() & theirs.keys())


def _read(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
