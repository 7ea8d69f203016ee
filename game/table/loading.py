"""Opens a stored log. A replay that fails gives back the good steps along with the reason."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.language import N_, _, grouped
from game.table import limits
from game.table.codec import Malformed, decode
from game.table.older.upgrading import as_far_as_it_holds, deck_of, upgrade_of, upgraded
from game.table.records import FORMAT, UPGRADED, Header, parsed, size_of
from game.table.refusal import Refusal
from game.table.rules import Rules
from game.table.table import Table
from game.table.words import Telling

RulesOf = Callable[[str], Rules[Any, Any]]

_SHORTEST_MARK = len('{"is":"Inherited"}')


class Damaged(Refusal):
    """`good` is the game up to the damage, if even its header could be read."""

    def __init__(self, message: str, good: Table[Any, Any] | None = None) -> None:
        super().__init__(message)
        self.good = good


def load(lines: Sequence[str], rules_of: RulesOf) -> Table[Any, Any]:
    return deque(replaying(lines, rules_of), maxlen=1)[0]


def replaying(stored: Sequence[str], rules_of: RulesOf) -> Iterator[Table[Any, Any]]:
    """Yields the same table after each record, so that a long game can be opened between taps."""
    _check_size(stored)
    if not stored:
        raise Damaged(_("This save is empty."))
    table: Table[Any, Any] | None = None
    try:
        first = parsed(stored[0])
        header = decode(Header, {name: first[name] for name in first if name not in ("v", "deck", UPGRADED)})
        rules = rules_of(header.game)
        lines = stored if first["v"] == FORMAT else upgraded(stored, rules)
        first = first if lines is stored else parsed(lines[0])
        upgrade = as_far_as_it_holds(upgrade_of(first), lines)
        table = Table(rules, header, deck_of(first, rules), lines[0])
        table.upgraded = upgrade
        for number in range(1, len(lines)):
            yield table
            table.replay(rules.older.migrated(parsed(lines[number])), lines[number])
            if number + 1 == upgrade.format_one:
                table.mend_states(rules.older.rejoin(table.play.steps, table.map.steps))
    except Refusal:
        raise
    except Exception as fault:
        # Well-formed events can still contradict each other, and `evolve` fails on those in any way.
        damage = _damaged(table, garbled=isinstance(fault, Malformed))
        if table:
            rescue_words(table, lines[table.next_number :])
        raise damage from fault
    table.rewritten = {number for number, line in enumerate(table.lines) if line is not stored[number]}
    yield table


def rescue_words(table: Table[Any, Any], later: Sequence[str]) -> None:
    """Gives a game that was cut short the words in the rest of its log, as it has no earlier drafts."""
    for line in (line for line in later if '"tell"' in line):
        with suppress(Malformed, Refusal):
            if (record := parsed(line))["v"] == FORMAT:
                table.keep(*decode(tuple[Telling, ...], record.get("tell")))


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
