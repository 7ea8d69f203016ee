"""Finds who tells the words of each moment, so that a recording is credited to them."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from game.empire.asks import asks
from game.empire.model import moments
from game.empire.model.pieces import Item
from game.empire.model.state import State


def teller(states: Sequence[State], moment: str) -> str:
    """The player's name. Blank where the words are those of a whole table of two or more."""
    state, seat = _seat_at(states, moment)
    if seat is None and len(state.seats) == 1:
        [seat] = state.seats
    return "" if seat is None else str(state.names[seat])


def _seat_at(states: Sequence[State], moment: str) -> tuple[State, int | None]:
    """The state in which the moment came, and the seat that told it."""
    latest = states[-1]
    if moment.startswith("about/"):
        described = moments.descriptions(latest.arrivals)
        pieces = (added.piece for added in latest.arrivals if described[added.piece.id] == moment)
        return latest, next((piece.seat for piece in pieces if isinstance(piece, Item)), None)
    of_that_turn = [
        state
        for turn, run in groupby(states, attrgetter("turns"))
        if not turn or moment.startswith(f"turn-{turn}/")
        for state in run
        if moment.startswith(moments.turn_entry(state))
    ]
    for state in reversed(of_that_turn):
        if moments.open_box(state) == moment:
            return state, asks(state)[0].seat
    return next(((state, state.seat) for state in of_that_turn if state.turn), (latest, None))
