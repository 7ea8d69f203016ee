"""The map's own Undo and Redo. They walk through drawings, and through the steps of play that edit a site."""

import json

from game.atlas.model.map_state import AnyTable
from game.atlas.model.marks import Inherited, MovedItsSite
from game.atlas.model.view import MapView
from game.language import _
from game.table.records import Step
from game.table.refusal import Refusal


def _can_undo_edit(table: AnyTable, view: MapView) -> bool:
    drawn = table.map.steps
    latest = bool(view.edits and view.edits.latest)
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


def _undone_last(table: AnyTable, *steps: Step[object]) -> Step[object]:
    """Reads the log backwards for the one of these steps that was undone last."""
    by_number = {step.number: step for step in steps}
    undos = (json.loads(line).get("undo") for line in reversed(table.lines))
    return next((by_number[number] for number in undos if number in by_number), steps[0])


def can_undo(table: AnyTable, view: MapView) -> bool:
    return _can_undo_edit(table, view) or _can_undo_drawing(table)


def can_redo(table: AnyTable, view: MapView) -> bool:
    return _can_redo_edit(table, view) or bool(table.map.undone)


def undo(table: AnyTable, view: MapView) -> bool:
    """Returns whether it undid a drawing from before the last step of play, which may surprise the player."""
    if _can_undo_edit(table, view):
        table.undo()
        return False
    if not _can_undo_drawing(table):
        raise Refusal(_("There is no drawing to undo."))
    drawing, played = table.map.steps[-1], table.play.steps[-1:]
    table.undo_drawing()
    if played and _are_one_act(played[0], drawing):
        table.undo()
    return bool(played) and played[0].number > drawing.number


def redo(table: AnyTable, view: MapView) -> None:
    edits = table.play.undone[-1:] if _can_redo_edit(table, view) else []
    drawings = table.map.undone[-1:]
    if edits and drawings and _are_one_act(edits[0], drawings[0]):
        table.redo()
        table.redo_drawing()
    elif edits and _undone_last(table, *edits, *drawings) is edits[0]:
        table.redo()
    elif drawings:
        table.redo_drawing()
    else:
        raise Refusal(_("There is no drawing to redo."))
