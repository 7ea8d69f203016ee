"""What the story has left open, and which action takes each thing up."""

from typing import Literal

from game.empire.model.pieces import Army, Item, Piece
from game.empire.model.queries import extractable
from game.empire.model.state import State

Opening = Literal["settle", "extract", "arm", "tell"]


def opening(state: State, piece: Piece) -> Opening | None:
    """How an action would take up this piece. None if a project already has, or if it is no subject."""
    if isinstance(piece, Army):
        return "tell" if piece.own or state.own_armies else "arm"
    if not isinstance(piece, Item) or piece.kind == "extraction":
        return None
    if piece.kind == "conflict":
        return None if any(project.settles == piece.id for project in state.projects) else "settle"
    if piece.untapped:
        return "extract" if piece in extractable(state) else None
    return "tell"


def last_heard(state: State) -> dict[int, int]:
    """The turn in which each item came in, or that was last about it. The turn in play does not count."""
    heard = dict(state.heard)
    return {item.id: max(item.turn, heard.get(item.id, 0)) for item in state.items}
