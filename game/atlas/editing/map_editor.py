"""The map of one open game: takes the page's "map-" actions, and tells the page what changed."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from game.atlas.editing import adding, patches, undoing
from game.atlas.editing.changes import Changes
from game.atlas.editing.patches import Json
from game.atlas.editing.reading import Fields
from game.atlas.editing.shown import Shown
from game.atlas.model.map_state import AnyTable, map_state_of
from game.atlas.model.marks import Ink, Mark, Terrain, Wash, order
from game.atlas.model.photos import Underlay, is_on_paper, underlay_now
from game.atlas.model.sites import SITE, is_loose
from game.atlas.model.view import MapView, Offer, Token
from game.atlas.rendering.colouring import is_coloured
from game.atlas.rendering.cost import cost
from game.atlas.rendering.drawing import BRUSHED_KEPT
from game.atlas.rendering.papers import paper_for, paper_of
from game.atlas.rendering.plate import layers_of, still
from game.atlas.rendering.press import Press
from game.atlas.rendering.samples import sample
from game.language import _
from game.table.fields import sent
from game.table.refusal import Refusal

KEY = "map"


class MapEditor:
    def __init__(self, table: AnyTable) -> None:
        self.table = table
        self.shown = Shown(table)
        # An offer leaves the view with its first mark, but a drawing by hand goes on.
        self._offers: dict[str, Offer] = {}
        self._results: Json = {}  # of the last action, for the next patch
        self._sent = 0  # patches so far; by their numbers the page notices a lost one
        self._reset()

    def _reset(self) -> None:
        self._setting, self._own_map = self.table.setting, self._own_map_now()
        self._press = Press(paper_of(self._setting.paper), KEY)
        self._seen: int | None = None  # how much of the map's `touched` the page has had
        self._derived: dict[str, Mark] = {}
        self._table_shown: tuple[object, ...] = ()
        self._tokens_shown: dict[str, Token] = {}
        self._offers_shown: dict[str, Offer] = {}

    def _own_map_now(self) -> tuple[tuple[Underlay, ...], bool]:
        return underlay_now(self.table.told), is_on_paper(self.table.told)

    def fork(self, table: AnyTable) -> "MapEditor":
        """Copies the editor for a fork of its table. This one is unchanged if the fork is thrown away."""
        fork = copy(self)
        fork.table, fork.shown, fork._press = table, self.shown.fork(table), self._press.fork()
        fork._offers = dict(self._offers)
        return fork

    def handle(self, action: str, fields: Fields, view: MapView) -> None:
        self.shown.follow(view)
        changes = Changes(self.shown, view)
        match action.removeprefix("map-"):
            case "find":
                self._results["found"] = patches.found(sent(fields, "words")[:80], self._setting)
            case "samples":
                brushes = patches.brushes(self._setting)
                self._results["samples"] = {brush: self._press.printed(sample(brush)) for brush in brushes}
            case "resend":
                self._reset()
            case _ if not view.drawable:
                raise Refusal(_("The map cannot be drawn on just now."))
            case "draw":
                offer = self._offer(sent(fields, "offer"), view)
                self._results["made"] = adding.draw(self.shown, view, fields, offer)
            case "picture":
                adding.change_picture(self.shown, view, fields)
            case "adjust":
                self._results["made"] = changes.adjust(fields)
            case "remove":
                self._results["placeRemoved"] = changes.remove(fields)
            case "erase":
                changes.erase(fields)
            case "sketch":
                changes.sketch(fields)
            case "history":
                changes.show_history(fields)
            case "undo":
                self._results["older"] = undoing.undo(self.shown, view)
            case "redo":
                undoing.redo(self.shown, view)
            case _:
                raise Refusal(_("The map cannot do that."))

    def _offer(self, key: str, view: MapView) -> Offer | None:
        """The offer that the page names, unless its place has since been undone or removed."""
        if not key or (key.startswith(SITE) and key not in self.shown.sites):
            return None
        return next((offer for offer in view.offers if offer.hand.about == key), self._offers.get(key))

    def warming(self, view: MapView) -> Iterator[None]:
        """Fills the caches that a first patch reads, a mark at a time."""
        self.shown.follow(view)
        brushed = (mark for mark in self.shown.marks() if isinstance(mark, Wash | Terrain))
        for mark in sorted(brushed, key=order)[:BRUSHED_KEPT]:
            yield
            self._press.pieces(mark)

    def patch(self, view: MapView) -> Json:
        """What the page must be told: the whole map the first time, and afterwards only what changed."""
        if self._setting is not self.table.setting or self._own_map != self._own_map_now():
            self._reset()
        self.shown.follow(view)
        self._sent += 1
        patch: Json = {"number": self._sent, "count": len(map_state_of(self.table).marks), **self._results}
        patch["undo"] = undoing.can_undo(self.table, view)
        patch["redo"] = undoing.can_redo(self.table, view)
        self._results = {}
        if self._seen is None:
            photo = layers_of(still(underlay_now(self.table.told)), self._press)
            patch |= {"svg": self._press.assembled(photo), "kit": patches.kit(self._setting)}
        self._press.want(*(choice["id"] for choice in patch.get("found", ())))
        patch |= self._marks_changed() | self._table_changed(view)
        if art := self._press.definitions():
            patch["art"] = art
        return patch

    def _marks_changed(self) -> Json:
        drawn, before, now, patch = map_state_of(self.table), self._derived, self.shown.derived, Json()
        if self._seen is None:
            changed = list(self.shown.marks())
        else:
            touched = dict.fromkeys(drawn.touched[self._seen :])
            if now is not before:
                touched |= dict.fromkeys(
                    key for key in before.keys() | now.keys() if before.get(key) != now.get(key)
                )
            changed = [mark for key in touched if (mark := self.shown.mark(key))]
            if touched:
                patch["gone"] = list(touched)
                if any(is_loose(mark) and not isinstance(mark, Ink) for mark in changed):
                    self._press.spent = sum(cost(m) for m in drawn.ground.values() if m.id not in touched)
                else:
                    self._press.spent = 0
        self._seen, self._derived = len(drawn.touched), now
        if changed:
            changed.sort(key=order)
            others = [mark for mark in changed if not isinstance(mark, Ink)]
            printed = (mark for mark in changed if not isinstance(mark, Ink) or is_coloured(mark))
            patch["layers"] = layers_of(((mark, f'data-mark="{mark.id}"') for mark in printed), self._press)
            patch["layers"].pop("ink", None)  # The page outlines pen strokes itself.
            patch["marks"] = [patches.facts(mark) for mark in others]
            patch["strokes"] = [patches.stroke(mark) for mark in changed if isinstance(mark, Ink)]
        return patch

    def _table_changed(self, view: MapView) -> Json:
        shown = self.shown
        grows = None if shown.is_own_map else view.history
        history = grows and map_state_of(self.table).shows_history(grows.shown_at_first)
        if (view, shown.derived, history) == self._table_shown and all(
            key in shown.sites for key in self._offers_shown
        ):
            return {}
        self._table_shown = (view, shown.derived, history)
        offers = {o.hand.about: o for o in view.offers if not shown.is_drawn(o.hand.about)}
        offers |= {key: replace(o, spot=shown.spot_of(key)) for key, o in offers.items() if o.spot is None}
        fresh = {
            key: patches.offer(offer, shown.sites.get(key), paper_for(self._setting))
            for key, offer in offers.items()
            if self._offers_shown.get(key) != offer
        }
        self._press.want(*(choice["id"] for offer in fresh.values() for choice in offer["stamps"]))
        table = {
            "seat": view.hand.seat,
            "drawable": view.drawable,
            "tokens": [t.id if self._tokens_shown.get(t.id) == t else patches.token(t) for t in view.tokens],
            "offers": [fresh.get(key, key) for key in offers],
            "beat": "" if is_on_paper(self.table.told) else view.beat,
            "history": history,
            "lit": list(view.lit),
            "stories": sorted(view.stories),
        }
        self._offers |= offers
        self._offers_shown, self._tokens_shown = offers, {token.id: token for token in view.tokens}
        return {"table": table}
