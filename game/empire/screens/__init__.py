"""Empire's screen: the map, the strip above it, and the desk beside it."""

from collections.abc import Callable

from game.box.screen import Look, Screen
from game.chronicle.lines import figure
from game.empire import recall
from game.empire.cards import SUIT_NAMES
from game.empire.events import CardDrawn, Rolled, UpkeepCounted
from game.empire.screens import actions, effects, endings, founding, oracle
from game.empire.screens.desk import desk, news_list, speaker
from game.empire.screens.glance import glance, omens
from game.empire.screens.on_the_map import map_view
from game.empire.screens.panels import panel
from game.empire.screens.step import Moment, Step
from game.empire.state import State
from game.empire.view import View

_STEPS: dict[str, Callable[[Moment], Step]] = {
    **founding.STEPS,
    **oracle.STEPS,
    **effects.STEPS,
    **actions.STEPS,
    **endings.STEPS,
}


def screen(view: View, look: Look) -> Screen:
    state, ask = view.state, next(iter(look.waiting), None)
    if ask and not state.seats:
        return Screen(
            founding.seating(ask, state.name),
            "Empire",
            "Empire: who is playing?",
            setup=True,
        )
    memories: list[recall.Memory] = []
    if ask is None:
        step = endings.finished(view)
    elif ask.kind == "tell":
        if state.prompt and state.prompt.looks_back:
            memories = recall.memories(view, state.prompt.looks_back, look.told)
        step = oracle.telling_step(Moment(view, look, ask), memories)
    else:
        at = Moment(view, look, ask)
        step = effects.under_the_card(at, _STEPS[ask.kind](at))
    # The card is on the desk, and the era's own step has just reckoned its upkeep line by line.
    seen = any(isinstance(event, CardDrawn | UpkeepCounted) for event in view.steps[-1].events)
    rolled = next((event.face for event in view.steps[-1].events if isinstance(event, Rolled)), None)
    news = recall.happenings_since(view, len(view.steps) - 1)
    recap = None if seen else news_list(news, rolled)
    return Screen(
        [desk(state, look, step, recap), glance(state), panel(view, look)],
        state.name or "A new empire",
        ". ".join([*news, *_stats_if_changed(view), f"{speaker(state, ask)}: {step.title}"]),
        setup=not state.founded,
        mood=_mood(state),
        map=map_view(state, look, memories),
    )


def _mood(state: State) -> str:
    return SUIT_NAMES[state.era].lower() if state.era else "founding"


def _stats_if_changed(view: View) -> list[str]:
    state, before = view.state, view.states[-2]
    said = [
        f"{name}: {left}" if left else name for _, name, left in omens(state) if omens(before) != omens(state)
    ]
    if (state.wealth, state.happiness) != (before.wealth, before.happiness):
        said.insert(0, f"Wealth is {figure(state.wealth)} and Happiness {figure(state.happiness)}")
    return said
