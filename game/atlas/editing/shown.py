"""The marks that the open game's map shows now. It is worked out again only when they could have changed."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace

from game.atlas.model.map_state import AnyTable, map_state_of, standing
from game.atlas.model.marks import Label, Mark
from game.atlas.model.photos import own_map_since
from game.atlas.model.sites import Caption, Site, is_loose
from game.atlas.model.view import MapView
from game.atlas.places.belonging import on_paper
from game.atlas.places.captions import with_captions_placed
from game.atlas.places.layout import Layout
from game.atlas.places.own_map import as_pins, is_guessed
from game.atlas.places.siting import grown_on, layout_now
from game.atlas.places.stand_ins import backdrop_of, obstacles
from game.atlas.rendering.papers import paper_for
from game.table.spot import Spot

_TOKEN = 80.0  # about as wide as a die, or the work that it will leave


class Shown:
    def __init__(self, table: AnyTable) -> None:
        self.table = table
        self.is_own_map = False  # it is a photo, or on paper, so the app adds no land to it
        self.backdrop: tuple[Mark, ...] = ()
        self.sites: dict[str, Site] = {}  # those that are still in the story
        self.layout = Layout((), None, {}, paper_for(table.setting))
        self.derived: dict[str, Mark] = {}  # all but the loose marks of the save, by id
        self._laid: dict[str, Mark] = {}  # likewise, less what history adds
        self._grown_from: tuple[object, ...] = ()
        self._inputs: tuple[object, ...] = ()  # what all this was worked out from
        self._read = -1  # how much of the map's `touched`

    def fork(self, table: AnyTable) -> "Shown":
        fork = copy(self)
        fork.table = table
        return fork

    def follow(self, view: MapView) -> None:
        """Catches up with the view's sites and history, and with the table's map."""
        self.is_own_map = own_map_since(self.table.told) is not None
        if self.is_own_map:
            view = replace(view, sites=as_pins(self.table, view.sites), backdrop=None, history=None)
        self._lay_out(view)
        inputs = (self.layout, view.history, map_state_of(self.table).history_edits)
        if inputs != self._grown_from:
            self._grown_from = inputs
            grown = grown_on(self.table, self.layout, view.sites, view.history, only_now=True)
            self.derived = self._laid | {span.mark.id: span.mark for span in grown}

    def _lay_out(self, view: MapView) -> None:
        drawn, backdrop = map_state_of(self.table), backdrop_of(self.table, view.backdrop)
        if self._read == len(drawn.touched) and self._inputs[:3] == (view.sites, backdrop, self.is_own_map):
            return
        self._read = len(drawn.touched)
        inputs = (view.sites, backdrop, self.is_own_map, dict(drawn.tied), dict(drawn.ground))
        if inputs == self._inputs:
            return
        self._inputs, self.backdrop = inputs, backdrop
        self.layout = layout_now(self.table, view.sites, backdrop)
        placed = with_captions_placed(standing(self.layout.spans))
        self._laid = {
            mark.id: mark
            for mark in (*backdrop, *placed)
            if not (isinstance(mark, Caption) and mark.in_key_only) and self._shows(mark)
        }
        self.sites = {site.key: site for site in view.sites or () if site.gone is None}

    def _shows(self, mark: Mark) -> bool:
        return not (self.is_own_map and is_guessed(mark))

    def mark(self, mark_id: str) -> Mark | None:
        stored = map_state_of(self.table).marks.get(mark_id)
        return self.derived.get(mark_id) or (
            stored if stored and is_loose(stored) and self._shows(stored) else None
        )

    def marks(self) -> Iterable[Mark]:
        loose = filter(is_loose, map_state_of(self.table).marks.values())
        return (
            *self.derived.values(),
            *(mark for mark in loose if mark.id not in self.layout.taken and self._shows(mark)),
        )

    def is_stored(self, mark: Mark) -> bool:
        """Whether the save holds it as a mark of its own. A feature that a site has taken is not one."""
        return mark.id in map_state_of(self.table).marks and mark.id not in self.layout.taken

    def drawing_of(self, key: str) -> list[Mark]:
        """A site's marks, or its stand-in. A label that only bears its name is not among them."""
        return self.layout.drawings.get(key, [])

    def is_drawn(self, key: str) -> bool:
        """Whether a player has made a mark about it."""
        if key in self.sites:
            return any(map(self.is_stored, self.drawing_of(key)))
        return any(mark.about == key for mark in map_state_of(self.table).marks.values())

    def spot_of(self, key: str) -> Spot | None:
        return self.layout.spots.get(key)

    def anchored_by_name(self, label: Label) -> Label:
        """The label, anchored to the site whose name it bears, if any."""
        named = self.layout.owners.named_by(label)
        return replace(label, anchor=self.spot_of(named[0].key) if named else None)

    def open_spot(self, wanted: Spot, tokens: tuple[Spot, ...] = ()) -> Spot:
        """The nearest spot to `wanted` that is dry, and clear of the places and of `tokens`."""
        from game.atlas.places.survey import Survey

        taken = obstacles(self.derived.values()) + [(complex(spot.x, spot.y), _TOKEN) for spot in tokens]
        at = Survey.of_marks(self.layout.ground(), taken).open_spot(complex(wanted.x, wanted.y))
        return on_paper(at.real, at.imag)
