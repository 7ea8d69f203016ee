"""What Empire's screens may see. The only secret is the order of the deck, and no state holds that."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.atlas.places.siting import MapReader
from game.empire.model.events import Event
from game.empire.model.state import State
from game.empire.oracle.gentle import as_shown
from game.table.records import Step
from game.table.table import Table
from game.table.themes import NO_LINES, Lines, ticked


@dataclass(frozen=True, slots=True)
class View:
    state: State  # with its oracle as it is shown
    # The table's own lists, not copies, so that a view costs the same however long the game is.
    # steps[n] leads from states[n] to states[n + 1].
    steps: Sequence[Step[Event]] = field(repr=False, compare=False)
    states: Sequence[State] = field(repr=False, compare=False)
    undone: Sequence[Step[Event]] = field(repr=False, compare=False)  # the next to be redone is last
    map: MapReader = field(repr=False, compare=False)
    lines: Lines = NO_LINES


def shown(state: State, lines: Lines) -> State:
    """The state with gentler words on each prompt that crosses one of the lines."""
    oracle = as_shown(state.oracle, lines)
    return state if oracle is state.oracle else replace(state, oracle=oracle)


def view(table: Table[State, Event], seat: int | None) -> View:
    lines, play = ticked(table.told), table.play
    return View(shown(table.state, lines), play.steps, table.states, play.undone, MapReader(table), lines)
