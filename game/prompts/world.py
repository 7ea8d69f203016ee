"""The example game's part in a saga: it follows any finished game, and names what that one made."""

from collections.abc import Iterable

from game.atlas.model.map_state import copy_onto
from game.atlas.model.marks import Label, Stamp
from game.atlas.naming.kinds import KINDS
from game.atlas.places.own_map import inherited
from game.box.world import CAPITAL, Door, Origin, Saga, World
from game.chronicle.grammar import has_article
from game.language import N_
from game.prompts.lid import LID
from game.prompts.model import Event, Inherited, State
from game.prompts.names import Names
from game.table.table import Table

MOST_NAMES = 20  # of one kind


def _is_a_place(name: str, world: World) -> bool:
    """A map also shows wool and armies."""
    from game.atlas.naming.meaning import meaning_of  # Not needed at the start, which it would slow.

    kind = KINDS.get(meaning_of(name, "", world.setting.paper).kind) if name else None
    return kind is not None and kind.group != "thing"


def take(table: Table[State, Event], world: World) -> None:
    def shuffled(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(table.chance.shuffled(set(filter(None, names)), "names")[:MOST_NAMES])

    named = [mark for mark in world.marks if isinstance(mark, Stamp | Label)]
    # A seat of power may be a chair.
    seat = world.capital if not has_article(world.capital) or _is_a_place(world.capital, world) else ""
    capital = next((mark.name for mark in named if mark.about == CAPITAL and mark.name), seat)
    others = {world.name, capital, *world.characters, *world.dead, *world.groups}
    names = Names(
        shuffled([world.name]),
        shuffled([capital]),
        shuffled(world.characters),
        shuffled(world.groups),
        shuffled(name for name in {mark.name for mark in named} - others if _is_a_place(name, world)),
    )
    table.enact([Inherited(world.origin, names, world.players, world.setting.paper if world.marks else None)])
    copy_onto(table, (inherited(mark, {}) for mark in world.marks))


def origin(table: Table[State, Event]) -> Origin | None:
    past = table.state.inherited
    return past.origin if past else None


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
