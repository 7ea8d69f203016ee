"""The gate for secrets: a view is the court, plus one seat's own secrets if that seat holds the tablet."""

from dataclasses import dataclass

from game.chronicle.book import headline_key
from game.dynasty.events import ConflictBegan, Event
from game.dynasty.state import Sight, State
from game.dynasty.wants import AFTER_ROLL
from game.table.table import Table


@dataclass(frozen=True, slots=True)
class View(Sight):
    headline: str = ""  # the key under which the finished scene's headline is told
    has_map: bool = False

    @property
    def alone(self) -> bool:
        return self.court.alone


def view(table: Table[State, Event], seat: int | None) -> View:
    people = [house.seat for house in table.state.court.people]
    # Nobody may look at a rival's hand.
    sight = table.state.seen_by(seat if seat in people else None)
    return View(sight.deck, sight.court, sight.seat, sight.mine, _headline(table), bool(table.map.steps))


def _headline(table: Table[State, Event]) -> str:
    if table.state.court.stage not in AFTER_ROLL:
        return ""
    steps = reversed(table.play.steps)
    began = next(step for step in steps if any(isinstance(event, ConflictBegan) for event in step.events))
    return headline_key(began.number)
