"""The page's "map-" actions. What they do to a site, they ask of the game, which holds its one record."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields as fields_of
from dataclasses import replace

from game.atlas.editing.cutting import cut
from game.atlas.editing.gestures import understood
from game.atlas.editing.patches import Json
from game.atlas.editing.shown import Shown
from game.atlas.model.centreline import points_of
from game.atlas.model.map_state import add, map_state_of
from game.atlas.model.marks import SKETCH, Change, Erased, Ink, Label, Mark, Stamp, Terrain, Wash
from game.atlas.model.sites import Caption, Site
from game.atlas.model.view import MapView, Offer
from game.atlas.places.siting import on_paper
from game.atlas.rendering.cost import check_room
from game.atlas.rendering.lettering import centre_inside
from game.atlas.sketching import sketches
from game.atlas.stamping import stamps
from game.language import _
from game.table.asks import Move
from game.table.codec import Malformed, decode, encode
from game.table.fields import cleaned, sent, whole_number
from game.table.refusal import Refusal
from game.table.spot import Spot

Fields = Mapping[str, Sequence[str]]

CAPITAL_SIZE = 190
_ASTRAY = 110  # a drawing begun this far from its site takes the site along
_KINDS: dict[str, type[Mark]] = {"ink": Ink, "wash": Wash, "terrain": Terrain, "stamp": Stamp, "label": Label}
_NUMBERS = ("x", "y", "breadth", "size", "turn")
_DRAWN = (*_NUMBERS, "line", "colour", "brush", "stamp", "name", "lettering")
_ADJUSTED = ("x", "y", "size", "turn", "name", "lettering")


def _read(kind: type[Mark], start: Json, fields: Fields, names: Sequence[str]) -> Mark:
    """A mark from the page's fields, checked as strictly as one from a save."""
    values = dict(start)
    for name in (f.name for f in fields_of(kind) if f.name in names and f.name in fields):
        text = cleaned(sent(fields, name))
        values[name] = int(text) if name in _NUMBERS and re.fullmatch("-?[0-9]{1,6}", text) else text
    if kind is Label and not values.get("name"):
        raise Refusal(_("A label needs a name."))
    try:
        mark: Mark = decode(kind, values)
    except Malformed as fault:
        raise Refusal(_("That cannot go on the map.")) from fault
    return mark


