"""Turns what the game wants into asks. Each is built from what its audience may see."""

from game.dynasty.asks import corrections, edits, founding, play
from game.dynasty.model.coherence import check_wants
from game.dynasty.model.state import State
from game.dynasty.model.wants import PRIVATE, SET_UP, Want
from game.table.asks import Ask


def asks(state: State) -> list[Ask]:
    if state.court.houses:
        # A damaged step may have lost its Awaiting, and with it the check that closes every step.
        check_wants(state.court, state.secrets)
    forward = [ask for want in state.court.open_wants for ask in asks_for(state, want)]
    return [*forward, *edits.asks(state), *corrections.asks(state)]


def asks_for(state: State, want: Want) -> list[Ask]:
    if want.kind in SET_UP:
        return founding.asks(state.court, want)
    secret = want.kind in PRIVATE
    if want.kind == "draw":
        decks = play.decks(state.court, state.decks_left(want.seat or 0))
        return [Ask(want.kind, want.seat, (decks,), secret=True)]
    sight = state.seen_by(want.seat if secret else None)
    return [Ask(want.kind, want.seat, play.fields(sight, want), secret=secret)]
