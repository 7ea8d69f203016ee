"""Dynasty's part in a saga: it starts inside another game's world, and gives its own once it is won."""

from game.atlas.model.map_state import copy_onto, marks_of
from game.atlas.model.photos import underlay_now
from game.box.world import Crown, Door, Origin, Saga, World, moment_of
from game.dynasty.model import events as e
from game.dynasty.model.state import State
from game.language import N_
from game.settings.carrying import adopt
from game.table.table import Table

DynastyTable = Table[State, e.Event]

MOST_NAMES = 200
MOST_LISTED = 40  # in one fact


def take(table: DynastyTable, world: World) -> None:
    adopt(table, world.setting)
    inherited = e.Inherited(
        game=world.origin.game,
        step=world.origin.step,
        digest=world.origin.digest,
        year=world.year,
        players=world.players,
        values=world.values[:MOST_NAMES],
        conflicts=world.conflicts[:MOST_NAMES],
        geography=world.geography,
        symbol=world.symbol,
    )
    facts = (
        e.FactAdded(own=True, topic="values", given="; ".join(world.values[:MOST_LISTED])),
        e.FactAdded(own=True, topic="conflicts", given="; ".join(world.conflicts[:MOST_LISTED])),
    )
    table.enact(
        [
            inherited,
            e.KindChosen(tuple(part.id for part in world.setting.parts)),
            e.Described("name", world.name),
            e.Described("throne", world.capital),
            *(fact for fact in facts if fact.given),
            e.Offered(world.groups[:MOST_NAMES], world.characters[:MOST_NAMES]),
        ]
    )
    copy_onto(table, world.marks)


def give(table: DynastyTable) -> World | None:
    court = table.state.court
    if court.ruler is None or not table.over:
        return None
    empire, winner, past = court.empire, court.houses[court.ruler], court.inherited
    leaders = winner.dynasty.leaders
    standing = tuple(leaders[n].name for n in winner.standing) or (winner.name,)
    fallen = (pair for house in court.houses for pair in zip(house.dynasty.leaders, house.falls, strict=True))
    dead = [leader.name for leader, fall in fallen if fall and fall.fate == "died"]
    return World(
        origin=moment_of(table),
        name=empire.name,
        players=tuple(house.player_name for house in court.people),
        setting=court.setting,
        geography=past.geography if past else "",
        symbol=(past and past.symbol) or winner.dynasty.crest,
        capital=empire.throne,
        values=past.values if past else (),
        conflicts=past.conflicts if past else (),
        groups=tuple(house.name for house in court.houses),
        characters=standing,
        dead=(*dead, empire.ruler) if empire.ruler_dead else tuple(dead),
        marks=(*underlay_now(table.told), *marks_of(table)),
        crown=Crown(f"{table.chance.number('contest'):032x}"[:16], winner.name, standing),
    )


def origin(table: DynastyTable) -> Origin | None:
    past = table.state.court.inherited
    return Origin(past.game, past.step, past.digest) if past else None


def began_in(table: DynastyTable, world: World) -> bool:
    """Whether the game was given this very world."""
    past = table.state.court.inherited
    lists = (world.values[:MOST_NAMES], world.conflicts[:MOST_NAMES])
    return (
        past is not None
        and (past.players, past.year, past.values, past.conflicts) == (world.players, world.year, *lists)
        and e.Offered(world.groups[:MOST_NAMES], world.characters[:MOST_NAMES]) in table.play.steps[0].events
    )


DOOR = Door(
    "empire",
    N_("Rule this empire"),
    N_(
        "Begin a new game of Empire in this world. Its name and capital are filled in, the houses are its "
        "groups and the winners its first characters. Up to six can play."
    ),
    N_("When this game is won, you can go on to rule this empire in a game of Empire."),
)
SAGA: Saga[State, e.Event] = Saga(DOOR, give, take, origin, began_in, interlude=True)
