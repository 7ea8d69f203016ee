"""The map as the book shows it: with every place that there ever was."""

from game.atlas.model.map_state import Span
from game.atlas.places.siting import shown_spans
from game.empire.looking_back import sites
from game.empire.model.events import Event
from game.empire.model.pieces import Item
from game.empire.model.state import State
from game.empire.prose.register import Lives
from game.empire.view import view
from game.table.table import Table


def map_spans(table: Table[State, Event], lives: Lives) -> tuple[Span, ...]:
    seen = view(table, None)
    every = [
        sites.site_of(seen, item, life.left)
        for life in lives.by_id.values()
        if isinstance(item := life.piece, Item) and sites.is_sited(item)
    ]
    # Those that stand are given room first, so that they lie where they do in play.
    every.sort(key=lambda site: site.gone is not None)
    pending = [] if table.state.founded else [sites.feature_to_come(seen)]
    return shown_spans(table, every + pending, sites.backdrop(seen))
