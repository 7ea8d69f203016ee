"""Changes the marks that are on the map: moves, renames, removes and erases them, and swaps the sketch."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from game.atlas.editing.cutting import cut
from game.atlas.editing.reading import Fields, read_mark
from game.atlas.editing.settling import settled
from game.atlas.editing.shown import Shown
from game.atlas.editing.site_edits import can_edit, edit_site
from game.atlas.model.centreline import points_of
from game.atlas.model.map_state import add, map_state_of
from game.atlas.model.marks import (
    HISTORY,
    SKETCH,
    Erased,
    HistoryShown,
    Ink,
    Label,
    Mark,
    Stamp,
    Stroke,
    Terrain,
    Wash,
)
from game.atlas.model.sites import SITE, STAMP, Caption, Site
from game.atlas.model.view import MapView
from game.atlas.places.belonging import on_paper, plain_name, within_bounds
from game.atlas.rendering.cost import check_room
from game.atlas.sketching import sketches
from game.language import _
from game.table.codec import encode
from game.table.fields import sent, whole_number
from game.table.refusal import Refusal

_ADJUSTED = ("x", "y", "size", "turn", "name", "lettering")


def _shifted(part: Mark, mark: Mark, wanted: Mark) -> Mark:
    """`part`, moved as far as `mark` was to make `wanted`."""
    return replace(part, x=part.x + wanted.x - mark.x, y=part.y + wanted.y - mark.y)


class Changes:
    def __init__(self, shown: Shown, view: MapView) -> None:
        self.shown, self.view, self.table = shown, view, shown.table

    def adjust(self, fields: Fields) -> str:
        """Moves, resizes, turns or renames a mark. Returns its id, which is new if it only stood in."""
        mark = self._find(sent(fields, "id"))
        if isinstance(mark, Caption):
            return self._adjust_caption(mark, fields)
        wanted = read_mark(type(mark), encode(type(mark), within_bounds(mark)), fields, _ADJUSTED)
        wanted = replace(
            wanted, x=wanted.x if "x" in fields else mark.x, y=wanted.y if "y" in fields else mark.y
        )
        site = self.shown.sites.get(mark.about)
        if site and can_edit(self.view, site):
            wanted = self._edit_by_mark(site, mark, wanted)
        if wanted == mark:
            return mark.id
        if self._is_grown(mark):  # Once a player has changed it, it is that player's own.
            own = replace(wanted, by=self.view.hand.name[:200], year=self.view.hand.year, about="")
            return add(self.table, [own], Erased((mark.id,), own.year))
        if site and isinstance(mark, Stroke):
            return self._move_drawing(site, mark, wanted)
        if site and not self.shown.is_stored(mark):
            own = replace(wanted, by=self.view.hand.name[:200], moment=site.moment)
            own = replace(own, name="") if isinstance(own, Stamp) else own
            return add(self.table, [replace(own, anchor=self.shown.spot_of(site.key))])
        rewritten = settled(self.shown, [mark])
        self.table.draw(*rewritten.values(), *self._moved_together(mark, wanted, rewritten))
        return mark.id

    def _move_drawing(self, site: Site, mark: Mark, wanted: Mark) -> str:
        """Moves all of a drawing whose site the game cannot move, such as a feature that has no name yet."""
        if site.key in self.shown.layout.undrawn:
            raise Refusal(_("That place cannot be changed just now."))
        drawing = self.shown.drawing_of(site.key)
        rewritten = settled(self.shown, drawing)
        spot = self.shown.layout.spots[site.key]
        anchor = spot if site.spot else on_paper(spot.x + wanted.x - mark.x, spot.y + wanted.y - mark.y)
        moved = (self._as_stored(part, _shifted(part, mark, wanted), rewritten) for part in drawing)
        self.table.draw(*rewritten.values(), *(m if site.spot else replace(m, anchor=anchor) for m in moved))
        return mark.id

    def _moved_together(self, mark: Mark, wanted: Mark, rewritten: Mapping[str, Mark]) -> list[Mark]:
        """The changed mark. A room and what fills it have one outline, and move as one."""
        twins = [
            other
            for other in self.shown.layout.unnamed()
            if isinstance(mark, Terrain) and isinstance(other, Terrain) and other.id != mark.id
            and (other.x, other.y, other.line) == (mark.x, mark.y, mark.line)
        ]  # fmt: skip
        moved = (self._as_stored(twin, _shifted(twin, mark, wanted), rewritten) for twin in twins)
        return [self._as_stored(mark, wanted, rewritten), *moved]

    def _edit_by_mark(self, site: Site, mark: Mark, wanted: Mark) -> Mark:
        """Passes a move or a new name on to the mark's site. Returns `wanted` less what the site took."""
        spot = self.shown.layout.spots[site.key]
        to = on_paper(spot.x + wanted.x - mark.x, spot.y + wanted.y - mark.y)
        # A label can be arranged beside its place. Any other part moves the whole.
        if not isinstance(mark, Label) or self.shown.drawing_of(site.key) == [mark]:
            if to != spot:
                edit_site(self.table, self.view, site, "move", spot=str(to))
            wanted = replace(wanted, x=mark.x, y=mark.y)
        if isinstance(mark, Stamp | Label) and isinstance(wanted, Stamp | Label) and wanted.name != mark.name:
            name = plain_name(site.name)
            if isinstance(mark, Stamp) or plain_name(mark.name) == name != plain_name(wanted.name):
                edit_site(self.table, self.view, site, "rename", name=wanted.name)
                return replace(wanted, name=mark.name)
        return wanted

    def _as_stored(self, mark: Mark, wanted: Mark, rewritten: Mapping[str, Mark]) -> Mark:
        """The stored mark, changed as the shown `mark` was to make `wanted`."""
        stored = self._stored(mark, rewritten)
        changed = {
            name: getattr(wanted, name)
            for name in _ADJUSTED
            if getattr(wanted, name, None) != getattr(mark, name, None)
        }
        if not isinstance(stored, Label):
            changed |= {"x": stored.x + wanted.x - mark.x, "y": stored.y + wanted.y - mark.y}
            return within_bounds(replace(stored, **changed))
        label = replace(replace(stored, **changed), x=wanted.x, y=wanted.y, anchor=mark.anchor)
        return label if label.about.startswith(SITE) else self.shown.anchored_by_name(label)

    def _stored(self, mark: Mark, rewritten: Mapping[str, Mark]) -> Mark:
        return rewritten.get(mark.id) or map_state_of(self.table).marks[mark.id]

    def _adjust_caption(self, caption: Caption, fields: Fields) -> str:
        site = self.shown.sites.get(caption.about)
        stamp = None if site else self._find(caption.about.removeprefix(STAMP))
        if "name" in fields:
            if site:
                edit_site(self.table, self.view, site, "rename", name=sent(fields, "name"))
            elif stamp:
                self.adjust({"id": [stamp.id], "name": fields["name"]})
            return caption.id
        start = {name: getattr(caption, name) for name in (*_ADJUSTED, "year", "about", "caption")}
        label = replace(
            read_mark(Label, start | {"id": "0"}, fields, _ADJUSTED),
            anchor=on_paper(stamp.x, stamp.y) if stamp else self.shown.spot_of(caption.about),
            moment=site.moment if site else "",
        )
        if not caption.pinned:
            return add(self.table, [label])
        self.table.draw(replace(label, id=caption.id))
        return caption.id

    def remove(self, fields: Fields) -> bool:
        """Removes one mark. Returns whether its site went too, as it does with a stand-in or a lone stamp."""
        mark = self._find(sent(fields, "id"))
        site = self.shown.sites.get(mark.about)
        if isinstance(mark, Caption) and not mark.pinned:
            self._adjust_caption(mark, {"name": [""]})
            return False
        drawing = self.shown.drawing_of(mark.about)
        stands_in = mark in drawing and mark.about in self.shown.layout.undrawn
        is_all_of_it = stands_in or (isinstance(mark, Stamp) and drawing == [mark])
        if site and is_all_of_it and (can_edit(self.view, site) or not self.shown.is_stored(mark)):
            edit_site(self.table, self.view, site, "remove")
            return True
        self._erase([mark], [])
        return False

    def erase(self, fields: Fields) -> None:
        """Erases marks by their ids. With the eraser's own line and `radius`, open strokes are cut."""
        marks = [mark for key in dict.fromkeys(fields.get("ids", ())) if (mark := self.shown.mark(key))]
        taken = self.shown.layout.taken
        erasable = [m for m in marks if self.shown.is_stored(m) or m in self.shown.backdrop or m.id in taken]
        erasable += filter(self._is_grown, marks)
        if marks and not erasable:
            raise Refusal(_("That is a place in the story. To take it away, select it and tap Remove."))
        if "line" not in fields:
            return self._erase(erasable, [])
        rubbed = read_mark(Wash, {"id": "0"}, fields, ("x", "y", "line"))
        assert isinstance(rubbed, Wash)
        radius, gone, left = min(max(whole_number(sent(fields, "radius")) or 0, 2), 80), [], list[Mark]()
        rewritten = settled(self.shown, erasable)
        for mark in erasable:
            if self._is_grown(mark):
                gone.append(mark)
                continue
            stored, pieces = self._stored(mark, rewritten), list[Stroke]()
            if mark.id in taken:  # What is left of a named river becomes the drawing of that place.
                stored = within_bounds(replace(mark, moment=self.shown.sites[mark.about].moment))
            if isinstance(stored, Ink) or (isinstance(stored, Wash | Terrain) and not stored.filled):
                shift = complex(stored.x - mark.x, stored.y - mark.y)
                if (rest := cut(stored, [point + shift for point in points_of(rubbed)], radius)) is None:
                    continue
                pieces = rest
            gone.append(mark)
            left += pieces
        return self._erase(gone, left)

    def sketch(self, fields: Fields) -> None:
        geography, year = sent(fields, "geography"), self.view.hand.year
        if geography not in (*sketches.GEOGRAPHIES, sketches.BLANK):
            raise Refusal(_("There is no sketch of that geography."))
        seed = self.table.chance.number("sketch", geography, self.table.next_number)
        marks = [] if geography == sketches.BLANK else sketches.sketch(geography, seed, year)
        stored = (*self.shown.backdrop, *map_state_of(self.table).marks.values())
        earlier = [mark for mark in stored if mark.about == SKETCH]
        check_room((mark for mark in self.shown.marks() if mark.about != SKETCH), marks)
        self._erase(earlier, marks)

    def show_history(self, fields: Fields) -> None:
        """Turns all that history adds on or off."""
        history, on = self.view.history, sent(fields, "shown") == "yes"
        if history and map_state_of(self.table).shows_history(history.shown_at_first) != on:
            self.table.draw(HistoryShown(on))

    def _is_grown(self, mark: Mark) -> bool:
        return mark.about == HISTORY and not self.shown.is_stored(mark)

    def _erase(self, gone: Sequence[Mark], new: Iterable[Mark]) -> None:
        erased = [Erased(tuple(mark.id for mark in gone), self.view.hand.year)] if gone else []
        add(self.table, new, *settled(self.shown, gone).values(), *erased)

    def _find(self, mark_id: str) -> Mark:
        if (mark := self.shown.mark(mark_id)) is None:
            raise Refusal(_("That is no longer on the map."))
        return mark
