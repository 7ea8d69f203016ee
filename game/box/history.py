"""Tells whether two logs hold one history, however their records are spelt."""

import json
from collections.abc import Sequence
from hashlib import blake2b

# Digests are stored, so this spelling never changes.
_SPELLING = json.JSONEncoder(separators=(",", ":"), sort_keys=True)


def _respelt(line: str) -> str:
    """An export may come back with other escapes, spacing or order of keys."""
    try:
        return _SPELLING.encode(json.loads(line))
    except (ValueError, RecursionError):
        return line


def digest(lines: Sequence[str]) -> str:
    """Leaves out the header, so that a duplicate's is its original's."""
    return blake2b("\n".join(map(_respelt, lines[1:])).encode(), digest_size=8).hexdigest()


def in_common(ours: Sequence[str], theirs: Sequence[str]) -> int:
    """How many records the two share before they part, the header included."""
    pairs = enumerate(zip(ours, theirs, strict=False))
    parted = (n for n, (one, other) in pairs if one != other and _respelt(one) != _respelt(other))
    return next(parted, min(len(ours), len(theirs)))
