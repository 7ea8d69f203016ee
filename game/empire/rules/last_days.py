"""Picks the prompt for a turn that has no card."""

from game.empire.dealing import LAST_DAYS
from game.empire.looking_back.questions import can_name
from game.empire.model.state import State
from game.empire.oracle.last_days import last_days_prompts
from game.table.chance import Chance

LATE = 3  # turns before the end, counting the last


def next_prompt(state: State, chance: Chance) -> str | None:
    """The id of one not yet asked: it suits how near the end is, then what is named, then what is unseen."""
    left = min((project.left for project in state.projects if project.ends_the_game), default=1)
    when = "last" if left <= 1 else "late" if left <= LATE else "early"
    prompts = last_days_prompts()
    order = chance.unseen_first(LAST_DAYS, list(prompts), "last days")
    unasked = [prompts[id_] for id_ in order if id_ not in state.last_days]
    unasked.sort(
        key=lambda each: (each.when != when, each.when == "last", not can_name(each.prompt.text, state))
    )
    return unasked[0].id if unasked else None
