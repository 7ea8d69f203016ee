"""Who has met each step's hint. A hint retires once every player has."""

import json
from dataclasses import dataclass

from game.table.asks import Ask
from game.table.codec import Malformed, decode, encode
from game.table.records import written
from game.table.table import AnyTable

_EVERYONE = ""


@dataclass(frozen=True, slots=True)
class HintsMet:
    met: tuple[tuple[str, str], ...] = ()  # each a kind of step, and who has answered one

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

    def answering(self, table: AnyTable, ask: Ask) -> "HintsMet":
        """Counts the player who is about to answer `ask`."""
        who = _EVERYONE if ask.seat is None else f"seat {ask.seat}"
        if ask.seat is not None and ask.boxes:  # A person may be speaking for a rival's seat.
            who = str(table.rules.teller(table.states, ask.boxes[0].moment)) or who
        return HintsMet(tuple(dict.fromkeys((*self.met, (_kind(ask), who)))))

    def has_retired(self, table: AnyTable) -> bool:
        """Whether everyone has met the hint of the step that play waits for."""
        if not table.waiting:
            return False
        who = {who for kind, who in self.met if kind == _kind(table.waiting[0])}
        return _EVERYONE in who or 0 < len(table.rules.tellers(table.state)) <= len(who)


def _kind(ask: Ask) -> str:
    """What an ask is about can be a sort of thing, which has its own hint, or a piece's number."""
    return f"{ask.kind}/{ask.about}" if ask.about.isalpha() and not ask.secret else ask.kind
