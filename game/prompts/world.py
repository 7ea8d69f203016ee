"""The example game's part in a saga: it follows any finished game, and names what that one made."""

from collections.abc import Iterable
from dataclasses import replace

from game.atlas.model.map_state import copy_onto
from game.atlas.model.marks import Label, Stamp
from game.box.world import CAPITAL, Door, Origin, Saga, World
from game.language import N_
from game.prompts.lid import LID
from game.prompts.model import Event, Inherited, State
from game.prompts.names import Names
from game.table.table import Table

MOST_NAMES = 20  # of one kind


def take(table: Table[State, Event], world: World) -> None:
    def shuffled(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(table.chance.shuffled(set(filter(None, names)), "names")[:MOST_NAMES])

    others = {world.name, world.capital, *world.characters, *world.dead, *world.groups}
    places = (mark.name for mark in world.marks if isinstance(mark, Stamp | Label) and mark.about != CAPITAL)
    names = Names(
        shuffled([world.name]),
        shuffled([world.capital]),
        shuffled(world.characters),
        shuffled(world.groups),
        shuffled(name for name in places if name not in others),
    )
    table.enact([Inherited(world.origin, names, world.players, world.setting.paper if world.marks else None)])
    copy_onto(table, (replace(mark, year=0, about="") for mark in world.marks))


def origin(table: Table[State, Event]) -> Origin | None:
    inherited = table.state.inherited
    return inherited.origin if inherited else None


EPILOGUE = Door(
    LID.name,
    N_("Tell its last night"),
    N_(
        "Twenty minutes of questions about the night on which it all ends, for one to eight players. "
        "They name your own people and places, and the answers close the book."
    ),
    "",
)
SAGA: Saga[State, Event] = Saga(None, lambda table: None, take, origin, epilogue=EPILOGUE)
