"""The map of one open game: takes the page's "map-" actions, and tells the page what changed."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import fields as fields_of
from dataclasses import replace
from typing import Any

from game.atlas.editing import patches, sketch
from game.atlas.editing.gestures import understood
from game.atlas.editing.patches import Json
from game.atlas.model.map_state import AnyTable, add, map_state_of
from game.atlas.model.marks import Erased, Inherited, Ink, Label, Mark, Stamp, Terrain, Wash, order
from game.atlas.model.view import MapView, Offer, Token
from game.atlas.rendering import paper
from game.atlas.rendering.drawing import pieces, stamps_in
from game.atlas.rendering.lettering import centre_inside
from game.atlas.rendering.samples import BRUSHES, sample
from game.atlas.stamping import stamps
from game.table.codec import Malformed, decode, encode
from game.table.fields import cleaned
from game.table.refusal import Refusal

Fields = Mapping[str, Sequence[str]]
KEY = "map"
CAPITAL_SIZE = 190
_KINDS: dict[str, type[Mark]] = {"ink": Ink, "wash": Wash, "terrain": Terrain, "stamp": Stamp, "label": Label}
_NUMBERS = ("x", "y", "breadth", "size", "turn")
_DRAWN = (*_NUMBERS, "line", "colour", "brush", "stamp", "name", "lettering")
_ADJUSTED = ("x", "y", "size", "turn", "name", "lettering")


def _first(fields: Fields, name: str) -> str:
    return next(iter(fields.get(name, ())), "")


def _read(kind: type[Mark], start: Json, fields: Fields, names: Sequence[str]) -> Mark:
    """A mark from the page's fields, checked as strictly as one from a save."""
    values = dict(start)
    for name in (f.name for f in fields_of(kind) if f.name in names and f.name in fields):
        text = cleaned(_first(fields, name))
        values[name] = int(text) if name in _NUMBERS and re.fullmatch("-?[0-9]{1,6}", text) else text
    if kind is Label and not values.get("name"):
        raise Refusal("A label needs a name.")
    try:
        mark: Mark = decode(kind, values)
    except Malformed as fault:
        raise Refusal(f"That cannot go on the map: {fault}.") from fault
    return mark


