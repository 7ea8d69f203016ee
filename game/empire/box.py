"""Empire in its box."""

from game.box.box import Box, Summary
from game.empire.events import Event
from game.empire.ledger import ledger
from game.empire.prose import book
from game.empire.rules import RULES
from game.empire.screens import screen
from game.empire.state import State
from game.empire.view import View, view
from game.empire.world import SAGA


def summary(seen: View) -> Summary:
    state = seen.state
    if state.ending:
        progress = f"Ended in year {state.year}"
    elif state.era:
        progress = f"Year {state.year}, the era of {state.oracle.era(state.era).title}"
    else:
        progress = "Newly founded" if state.founded else "Worldbuilding"
    return Summary(state.name, tuple(state.names[seat] for seat in state.seats), progress)


BOX: Box[State, Event, View] = Box(RULES, view, screen, summary, ledger, book, SAGA)
