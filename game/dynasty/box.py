"""Dynasty, as the app takes it."""

from game.box.box import Box, Summary
from game.dynasty.events import Event
from game.dynasty.ledger import ledger
from game.dynasty.prose import book
from game.dynasty.rules import RULES
from game.dynasty.screens import screen
from game.dynasty.screens.heraldry import picture
from game.dynasty.state import State
from game.dynasty.view import View, view
from game.dynasty.world import SAGA


def summary(seen: View) -> Summary:
    court = seen.court
    if court.ruler is not None:
        progress = f"Won by {court.houses[court.ruler].name}"
    elif court.round:
        played = sum(past.round == court.round and past.result is not None for past in court.conflicts)
        progress = f"Round {court.round}, {played} {'conflict' if played == 1 else 'conflicts'} played"
    else:
        progress = "Making the empire"
    return Summary(court.empire.name, tuple(house.player for house in court.houses), progress, picture(court))


BOX: Box[State, Event, View] = Box(RULES, view, screen, summary, ledger, book, SAGA, lambda seen: seen.alone)
