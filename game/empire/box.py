"""Empire in its box."""

from collections.abc import Callable
from dataclasses import asdict

from game.box.box import Box, Outcome, Seating, Summary
from game.chronicle.book import Book
from game.empire import dealing
from game.empire.audience import audience
from game.empire.ledger import ledger
from game.empire.lid import LID
from game.empire.manual import MANUAL
from game.empire.model.events import Event
from game.empire.model.state import State
from game.empire.oracle.deck import LAYOUT
from game.empire.prose import book, last_chapters, last_pages
from game.empire.rules import RULES
from game.empire.screens import screen
from game.empire.screens.card_editing import CARD_EDITING
from game.empire.screens.on_the_map import bare_view
from game.empire.setting import WORD_LISTS
from game.empire.view import View, view
from game.empire.world import SAGA
from game.language import _, capitalised
from game.language.jargon import in_jargon
from game.table.table import Table


def summary(seen: View) -> Summary:
    state = seen.state
    if state.ending:
        progress = _("Ended in {date}", date=state.date())
    elif state.era:
        era = state.oracle.era(state.era).title
        progress = _("{date}, the era of {era}", date=capitalised(state.date()), era=era)
    else:
        progress = _("Newly founded") if state.founded else _("Worldbuilding")
    return Summary(state.name, tuple(state.names[seat] for seat in state.seats), progress)


def seating(seen: View) -> Seating:
    state = seen.state
    return Seating(tuple(state.given_names[seat] for seat in state.seats), asdict(state.options))


def outcome(table: Table[State, Event]) -> Outcome:
    facts = ledger(table)
    return Outcome(facts["ending"], len(facts["turns"]), "turns")


def _in_its_jargon(write: Callable[..., Book]) -> Callable[..., Book]:
    def written(table: Table[State, Event], *more: int) -> Book:
        with in_jargon(table.jargon):
            return write(table, *more)

    return written


BOX: Box[State, Event, View] = Box(
    LID,
    RULES,
    screen,
    _in_its_jargon(book),
    view=view,
    summary=summary,
    audience=audience,
    seating=seating,
    seen=lambda shown, chance: dealing.seen(shown.state, chance),
    map=bare_view,
    last_pages=_in_its_jargon(last_pages),
    last_chapters=_in_its_jargon(last_chapters),
    ledger=ledger,
    outcome=outcome,
    deck=LAYOUT,
    card_editing=CARD_EDITING,
    lists=WORD_LISTS,
    saga=SAGA,
    manual=MANUAL,
)
