"""Opens a stored log. A replay that fails gives back the good steps along with the reason."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from game.table import limits
from game.table.codec import Malformed, decode
from game.table.nesting import too_deep
from game.table.records import Header, Record, migrated
from game.table.refusal import Refusal
from game.table.rules import Rules
from game.table.table import Table

RulesOf = Callable[[str], Rules[Any, Any]]


class Damaged(Refusal):
    """`good` is the game up to the damage, if even its header could be read."""

    def __init__(self, message: str, good: Table[Any, Any] | None = None) -> None:
        super().__init__(message)
        self.good = good


def load(lines: Sequence[str], rules_of: RulesOf) -> Table[Any, Any]:
    _check_size(lines)
    table: Table[Any, Any] | None = None
    for number, line in enumerate(lines):
        where = f"record {number}" if number else "its header"
        try:
            if table is None:
                table = _begin(_parsed(line), line, rules_of)
            else:
                table.replay(_parsed(line), line)
        except Refusal:
            raise
        except Malformed as fault:
            raise Damaged(f"This save is damaged at {where}: {fault}.", table) from fault
        except Exception as fault:
            # Well-formed events can still contradict each other, and `evolve` fails on those in any way.
            raise Damaged(
                f"This save is damaged at {where}: it does not fit the game so far.", table
            ) from fault
    if table is None:
        raise Damaged("This save is empty.")
    return table


def _check_size(lines: Sequence[str]) -> None:
    """Before any replay, so that the refusal is quick."""
    for what, size, most in (
        ("records", len(lines), limits.RECORDS),
        ("characters", sum(map(len, lines)), limits.LOG_CHARACTERS),
        ("steps of play", sum('"play":' in line[:20] for line in lines), limits.PLAY_STEPS),
        ("marks", sum(line.count('"is":') for line in lines if '"map":' in line[:20]), limits.MARKS),
    ):
        if size > most:
            raise Refusal(f"This save has {size:,} {what}, and Regnal opens at most {most:,}.")


def _parsed(line: str) -> Record:
    if too_deep(line):
        raise Malformed("is nested too deeply")
    try:
        record = json.loads(line)
    except ValueError as fault:
        raise Malformed("cannot be read") from fault
    return migrated(record)


def _begin(record: Record, line: str, rules_of: RulesOf) -> Table[Any, Any]:
    deck = record.pop("deck", None)
    header: Header = decode(Header, record)
    rules = rules_of(header.game)
    return Table(rules, header, decode(rules.deck_type, deck), line)
