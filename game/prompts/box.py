"""Own games in their box."""

from game.box.box import Box, Outcome, Seating, Summary
from game.box.manual import Manual
from game.language import N_, _, capitalised
from game.prompts.deck import LAYOUT
from game.prompts.lid import LID
from game.prompts.model import Event, State
from game.prompts.prose import book, title_of
from game.prompts.rules import CLOCK, MAP, RULES
from game.prompts.screens import audience, screen
from game.prompts.world import SAGA


def summary(state: State) -> Summary:
    if state.players and state.card is None:
        progress = _("The end")
    else:
        progress = capitalised(CLOCK.date(state.number)) if state.number else str(CLOCK.start)
    return Summary(title_of(state.game), state.players, progress)


BOX: Box[State, Event, State] = Box(
    LID,
    RULES,
    screen,
    book,
    summary=summary,
    seating=lambda state: Seating(state.players),
    audience=audience,
    outcome=lambda table: Outcome("ended", table.state.answered, "questions"),
    deck=LAYOUT,
    saga=SAGA,
    manual=Manual(
        {MAP.name: N_("Turn the map on if the questions are about places. Anyone may draw on it.")}
    ),
)
