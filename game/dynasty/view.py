"""What a screen may see: the court, plus one seat's own secrets if that seat holds the tablet."""

from dataclasses import dataclass

from game.atlas.model.map_state import map_state_of
from game.atlas.model.marks import Label, Stamp
from game.dynasty.model.events import Event
from game.dynasty.model.state import Sight, State
from game.dynasty.schemes.gentle import as_shown
from game.table.table import Table
from game.table.themes import ticked


@dataclass(frozen=True, slots=True)
class View(Sight):
    has_map: bool = False
    mapped: tuple[str, ...] = ()  # the names on the map, while a scene is being set
    alone: bool = False  # one person plays, and nobody else can be holding the tablet
    lone_dice: int | None = None  # that person's hidden dice, while support is given


def view(table: Table[State, Event], seat: int | None) -> View:
    people = [house.seat for house in table.state.court.people]
    # Nobody may look at a rival's hand.
    sight = table.state.seen_by(seat if seat in people else None)
    marks = map_state_of(table).tied.values() if sight.court.stage == "scene" else ()
    mapped = tuple(mark.name for mark in marks if isinstance(mark, Stamp | Label) and mark.name)
    alone = sight.court.alone and not table.state.seat_given_up
    dice = table.state.secrets[people[0]].dice if alone and sight.court.stage == "support" else None
    return View(
        as_shown(sight.deck, ticked(table.told)),
        sight.court,
        sight.seat,
        sight.mine,
        table.told,
        bool(table.map.steps),
        mapped,
        alone,
        dice,
    )
