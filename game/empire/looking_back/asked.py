"""What the turn in play asks of its teller: a prompt, from a card or for the last days, and its follow-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

from game.chronicle.sentences import Line
from game.empire.looking_back.questions import prompt_text, question
from game.empire.model import moments
from game.empire.model.state import State
from game.empire.oracle.gentle import gentled
from game.empire.oracle.last_days import last_days_prompts
from game.empire.view import shown
from game.language import _
from game.table.themes import Lines
from game.table.words import headline_key


@dataclass(frozen=True, slots=True)
class Asked:
    title: str
    text: Line
    gist: Line = ()
    follow_up: Line = ()


def asked(state: State, lines: Lines, headlines: Sequence[str] = ()) -> Asked | None:
    """None until a prompt has been picked. `state` has the oracle as it was saved."""
    if prompt := shown(state, lines).prompt:
        gist: Line = (prompt.gist,) if prompt.gist else ()
        return Asked(prompt.title, (prompt.text,), gist, question(prompt.follow_up, state, headlines))
    if state.turn is None or not state.turn.last_days:
        return None
    if own_words := state.turn.own_words[0]:
        return Asked(_("In your own words"), (own_words,))
    prompts = last_days_prompts()
    # A save from a later release may name a prompt that this one lacks.
    prompt = gentled((prompts.get(state.turn.last_days) or next(iter(prompts.values()))).prompt, lines)
    text, gist = (prompt_text(cell, state, headlines) for cell in (prompt.text, prompt.gist))
    return Asked(prompt.title, text, gist, question(prompt.follow_up, state, headlines))


def earlier_headlines(state: State, told: Mapping[str, str]) -> list[str]:
    """The one to quote comes first. The order goes by their keys, so no other one's deletion changes it."""
    keys = (headline_key(moments.entry_of(state, turn)) for turn in range(1, state.turns))
    ranked = sorted(keys, key=lambda key: crc32(f"{key} {state.turns}".encode()))
    return [told[key] for key in ranked if key in told]


def asker(state: State) -> int | None:
    """The waiting player who asks the follow-up. Each round it is someone else, if there is anyone else."""
    if len(state.seats) < 2:
        return None
    count, at = len(state.seats), state.seats.index(state.seat)
    return state.seats[(at - 1 - (state.turns - 1) // count % (count - 1)) % count]