class MapEditor:
    def __init__(self, table: AnyTable) -> None:
        self.table = table
        # An offer leaves the view with its first mark, but a drawing by hand goes on.
        self._offers: dict[str, Offer] = {}
        self._news: Json = {}
        self._sent = 0
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._seen: int | None = None  # how much of the paper's `touched` the page has had
        self._art: set[str] = set()
        self._table_shown: tuple[object, ...] = ()
        self._tokens_shown: dict[str, Token] = {}

    def fork(self, table: AnyTable) -> "MapEditor":
        """For a fork of its table. This one forgets nothing if the fork's patch is never sent."""
        fork = copy(self)
        fork.table, fork._offers, fork._art = table, dict(self._offers), set(self._art)
        return fork

    def handle(self, action: str, fields: Fields, view: MapView) -> None:
        if action == "map-find":
            self._news["found"] = [
                patches.choice(stamp) for stamp in stamps.search(_first(fields, "words")[:80])
            ]
        elif action == "map-samples":
            self._news["samples"] = {brush: sample(brush) for brush in BRUSHES}
        elif action == "map-resend":
            self._start_afresh()
        elif action not in _ACTIONS:
            raise Refusal("The map cannot do that.")
        elif not view.drawable:
            raise Refusal("The map cannot be drawn on just now.")
        else:
            _ACTIONS[action](self, fields, view)

    def patch(self, view: MapView) -> Json:
        """Everything the first time; afterwards only what changed."""
        drawn = map_state_of(self.table)
        self._sent += 1
        patch: Json = {"number": self._sent, "count": len(drawn.marks), **self._news}
        patch |= {"undo": self._can_undo(), "redo": bool(self.table.map.undone)}
        self._news = {}
        changed: Sequence[Mark] = ()
        if self._seen is None:
            patch |= {"svg": paper.laid_out(KEY, {}), "kit": patches.KIT}
            changed = drawn.in_order()
        elif touched := list(dict.fromkeys(drawn.touched[self._seen :])):
            patch["gone"] = touched
            changed = sorted((drawn.marks[key] for key in touched if key in drawn.marks), key=order)
        self._seen = len(drawn.touched)

        wanted = [choice["id"] for choice in patch.get("found", ())]
        if changed:
            layers: dict[str, list[str]] = {}
            others = [mark for mark in changed if not isinstance(mark, Ink)]
            for mark in others:
                wanted += stamps_in(mark)
                for layer, markup in pieces(mark, KEY, f'data-mark="{mark.id}"'):
                    layers.setdefault(layer, []).append(markup)
            patch["layers"] = {layer: "".join(parts) for layer, parts in layers.items()}
            patch["marks"] = [patches.facts(mark) for mark in others]
            patch["strokes"] = [patches.stroke(mark) for mark in changed if isinstance(mark, Ink)]

        offers = tuple(offer for offer in view.offers if not drawn.abouts.get(offer.hand.about))
        if (view, offers) != self._table_shown:
            self._table_shown = (view, offers)
            self._offers |= {offer.hand.about: offer for offer in offers}
            patch["table"] = _table(view, offers, self._tokens_shown)
            self._tokens_shown = {token.id: token for token in view.tokens}
            wanted += [choice["id"] for offer in patch["table"]["offers"] for choice in offer["stamps"]]
        if new_art := [stamp for stamp in dict.fromkeys(wanted) if stamp not in self._art]:
            self._art.update(new_art)
            patch["art"] = "".join(stamps.definition(stamp, KEY) for stamp in new_art)
        return patch

    def _draw(self, fields: Fields, view: MapView) -> None:
        if (kind := _KINDS.get(_first(fields, "kind"))) is None:
            raise Refusal("The map has no such tool.")
        key = _first(fields, "offer")
        offer = next((o for o in view.offers if o.hand.about == key), self._offers.get(key)) if key else None
        hand = offer.hand if offer else view.hand
        start: Json = {"id": "0", "by": hand.name[:200], "year": hand.year, "about": hand.about}
        drawn = map_state_of(self.table)
        if offer and kind is Stamp and not drawn.abouts.get(key):
            start |= {
                "name": offer.name[:200],
                "emblem": offer.symbol,
                "size": CAPITAL_SIZE if offer.large else 90,
            }
        mark = _read(kind, start, fields, _DRAWN)
        if isinstance(mark, Stamp) and mark.stamp not in stamps.CATALOGUE:
            raise Refusal("There is no such stamp.")
        if isinstance(mark, Wash | Terrain):
            mark = understood(mark, drawn.marks.values())
        elif isinstance(mark, Label):
            mark = replace(mark, x=centre_inside(mark.x, mark.name, mark.lettering, mark.size))
        add(self.table, [mark])
        self._news["made"] = self.table.map.steps[-1].events[0].id

    def _adjust(self, fields: Fields, _view: MapView) -> None:
        if (mark := map_state_of(self.table).marks.get(_first(fields, "id"))) is None:
            raise Refusal("That is no longer on the map.")
        if (adjusted := _read(type(mark), encode(type(mark), mark), fields, _ADJUSTED)) != mark:
            self.table.draw(adjusted)

    def _erase(self, fields: Fields, view: MapView) -> None:
        marks = map_state_of(self.table).marks
        if ids := tuple(key for key in dict.fromkeys(fields.get("ids", ())) if key in marks):
            self.table.draw(Erased(ids, view.hand.year))

    def _sketch(self, fields: Fields, view: MapView) -> None:
        geography, year = _first(fields, "geography"), view.hand.year
        if geography not in (*sketch.GEOGRAPHIES, sketch.BLANK):
            raise Refusal("There is no sketch of that geography.")
        earlier = tuple(
            key for key, mark in map_state_of(self.table).marks.items() if mark.about == sketch.ABOUT
        )
        seed = self.table.chance.number("sketch", geography, self.table.next_number)
        marks = [] if geography == sketch.BLANK else sketch.sketch(geography, seed, year)
        add(self.table, marks, *([Erased(earlier, year)] if earlier else []))

    def _can_undo(self) -> bool:
        steps = self.table.map.steps
        return bool(steps) and Inherited() not in steps[-1].events[:1]

    def _undo(self, _fields: Fields, _view: MapView) -> None:
        if not self._can_undo():
            raise Refusal("There is no drawing to undo.")
        self.table.undo_drawing()

    def _redo(self, _fields: Fields, _view: MapView) -> None:
        if not self.table.map.undone:
            raise Refusal("There is no drawing to redo.")
        self.table.redo_drawing()


def _table(view: MapView, offers: Sequence[Offer], shown: Mapping[str, Token]) -> dict[str, Any]:
    return {
        "seat": view.hand.seat,
        "drawable": view.drawable,
        "tokens": [
            token.id if shown.get(token.id) == token else patches.token(token) for token in view.tokens
        ],
        "offers": [patches.offer(offer) for offer in offers],
        "lit": list(view.lit),
        "stories": sorted(view.stories),
    }


_ACTIONS: dict[str, Callable[[MapEditor, Fields, MapView], None]] = {
    "map-draw": MapEditor._draw,
    "map-adjust": MapEditor._adjust,
    "map-erase": MapEditor._erase,
    "map-sketch": MapEditor._sketch,
    "map-undo": MapEditor._undo,
    "map-redo": MapEditor._redo,
}
