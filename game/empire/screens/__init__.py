"""Empire's screen: the map, the strip above it, and the desk beside it."""

from collections.abc import Callable
from typing import assert_never

from htpy import Node

from game.box.screen import Look, Screen
from game.chronicle.sentences import figure
from game.empire.asks.kinds import StepKind, step_kind
from game.empire.looking_back import recall
from game.empire.looking_back.just_told import QUIET_STEPS, just_told
from game.empire.looking_back.names import empire_name
from game.empire.model.state import State
from game.empire.oracle.cards import SUIT_NAMES
from game.empire.screens import actions, effects, endings, founding, oracle, turn_end
from game.empire.screens.desk import empire_desk, whose_turn
from game.empire.screens.glance import glance, omens
from game.empire.screens.on_the_map import at_waiting_drawing, map_view
from game.empire.screens.panels import panel
from game.empire.screens.ready_made import ready_made_screen
from game.empire.screens.starting_stats import starting_stats_screen
from game.empire.screens.step import StepContext
from game.empire.view import View
from game.language import _
from game.widgets.desk import DESK_LAYOUT, StepScreen


def screen(view: View, look: Look) -> Screen:
    look = at_waiting_drawing(view, look)
    state, ask = view.state, next(iter(look.waiting), None)
    if ask and not state.seats:
        return Screen(
            founding.seating(ask, state, look.told),
            _("Empire"),
            _("Empire: who is playing?"),
            setup=True,
        )
    memories: list[recall.Memory] = []
    if ask is None:
        step = endings.finished(view, look.told)
    else:
        if step_kind(ask) == "tell" and state.prompt and state.prompt.looks_back:
            memories = recall.memories(view, state.prompt.looks_back, look.told)
        at = StepContext(view, look, ask, memories)
        step = effects.under_the_card(at, _screen_for(step_kind(ask))(at))
    news = recall.news_since(view, len(view.steps) - 1)
    offer = _new_names(view, look) if ask and ask.kind in QUIET_STEPS else None
    banner, seat = whose_turn(state, ask)
    ended = state.turns - 1 if ask and ask.kind == "era" else 0  # the last turn of the era before
    return Screen(
        [empire_desk(view, look, step, offer), glance(state, look), panel(view, look)],
        empire_name(state) or _("A new empire"),
        ". ".join([*news, *_stats_if_changed(view), f"{banner}: {step.title}"]),
        setup=not state.founded,
        mood=f"{DESK_LAYOUT} {_mood(state)}",
        map=map_view(view, look, memories, step.telling),
        speaker="" if seat is None else str(state.names[seat]),
        chapter_ended=(ask is None or step_kind(ask) == "era") and state.turns > 1,
        ended_year=state.year_of(ended) if ended > 0 else None,
        title=step.title,
        follows_words=bool(offer),
    )


def _new_names(view: View, look: Look) -> Node:
    if not (tellings := just_told(view, look.told)):
        return None
    from game.empire.screens.new_names import offer  # Imported late, to keep the start quick.

    return offer(view.state, look, tellings)


def _screen_for(kind: StepKind) -> Callable[[StepContext], StepScreen]:
    match kind:
        case "geography":
            return founding.geography_screen
        case "terrain":
            return founding.terrain_screen
        case "capital":
            return founding.capital_screen
        case "roll":
            return effects.roll_screen
        case "boost":
            return starting_stats_screen
        case "resource" | "value":
            return founding.resource_or_value_screen
        case "conflicts":
            return founding.conflicts_screen
        case "name":
            return founding.name_screen
        case "ready-made":
            return ready_made_screen
        case "draw":
            return oracle.draw_screen
        case "era":
            return oracle.era_screen
        case "prompt":
            return oracle.prompt_screen
        case "either":
            return effects.either_screen
        case "shift":
            return effects.shift_screen
        case "pick":
            return effects.pick_screen
        case "add":
            return effects.add_screen
        case "reveal":
            return effects.reveal_screen
        case "hostile":
            return effects.hostile_screen
        case "act":
            return actions.act_screen
        case "project":
            return actions.project_screen
        case "army":
            return actions.army_screen
        case "bolster":
            return actions.bolster_screen
        case "discovery":
            return actions.discovery_screen
        case "outcome":
            return actions.outcome_screen
        case "heir":
            return actions.heir_screen
        case "event":
            return turn_end.event_screen
        case "end":
            return turn_end.end_screen
        case "carry-on":
            return actions.carry_on_screen
        case "play-on":
            return endings.play_on_screen
        case "legacy":
            return endings.legacy_screen
        case "tell":
            return oracle.tell_screen
        case _:
            assert_never(kind)


def _mood(state: State) -> str:
    return SUIT_NAMES[state.era].lower() if state.era else "founding"


def _stats_if_changed(view: View) -> list[str]:
    state, before = view.state, view.states[-2]
    said = [
        f"{name}: {left}" if left else name
        for _key, name, left in omens(state)
        if omens(before) != omens(state)
    ]
    if (state.wealth, state.happiness) != (before.wealth, before.happiness):
        wealth, happiness = figure(state.wealth), figure(state.happiness)
        said.insert(0, _("Wealth is {wealth} and Happiness {happiness}", wealth=wealth, happiness=happiness))
    return said
