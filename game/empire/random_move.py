"""How `regnal simulate` plays: any legal move, but no edits, no stopping early and no playing on."""

from collections.abc import Sequence
from random import Random

from game.empire.asks.kinds import kind_of
from game.empire.asks.questions import where
from game.empire.model.state import State
from game.table.asks import Ask, Move

OBJECTS_ONE_IN = 20


def random_move(state: State, asks: Sequence[Ask], luck: Random) -> Move:
    waiting = asks[0]
    if kind_of(waiting) == "play-on":
        return waiting.move(choice="conclude")
    armies = [army.id for army in state.armies_in_play] if state.turn else []
    ask = luck.choice([waiting, *(ask for ask in asks if armies and kind_of(ask) in ("fight", "move"))])
    if kind_of(ask) == "fight":
        attacker, defender = luck.sample(armies, 2)
        return ask.move(attacker=attacker, defender=defender)
    if kind_of(ask) == "move":
        return ask.move(piece=luck.choice(armies), **where(state).at_random(luck))
    objection = _objection_to_weigh(state, waiting, asks)
    if objection and luck.randrange(OBJECTS_ONE_IN) == 0:
        return objection.at_random(luck)
    return waiting.at_random(luck)


def _objection_to_weigh(state: State, waiting: Ask, asks: Sequence[Ask]) -> Ask | None:
    """The objection to consider now. Each decision is considered once, however long its turn is."""
    if not state.turn or not state.turn.decisions:
        return None
    latest = len(state.turn.decisions) - 1
    kinds = ("tell",) if state.turn.decisions[latest].kind == "prompt" else ("act", "event", "end")
    if kind_of(waiting) not in kinds:
        return None
    return next((ask for ask in asks if kind_of(ask) == "object" and ask.about == str(latest)), None)
