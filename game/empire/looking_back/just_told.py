"""The tellings that play has just left behind, whose new names the table may want to keep."""

from game.empire.model import moments
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.view import View
from game.table.words import Words, headline_key

# Nobody is speaking or naming something at these steps, so they have room for an offer.
QUIET_STEPS = ("either", "shift", "pick", "act", "end", "draw", "prompt")


def _stage(state: State) -> str:
    return state.wants[0].kind if state.wants and isinstance(state.wants[0], Stage) else ""


def _is_a_pause(state: State) -> bool:
    """Whether play surely stopped at a quiet step here. One tap passes a draw and a lone prompt too."""
    if _stage(state) == "end":
        return state.turn is not None and not state.turn.ends_on_an_event
    return _stage(state) == "act" or (_stage(state) == "prompt" and len(state.prompts) > 1)


def just_told(view: View, told: Words) -> list[tuple[str, bool]]:
    """The words told since the last pause, the latest first, each with whether it is of this turn.

    A transcript may come after the table has moved on, so it counts for one pause more.
    """
    now, found, pauses = view.state, [], 0
    seen = {moments.open_box(now)}
    for state in reversed(view.states) if told.tellings else ():
        if pauses == 2 or not state.founded:
            break
        if (box := moments.open_box(state)) in seen:
            continue
        seen.add(box)
        headline = [headline_key(moments.turn_entry(state))] if _stage(state) == "end" else []
        for telling in map(told.at, (box, *headline)):
            if words := "\n".join(filter(None, ("" if pauses else telling.text, telling.transcript))):
                found.append((words, now.turn is not None and state.turns == now.turns and bool(state.turn)))
        pauses += _is_a_pause(state)
    return found
