"""A player who picks uniformly among the legal moves and makes no edits."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from game.dynasty.model.state import State
from game.table.asks import Ask, Move
from game.table.fields import Choices


def random_move(state: State, asks: Sequence[Ask], luck: Random) -> Move:
    ask = luck.choice([ask for ask in asks if not ask.optional])
    unedited = tuple(field for field in ask.fields if not field.name.startswith(("role-", "description-")))
    form = dict(replace(ask, fields=unedited).at_random(luck).form)
    if "extra" in form:
        # The public ask does not know the seat's limit.
        form["extra"] = [str(luck.randint(0, state.secrets[ask.seat or 0].dice))]
    for side in (side for side in (0, 1) if f"bid-{side}" in form):
        form[f"bid-{side}"] = [str(luck.randint(0, state.secrets[state.court.conflict.sides[side]].dice))]
    if "rivals" in form:
        form["rivals"] = []
    if "leaders" in form and isinstance(field := ask.field("leaders"), Choices):
        leaders = [option.value for option in field.options]
        sizes = range(field.least, len(leaders) + 1)
        form["leaders"] = luck.choice([group for size in sizes for group in combinations(leaders, size)])
    return Move(ask.id, form)
