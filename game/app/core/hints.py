"""Who has met each hint. A hint retires once every player who is still at the table has."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from game.table.asks import Ask
from game.table.codec import Malformed, decode, encode
from game.table.records import written
from game.table.table import AnyTable

_EVERYONE = ""
_HINT = re.compile(r'<div class="hint" data-hint="([0-9a-f]+)"')  # as widgets.teaching.hint writes one
_SEAT = re.compile(r"seat \d+")


def _seat(seat: int) -> str:
    return f"seat {seat}"


def seated(table: AnyTable) -> dict[int, str]:
    """The names of the people who are at the table now, by seat."""
    rules, state = table.rules, table.state
    people = rules.seated(state).items() if rules.seated else enumerate(rules.tellers(state))
    return {seat: str(name) for seat, name in people}


@dataclass(frozen=True, slots=True)
class HintsMet:
    met: tuple[tuple[str, str], ...] = ()  # each a hint, and who has answered a step that showed it

    @classmethod
    def read(cls, note: str) -> "HintsMet":
        """A note that cannot be read holds none."""
        try:
            hints: HintsMet = decode(cls, json.loads(note))
        except (Malformed, ValueError):
            return cls()
        return hints

    def as_note(self) -> str:
        return written(encode(HintsMet, self)) if self.met else ""

    def answering(self, table: AnyTable, ask: Ask, hints: Iterable[str]) -> "HintsMet":
        """Counts the player who is about to answer `ask` as having met these hints."""
        if not (hints := [hint for hint in hints if not self.has_retired(table, hint)]):
            return self
        who = _EVERYONE if ask.seat is None else _seat(ask.seat)
        if ask.seat is not None and ask.boxes:  # A person may be speaking for a rival's seat.
            who = str(table.rules.teller(table.states, ask.boxes[0].moment)) or who
        return HintsMet(tuple(dict.fromkeys((*self.met, *((hint, who) for hint in hints)))))

    def has_retired(self, table: AnyTable, hint: str) -> bool:
        who = {who for each, who in self.met if each == hint}
        if _EVERYONE in who or not who:
            return bool(who)
        here = seated(table)
        # Those who have met it are counted, and not matched by name, so that a change of name does no harm.
        gone = set(map(str, table.rules.tellers(table.state))) - set(here.values())
        seats = {_seat(seat) for seat in here}
        stayed = [each for each in who - gone if each in seats or not _SEAT.fullmatch(each)]
        return 0 < len(here) <= len(stayed)

    def hiding_the_retired(self, table: AnyTable, html: str) -> str:
        return _HINT.sub(lambda found: found[0] + " hidden" * self.has_retired(table, found[1]), html)


def hints_in(html: str) -> tuple[str, ...]:
    return tuple(_HINT.findall(html))
