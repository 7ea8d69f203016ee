"""The public, mechanical record of a game."""

from dataclasses import asdict
from typing import Any

from game.empire.model import events as ev
from game.empire.model.evolve import evolve
from game.empire.model.state import State
from game.empire.oracle.effects import LISTS
from game.table.table import Table


def ledger(table: Table[State, ev.Event]) -> dict[str, Any]:
    """`turns` holds the turns that have ended. An edit between two turns counts with the later one."""
    state, start, turns, turn = table.states[0], None, [], _blank_turn()
    for event in (event for step in table.public() for event in step.events):
        in_turn, state = state.turn is not None, evolve(state, event)
        match event:
            case ev.Founded():
                start = {"wealth": state.wealth, "happiness": state.happiness, "lists": _lists(state)}
            case ev.TurnBegan(seat):
                turn["seat"] = seat
            case ev.CardDrawn(card):
                turn["card"] = card
            case ev.PromptChosen(side):
                turn["option"] = side
            case ev.UpkeepCounted():
                turn["upkeep"] = asdict(event)
            case ev.StatChanged(stat, by, cause) if state.founded:
                turn["changes"].append({"stat": stat, "by": by, "cause": cause})
            case ev.ActionTaken(action):
                turn["actions"].append(action)
            case ev.Fought(attacker, defender):
                turn["fights"].append([{"id": a.id, "strength": a.strength} for a in (attacker, defender)])
            case ev.TurnEnded() | ev.Ended() if in_turn:
                turns.append(turn | _position(state))
                turn = _blank_turn()
    return {
        "game": "empire",
        "players": len(state.names),
        "options": asdict(state.options),
        "start": start,
        "turns": turns,
        "ending": state.ending,
        "now": {"changes": turn["changes"], **_position(state)},
    }


def _blank_turn() -> dict[str, Any]:
    return {
        "seat": None,
        "card": None,
        "option": None,
        "upkeep": None,
        "changes": [],
        "actions": [],
        "fights": [],
    }


def _lists(state: State) -> dict[str, int]:
    return {f"{kind}s": state.counted(kind) for kind in LISTS}


def _position(state: State) -> dict[str, Any]:
    return {
        "projects": [{"id": project.id, "left": project.left} for project in state.projects],
        "armies": [
            {"id": army.id, "own": army.own, "strength": army.strength} for army in state.armies_in_play
        ],
        "lists": _lists(state),
        "wealth": state.wealth,
        "happiness": state.happiness,
    }
