"""What Empire's screens may see. The only secret is the order of the deck, and no state holds that."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.atlas.places.siting import MapReader
from game.empire.model.events import Event
from game.empire.model.state import State
from game.table.records import Step
from game.table.table import Table


@dataclass(frozen=True, slots=True)
class View:
    state: State
    # The table's own lists, not copies, so that a view costs the same however long the game is.
    # steps[n] leads from states[n] to states[n + 1].
    steps: Sequence[Step[Event]] = field(repr=False, compare=False)
    states: Sequence[State] = field(repr=False, compare=False)
    undone: Sequence[Step[Event]] = field(repr=False, compare=False)  # the next to be redone is last
    map: MapReader = field(repr=False, compare=False)


def view(table: Table[State, Event], seat: int | None) -> View:
    return View(table.state, table.play.steps, table.states, table.play.undone, MapReader(table))
