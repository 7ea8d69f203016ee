"""The gate for secrets: a view is the court, plus one seat's own secrets if that seat holds the tablet."""

from dataclasses import dataclass

from game.dynasty.model.events import Event
from game.dynasty.model.state import Sight, State
from game.table.table import Table


@dataclass(frozen=True, slots=True)
class View(Sight):
    has_map: bool = False

    @property
    def alone(self) -> bool:
        return self.court.alone


def view(table: Table[State, Event], seat: int | None) -> View:
    people = [house.seat for house in table.state.court.people]
    # Nobody may look at a rival's hand.
    sight = table.state.seen_by(seat if seat in people else None)
    return View(sight.deck, sight.court, sight.seat, sight.mine, table.told, bool(table.map.steps))
