"""Turns the state into asks: the one that play waits for, then the optional ones."""

from game.empire.asks import index_cards
from game.empire.asks.effects import effect_ask
from game.empire.asks.founding import founding_ask, seating_ask
from game.empire.asks.kinds import kind_of, step_ask
from game.empire.asks.optional import EDITS, EDITS_IN_PLAY, RENAME, optional_asks
from game.empire.asks.questions import headline, story
from game.empire.asks.turn import between_turns_ask, legacy_ask, turn_ask
from game.empire.model.state import State
from game.empire.model.wants import Due, Want
from game.table.asks import Ask

# Play has stopped at something that needs no answer, as it can in a save made under other rules.
CARRY_ON = step_ask("carry-on")


def asks(state: State) -> tuple[Ask, ...]:
    if not state.seats:
        return (seating_ask(state),)
    if state.ending:
        edits = (RENAME, *EDITS, *EDITS_IN_PLAY, *index_cards.EDITS)
        return edits if state.legacy else (legacy_ask(state), *edits)
    ask = (ask_for(state, state.wants[0]) if state.wants else None) or CARRY_ON
    boxes = (story(state), headline(state)) if kind_of(ask) in ("event", "end") else (story(state),)
    ask = Ask(ask.kind, ask.seat, (*ask.fields, *boxes), ask.about)
    return ask, *optional_asks(state, ask)


def ask_for(state: State, want: Want) -> Ask | None:
    """Returns the ask for a want, or None if the rules settle it without asking."""
    if isinstance(want, Due):
        return effect_ask(state, want) if state.founded else None
    if not state.founded:
        return founding_ask(state, want)
    return between_turns_ask(state, want) or (turn_ask(state, state.turn, want) if state.turn else None)
