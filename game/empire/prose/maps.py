"""The map as the book shows it: with every place that there ever was."""

from game.atlas.model.map_state import Span
from game.atlas.places.siting import shown_spans
from game.empire.looking_back import sites
from game.empire.looking_back.history import history_of
from game.empire.model.events import Event
from game.empire.model.state import State
from game.empire.view import view
from game.table.table import Table


def map_spans(table: Table[State, Event]) -> tuple[Span, ...]:
    seen = view(table, None)
    return shown_spans(table, sites.sites_of(seen), sites.backdrop(seen), history_of(seen))
