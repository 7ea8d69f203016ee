"""Dynasty, as the app takes it."""

from dataclasses import asdict

from game.box.box import Box, Outcome, Seating, Summary
from game.dynasty.audience import audience
from game.dynasty.ledger import ledger
from game.dynasty.lid import LID
from game.dynasty.manual import MANUAL
from game.dynasty.model.events import Event
from game.dynasty.model.state import State
from game.dynasty.prose import book
from game.dynasty.rules import RULES
from game.dynasty.schemes.deck import LAYOUT
from game.dynasty.screens import screen
from game.dynasty.screens.card_editing import CARD_EDITING
from game.dynasty.screens.heraldry import in_words, picture
from game.dynasty.screens.seating import seating_help
from game.dynasty.setting import LISTS
from game.dynasty.suggestions import dealing
from game.dynasty.view import View, view
from game.dynasty.world import SAGA
from game.language import _, ngettext
from game.table.table import Table


def summary(seen: View) -> Summary:
    court = seen.court
    if court.ruler is not None:
        progress = in_words(_("Won by {dynasty}"), dynasty=court.houses[court.ruler])
    elif court.round:
        played = sum(past.round == court.round and past.result is not None for past in court.conflicts)
        progress = ngettext(
            "Round {round}, {count} conflict played",
            "Round {round}, {count} conflicts played",
            played,
            round=court.round,
        )
    else:
        progress = _("Making the empire")
    return Summary(court.empire.name, tuple(house.player for house in court.houses), progress, picture(court))


def seating(seen: View) -> Seating:
    houses = seen.court.houses
    names = tuple("" if house.rival else house.player_name for house in houses)
    return Seating(names, asdict(seen.court.options), tuple(house.seat for house in houses if house.rival))


def outcome(table: Table[State, Event]) -> Outcome:
    facts = ledger(table)
    return Outcome(f"seat {facts['ruler']} crowned", len(facts["conflicts"]), "conflicts")


BOX: Box[State, Event, View] = Box(
    LID,
    RULES,
    screen,
    book,
    view=view,
    summary=summary,
    audience=audience,
    seating=seating,
    seating_help=seating_help,
    seen=lambda shown, chance: dealing.seen(shown.court),
    alone=lambda seen: seen.alone,
    ledger=ledger,
    outcome=outcome,
    deck=LAYOUT,
    card_editing=CARD_EDITING,
    lists=LISTS,
    combines=True,
    saga=SAGA,
    manual=MANUAL,
)
