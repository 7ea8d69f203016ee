"""The marks that the open game's map shows now. It is worked out again only when they could have changed."""

from collections.abc import Iterable
from copy import copy

from game.atlas.model.map_state import AnyTable, Span, map_state_of, standing
from game.atlas.model.marks import Mark, Stamp, order
from game.atlas.model.sites import Caption, Site, is_loose
from game.atlas.model.view import MapView
from game.atlas.places.captions import lettered_out
from game.atlas.places.ground import open_spot
from game.atlas.places.siting import backdrop_of, sited
from game.atlas.rendering.papers import paper_of
from game.table.spot import Spot

_TOKEN = 80.0  # about as wide as a die, or the work that it will leave


class Shown:
    def __init__(self, table: AnyTable) -> None:
        self.table = table
        self.backdrop: tuple[Mark, ...] = ()
        self.sites: dict[str, Site] = {}
        self.derived: dict[str, Mark] = {}  # all but the loose marks of the save, by id
        self.leads: dict[str, Mark] = {}  # each site's first mark, which stands for it
        self._ground: list[Mark] = []
        self._made_of: tuple[object, ...] = ()
        self._read = -1  # how much of the map's `touched`

    def fork(self, table: AnyTable) -> "Shown":
        fork = copy(self)
        fork.table = table
        return fork

    def follow(self, view: MapView) -> None:
        drawn, backdrop = map_state_of(self.table), backdrop_of(self.table, view.backdrop)
        if self._read == len(drawn.touched) and self._made_of[:2] == (view.sites, backdrop):
            return
        self._read = len(drawn.touched)
        made_of = (view.sites, backdrop, dict(drawn.tied), dict(drawn.ground))
        if made_of == self._made_of:
            return
        self._made_of, self.backdrop = made_of, backdrop
        self._ground = [*backdrop, *sorted(drawn.ground.values(), key=order)]
        tied = [*(mark for mark in backdrop if not is_loose(mark)), *sorted(drawn.tied.values(), key=order)]
        marks = standing(sited(map(Span, tied), view.sites, self._ground, paper_of(self.table.setting.paper)))
        self.derived = {mark.id: mark for mark in (*backdrop, *lettered_out(marks))}
        self.sites = {site.key: site for site in view.sites or ()}
        self.leads = {
            m.about: m for m in reversed(marks) if m.about in self.sites and not isinstance(m, Caption)
        }

    def mark(self, mark_id: str) -> Mark | None:
        stored = map_state_of(self.table).marks.get(mark_id)
        return self.derived.get(mark_id) or (stored if stored and is_loose(stored) else None)

    def marks(self) -> Iterable[Mark]:
        return (*self.derived.values(), *filter(is_loose, map_state_of(self.table).marks.values()))

    def is_stored(self, mark: Mark) -> bool:
        return mark.id in map_state_of(self.table).marks

    def is_drawn(self, key: str) -> bool:
        """Whether a player has made a mark about it."""
        if key in self.sites:
            return key in self.leads and self.is_stored(self.leads[key])
        return any(mark.about == key for mark in map_state_of(self.table).marks.values())

    def spot_of(self, key: str) -> Spot | None:
        lead = self.leads.get(key)
        return Spot(lead.x, lead.y) if isinstance(lead, Stamp) else None

    def open_spot(self, wanted: Spot, tokens: tuple[Spot, ...] = ()) -> Spot:
        taken = [(complex(m.x, m.y), float(m.size)) for m in self.derived.values() if isinstance(m, Stamp)]
        taken += [(complex(spot.x, spot.y), _TOKEN) for spot in tokens]
        return open_spot(wanted, self._ground, taken)
