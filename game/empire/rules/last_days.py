"""Picks the prompt for a turn that has no card."""

from game.empire.looking_back.questions import can_name
from game.empire.model.state import State
from game.empire.oracle.last_days import last_days_prompts
from game.table.chance import Chance

LATE = 3  # turns before the end, counting the last


def next_prompt(state: State, chance: Chance) -> str | None:
    """One not yet asked, by its id. It best suits how near the end is, and then what the table has named."""
    left = min((project.left for project in state.projects if project.ends_the_game), default=1)
    when = "last" if left <= 1 else "late" if left <= LATE else "early"
    prompts = last_days_prompts()
    unasked = [
        prompts[id_] for id_ in chance.shuffled(list(prompts), "last days") if id_ not in state.last_days
    ]
    unasked.sort(
        key=lambda each: (each.when != when, each.when == "last", not can_name(each.prompt.text, state))
    )
    return unasked[0].id if unasked else None
