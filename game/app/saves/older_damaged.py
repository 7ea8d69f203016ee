"""Takes the drafts out of an old log without opening it, so the log may be damaged."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

from game.app.games import rules_of
from game.table.loading import replaying
from game.table.older.upgrading import upgraded
from game.table.records import FORMAT, parsed, written
from game.table.refusal import Refusal


def rewrites(lines: Sequence[str], backup: Sequence[str] = (), game: str = "") -> dict[int, str]:
    """The records that its upgrade changes, by number. A damaged one stays as it is.

    `backup` is the second store's copy, and `game` is used if the header cannot be read.
    """
    ours, theirs = _mended(lines, backup), _mended(backup, lines)
    log = max(ours, theirs, key=_sound_records) if ours != theirs else ours
    with suppress(Exception):  # A header can be garbled in any way.
        header = parsed(log[0])
        return _changed(log, header["game"]) if header["v"] < FORMAT else {}
    with suppress(Exception):
        changed = _changed([written({"v": 2}), *log[1:]], game)
        return {number: line for number, line in changed.items() if number}
    return {}


def _mended(copy: Sequence[str], other: Sequence[str]) -> list[str]:
    """Takes from `other` the records that `copy` lacks or has garbled."""
    pairs = zip_longest(copy, other, fillvalue="")
    return [spare if spare not in ("", own) and not _is_readable(own) else own for own, spare in pairs]


def _is_readable(line: str) -> bool:
    with suppress(Exception):
        return bool(parsed(line))
    return False


def _changed(log: Sequence[str], game: str) -> dict[int, str]:
    return {number: line for number, line in enumerate(upgraded(log, rules_of(game))) if line != log[number]}


def _sound_records(log: Sequence[str]) -> int:
    count = 0
    with suppress(Refusal):
        for _table in replaying(log, rules_of):
            count += 1
    return count