class Changes:
    def __init__(self, shown: Shown, view: MapView) -> None:
        self.shown, self.view, self.table = shown, view, shown.table

    def draw(self, fields: Fields, offer: Offer | None) -> str:
        """Gives the new mark's id."""
        if (kind := _KINDS.get(sent(fields, "kind"))) is None:
            raise Refusal(_("The map has no such tool."))
        hand = offer.hand if offer else self.view.hand
        site, first = self.shown.sites.get(hand.about), not (offer and self.shown.is_drawn(hand.about))
        start: Json = {"id": "0", "by": hand.name[:200], "year": hand.year, "about": hand.about}
        if offer and first and kind is Stamp:
            start |= {
                "name": offer.name[:200],
                "emblem": offer.symbol,
                "size": CAPITAL_SIZE if offer.large else 90,
            }
        mark = _read(kind, start, fields, _DRAWN)
        if isinstance(mark, Stamp) and mark.stamp not in stamps.CATALOGUE:
            raise Refusal(_("There is no such stamp."))
        ground = [*self.shown.backdrop, *map_state_of(self.table).ground.values()]
        if isinstance(mark, Wash | Terrain):
            mark = understood(mark, ground)
        elif isinstance(mark, Label):
            mark = replace(mark, x=centre_inside(mark.x, mark.name, mark.lettering, mark.size))
        check_room(map_state_of(self.table).marks.values(), [mark])
        if site and site.spot:
            at, spot = on_paper(mark.x, mark.y), site.spot
            astray = abs(complex(at.x - spot.x, at.y - spot.y)) > (0 if kind is Stamp else _ASTRAY)
            if first and astray and self._is_editable(site):
                self._edit(site, "move", spot=str(spot := at))
            mark = replace(mark, anchor=spot)
        add(self.table, [mark])
        return str(self.table.map.steps[-1].events[0].id)

    def adjust(self, fields: Fields) -> str:
        """Gives the id that the mark now has, which is new if it only stood in."""
        mark = self._find(sent(fields, "id"))
        if isinstance(mark, Caption):
            return self._adjust_caption(mark, fields)
        wanted = _read(type(mark), encode(type(mark), mark), fields, _ADJUSTED)
        if (site := self._site_led_by(mark)) is None:
            if wanted != mark:
                self.table.draw(*self._settled([mark]), wanted)
            return mark.id
        was = site.spot or on_paper(mark.x, mark.y)
        spot = on_paper(was.x + wanted.x - mark.x, was.y + wanted.y - mark.y)
        if spot != was:
            self._edit(site, "move", spot=str(spot))
        elif isinstance(wanted, Stamp) and wanted.name != site.name:
            self._edit(site, "rename", name=wanted.name)
        elif wanted != mark and self.shown.is_stored(mark):
            self.table.draw(wanted)
        elif wanted != mark:
            add(self.table, [replace(wanted, by=self.view.hand.name[:200], anchor=site.spot)])
            return str(self.table.map.steps[-1].events[0].id)
        return mark.id

    def _adjust_caption(self, caption: Caption, fields: Fields) -> str:
        site = self.shown.sites.get(caption.about)
        named = self.shown.leads[site.key] if site else self._find(caption.about.removeprefix("stamp-"))
        if "name" in fields and site:
            self._edit(site, "rename", name=sent(fields, "name"))
        elif "name" in fields:
            self.adjust({"id": [named.id], "name": fields["name"]})
        else:
            anchor = (site and site.spot) or on_paper(named.x, named.y)
            start = {name: getattr(caption, name) for name in (*_ADJUSTED, "id", "year", "about", "caption")}
            label = _read(
                Label, start | {"id": "0", "anchor": encode(Spot | None, anchor)}, fields, _ADJUSTED
            )
            if not caption.pinned:
                add(self.table, [label])
                return str(self.table.map.steps[-1].events[0].id)
            self.table.draw(replace(label, id=caption.id))
        return caption.id

    def remove(self, fields: Fields) -> None:
        """Unlike the eraser, it takes a site away with its drawing."""
        mark = self._find(sent(fields, "id"))
        site = self.shown.sites.get(mark.about) if isinstance(mark, Caption) and not mark.pinned else None
        if site := site or self._site_led_by(mark):
            self._edit(site, "remove")
        elif isinstance(mark, Caption) and not mark.pinned:
            self._adjust_caption(mark, {"name": [""]})
        else:
            self._erase([mark], [])

    def erase(self, fields: Fields) -> None:
        """With the eraser's own line and `radius`, open strokes are cut."""
        marks = [mark for key in dict.fromkeys(fields.get("ids", ())) if (mark := self.shown.mark(key))]
        erasable = [m for m in marks if self.shown.is_stored(m) or m in self.shown.backdrop]
        if marks and not erasable:
            raise Refusal(_("That is a place in the story. To take it away, select it and tap Remove."))
        if "line" not in fields:
            return self._erase(erasable, [])
        rubbed = _read(Wash, {"id": "0"}, fields, ("x", "y", "line"))
        assert isinstance(rubbed, Wash)
        radius, gone, left = min(max(whole_number(sent(fields, "radius")) or 0, 2), 80), [], list[Mark]()
        for mark in erasable:
            open_line = isinstance(mark, Ink) or (isinstance(mark, Wash | Terrain) and not mark.filled)
            pieces = (
                cut(mark, points_of(rubbed), radius)
                if open_line and not isinstance(mark, Stamp | Label)
                else []
            )
            if pieces is not None:
                gone.append(mark)
                left += pieces
        return self._erase(gone, left)

    def sketch(self, fields: Fields) -> None:
        geography, year = sent(fields, "geography"), self.view.hand.year
        if geography not in (*sketches.GEOGRAPHIES, sketches.BLANK):
            raise Refusal(_("There is no sketch of that geography."))
        seed = self.table.chance.number("sketch", geography, self.table.next_number)
        marks = [] if geography == sketches.BLANK else sketches.sketch(geography, seed, year)
        earlier = [mark for mark in self.shown.marks() if mark.about == SKETCH]
        check_room((mark for mark in self.shown.marks() if mark.about != SKETCH), marks)
        self._erase(earlier, marks)

    def _erase(self, gone: Sequence[Mark], new: Iterable[Mark]) -> None:
        erased = [Erased(tuple(mark.id for mark in gone), self.view.hand.year)] if gone else []
        add(self.table, new, *self._settled(gone), *erased)

    def _settled(self, changing: Sequence[Mark]) -> list[Change]:
        """What must first be stored as it is shown, so that it stays put when these change."""
        stored, keys = map_state_of(self.table).marks, {mark.about for mark in changing}
        adrift = [
            mark
            for mark in self.shown.derived.values()
            if mark.about in keys and mark.anchor and mark.id in stored and stored[mark.id].anchor is None
        ]
        return [*(self.shown.backdrop if SKETCH in keys else ()), *adrift]

    def _find(self, mark_id: str) -> Mark:
        if (mark := self.shown.mark(mark_id)) is None:
            raise Refusal(_("That is no longer on the map."))
        return mark

    def _is_editable(self, site: Site) -> bool:
        return site.fields is not None and self.view.edits is not None

    def _site_led_by(self, mark: Mark) -> Site | None:
        site = self.shown.sites.get(mark.about)
        return site if site and self._is_editable(site) and self.shown.leads[site.key].id == mark.id else None

    def _edit(self, site: Site, what: str, **answers: str) -> None:
        if not self._is_editable(site):
            raise Refusal(_("That place cannot be changed just now."))
        if what == "rename" and not cleaned(answers["name"]):
            raise Refusal(_("A place keeps its name until it is given another."))
        form = {name: [value] for name, value in (*(site.fields or ()), *answers.items())}
        self.table.move(Move(getattr(self.view.edits, what), form))
