"""The map's own Undo and Redo. They walk through drawings, and through the steps of play that edit a site."""

import json
from typing import Any

from game.atlas.editing.shown import Shown
from game.atlas.editing.site_edits import can_edit, edit_site
from game.atlas.model.map_state import AnyTable
from game.atlas.model.marks import Inherited, Mark, MovedItsSite
from game.atlas.model.sites import Site
from game.atlas.model.view import MapView
from game.language import _
from game.table.records import Step
from game.table.refusal import Refusal
from game.table.spot import Spot


def _can_undo_edit(table: AnyTable, view: MapView) -> bool:
    drawn = table.map.steps
    latest = bool(view.edits and view.edits.latest) and not _went_with_a_drawing(table, table.play.steps[-1])
    return latest and (not drawn or table.play.steps[-1].number > drawn[-1].number)


def _can_undo_drawing(table: AnyTable) -> bool:
    return bool(table.map.steps) and Inherited() not in table.map.steps[-1].events[:1]


def _can_redo_edit(table: AnyTable, view: MapView) -> bool:
    drawn = table.map.steps
    undone = bool(view.edits and view.edits.undone and table.play.undone)
    return undone and (not drawn or table.play.undone[-1].number > drawn[-1].number)


def _are_one_act(edit: Step[object], drawing: Step[object]) -> bool:
    """Whether the edit is the move that took a site to where this drawing of it was begun."""
    return drawing.number == edit.number + 1 and MovedItsSite() in drawing.events


def _went_with_a_drawing(table: AnyTable, edit: Step[object]) -> bool:
    """Whether the edit was made as part of undoing or redoing a drawing that had moved its site."""
    following = json.loads(next(iter(table.lines[edit.number + 1 :]), "{}"))
    number = following.get("undo", following.get("redo"))
    changes = json.loads(table.lines[number]).get("map", ()) if number else ()
    return any(change["is"] == MovedItsSite.__name__ for change in changes)


def _mark_that_moved_a_site(drawing: Step[Any]) -> Mark | None:
    marks = (change for change in drawing.events if isinstance(change, Mark))
    return next(marks, None) if MovedItsSite() in drawing.events else None


def _move(shown: Shown, view: MapView, site: Site, spot: Spot | None) -> None:
    if spot and spot != site.spot and can_edit(view, site):
        edit_site(shown.table, view, site, "move", spot=str(spot))


def _undone_last(table: AnyTable, *steps: Step[object]) -> Step[object]:
    """Reads the log backwards for the one of these steps that was undone last."""
    by_number = {step.number: step for step in steps}
    undos = (json.loads(line).get("undo") for line in reversed(table.lines))
    return next((by_number[number] for number in undos if number in by_number), steps[0])


def can_undo(table: AnyTable, view: MapView) -> bool:
    return _can_undo_edit(table, view) or _can_undo_drawing(table)


def can_redo(table: AnyTable, view: MapView) -> bool:
    return _can_redo_edit(table, view) or bool(table.map.undone)


def undo(shown: Shown, view: MapView) -> bool:
    """Returns whether it undid a drawing from before the last step of play, which may surprise the player."""
    table = shown.table
    if _can_undo_edit(table, view):
        table.undo()
        return False
    if not _can_undo_drawing(table):
        raise Refusal(_("There is no drawing to undo."))
    drawing, played = table.map.steps[-1], table.play.steps[-1:]
    if played and _are_one_act(played[0], drawing):
        table.undo_drawing()
        table.undo()
        return False
    # Play has gone on since the drawing moved its site, so a new edit takes the site back.
    mark = _mark_that_moved_a_site(drawing)
    if mark and (site := shown.sites.get(mark.about)) and site.trail and site.spot == mark.anchor:
        _move(shown, view, site, site.spot_at(drawing.number - 2))
    table.undo_drawing()
    return bool(played) and played[0].number > drawing.number


def redo(shown: Shown, view: MapView) -> None:
    table = shown.table
    edits = table.play.undone[-1:] if _can_redo_edit(table, view) else []
    drawings = table.map.undone[-1:]
    if edits and drawings and _are_one_act(edits[0], drawings[0]):
        table.redo()
        table.redo_drawing()
    elif edits and _undone_last(table, *edits, *drawings) is edits[0]:
        table.redo()
    elif drawings:
        if (mark := _mark_that_moved_a_site(drawings[0])) and (site := shown.sites.get(mark.about)):
            _move(shown, view, site, mark.anchor)
        table.redo_drawing()
    else:
        raise Refusal(_("There is no drawing to redo."))
