"""Opens a stored log. A replay that fails gives back the good steps along with the reason."""

import json
from collections.abc import Callable, Sequence
from typing import Any, cast

from game.language import N_, _, grouped
from game.table import limits
from game.table.codec import Malformed, decode
from game.table.nesting import too_deep
from game.table.records import Header, Record, migrated, size_of, version_of
from game.table.refusal import Refusal
from game.table.rules import Rules
from game.table.table import Table

RulesOf = Callable[[str], Rules[Any, Any]]

_SHORTEST_MARK = len('{"is":"Inherited"}')
_DECODER = json.JSONDecoder()


class Damaged(Refusal):
    """`good` is the game up to the damage, if even its header could be read."""

    def __init__(self, message: str, good: Table[Any, Any] | None = None) -> None:
        super().__init__(message)
        self.good = good


def load(lines: Sequence[str], rules_of: RulesOf) -> Table[Any, Any]:
    _check_size(lines)
    table: Table[Any, Any] | None = None
    for line in lines:
        try:
            if table is None:
                table = _begin(_parsed(line), line, rules_of)
            else:
                table.replay(_parsed(line), line)
        except Refusal:
            raise
        except Malformed as fault:
            raise _damaged(table, garbled=True) from fault
        except Exception as fault:
            # Well-formed events can still contradict each other, and `evolve` fails on those in any way.
            raise _damaged(table, garbled=False) from fault
    if table is None:
        raise Damaged(_("This save is empty."))
    table.leave_format_one()
    return table


def _damaged(good: Table[Any, Any] | None, garbled: bool) -> Damaged:
    if good is None:
        return Damaged(_("This save is damaged at its very beginning, so none of the game can be read."))
    step = len(good.play.steps)
    if step and garbled:
        message = N_(
            "This save is damaged at record {record}: the game is whole up to step {step}, "
            "and what comes next is garbled."
        )
    elif step:
        message = N_(
            "This save is damaged at record {record}: the game is whole up to step {step}, "
            "and what comes next does not fit the game so far."
        )
    elif garbled:
        message = N_(
            "This save is damaged at record {record}: the game has hardly begun, "
            "and what comes next is garbled."
        )
    else:
        message = N_(
            "This save is damaged at record {record}: the game has hardly begun, "
            "and what comes next does not fit the game so far."
        )
    return Damaged(_(message, record=good.next_number, step=step), good)


def _check_size(lines: Sequence[str]) -> None:
    """Before any replay, so that the refusal is quick."""
    weight = sum(map(size_of, lines))
    if len(lines) <= limits.PLAY_STEPS and weight <= limits.MARKS * _SHORTEST_MARK:
        return
    steps = sum('"play":' in line[:20] for line in lines)
    marks = sum(line.count('"is":') for line in lines if '"map":' in line[:20])
    for message, size, most in (
        (N_("This save has {size} records, and Regnal opens at most {most}."), len(lines), limits.RECORDS),
        (N_("This save has {size} bytes, and Regnal opens at most {most}."), weight, limits.LOG_BYTES),
        (
            N_("This save has {size} steps of play, and Regnal opens at most {most}."),
            steps,
            limits.PLAY_STEPS,
        ),
        (N_("This save has {size} marks, and Regnal opens at most {most}."), marks, limits.MARKS),
    ):
        if size > most:
            raise Refusal(_(message, size=grouped(size), most=grouped(most)))


def _parsed(line: str) -> Record:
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


def _begin(record: Record, line: str, rules_of: RulesOf) -> Table[Any, Any]:
    header: Header = decode(Header, {name: record[name] for name in record if name not in ("v", "deck")})
    rules = rules_of(header.game)
    table = Table(
        rules, header, decode(rules.deck_type, migrated(record, rules.migrations).get("deck")), line
    )
    if record["v"] == 1:
        table.enter_format_one()
    return table
