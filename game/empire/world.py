"""Empire's part in a saga: it gives its world, starts from another's, and takes back a throne."""

from collections.abc import Iterable
from dataclasses import replace

from game.atlas.model.map_state import copy_onto, standing
from game.atlas.model.marks import HISTORY, OLD_LAND, Mark
from game.atlas.places.own_map import inherited, is_drawn_for_a_name
from game.atlas.places.siting import storable
from game.box.world import CAPITAL, Door, Origin, Saga, Victory, World, moment_of
from game.empire.asks.questions import CENTRE
from game.empire.model import events as ev
from game.empire.model import moments
from game.empire.model.pieces import Kind
from game.empire.model.state import State
from game.empire.model.wants import Cause
from game.empire.new_age import NEW_AGE
from game.empire.prose.maps import map_spans
from game.empire.rules.course import Course
from game.language import N_
from game.settings.carrying import adopt
from game.table.spot import HEIGHT, WIDTH, Spot
from game.table.table import Table

EmpireTable = Table[State, ev.Event]


def give(table: EmpireTable) -> World | None:
    """The world that a sequel starts from, or None before the founding."""
    state = table.state
    if not state.founded:
        return None

    def named(kind: Kind) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.name for entry in state.listed(kind) if entry.name))

    capital = next(iter(state.listed("capital")), None)

    def handed_on(mark: Mark) -> Mark:
        if is_drawn_for_a_name(table, mark):
            return replace(mark, about=OLD_LAND)
        return replace(mark, about=CAPITAL) if capital and mark.about == capital.key else mark

    return World(
        origin=moment_of(table),
        name=state.name,
        players=tuple(state.given_names[seat] for seat in state.seats),
        year=state.year,
        setting=state.setting,
        geography=state.geography,
        symbol=state.symbol,
        capital=capital.name if capital else "",
        values=named("value"),
        conflicts=named("conflict"),
        groups=named("group"),
        characters=named("character"),
        marks=tuple(map(handed_on, storable(standing(map_spans(table))))),
    )


def _enter(course: Course, kind: Kind, names: Iterable[str], cause: Cause) -> None:
    for name in names:
        if all(entry.name != name for entry in course.state.listed(kind)):
            course.enter(kind, name, cause, None)


def take(table: EmpireTable, world: World) -> None:
    """Starts a new game in the world of an earlier one."""
    adopt(table, world.setting)
    course = Course(table.state, table.chance)
    past = world.origin
    course.record(ev.Inherited(past.game, past.step, world.players, digest=past.digest), ev.Named(world.name))
    if world.geography:
        course.record(ev.GeographyChosen(world.geography))
    if world.symbol:
        course.record(ev.SymbolChosen(world.symbol))
    drawn = next((mark for mark in world.marks if mark.about == CAPITAL), None)
    spot = Spot(min(max(drawn.x, 0), WIDTH), min(max(drawn.y, 0), HEIGHT)) if drawn else CENTRE
    course.enter("capital", world.capital, "founding", None, spot=spot)
    _enter(course, "value", world.values, "founding")
    _enter(course, "conflict", world.conflicts, "founding")
    _enter(course, "group", world.groups, "founding")
    _enter(course, "character", world.characters, "founding")
    table.enact(course.events)
    # The new game counts its own years and numbers its own pieces.
    keys = {CAPITAL: course.state.listed("capital")[0].key}
    kept = (mark for mark in world.marks if mark.about != HISTORY)  # It will have a history of its own.
    copy_onto(table, (inherited(mark, keys) for mark in kept))


def take_back(table: EmpireTable, world: World) -> None:
    """Records who won the game of Dynasty that was played for this throne."""
    crown, course = world.crown, Course(table.state, table.chance)
    assert crown is not None
    ruler, rivals = crown.claimants[0], tuple(house for house in world.groups if house != crown.house)
    won = ev.ThroneWon(crown.contest, ruler, crown.house, rivals)
    course.record(replace(won, step=world.origin.step, digest=world.origin.digest))
    if not table.state.ending:
        dead = (entry for entry in table.state.listed("character") if entry.name in world.dead)
        course.record(*(ev.Removed(entry.id, "saga") for entry in dead if entry.name != ruler))
        _enter(course, "character", [ruler], "saga")
        _enter(course, "group", world.groups, "saga")
    if crown.words:
        table.tell(moments.throne_words(crown.contest), crown.words)
    table.enact(course.events)


def origin(table: EmpireTable) -> Origin | None:
    first = (e for step in table.play.steps[:1] for e in step.events if isinstance(e, ev.Inherited))
    return next((Origin(e.game, e.step, e.digest) for e in first if e.game), None)


def began_in(table: EmpireTable, world: World) -> bool:
    first = table.states[1]
    given: dict[Kind, tuple[str, ...]] = {"group": world.groups, "character": world.characters}
    return all({entry.name for entry in first.listed(kind)} == set(names) for kind, names in given.items())


def taken_back(table: EmpireTable) -> tuple[Victory, ...]:
    won = (e for step in table.play.steps for e in step.events if isinstance(e, ev.ThroneWon))
    return tuple(Victory(e.contest, e.house, e.ruler, e.step, e.digest) for e in won)


DOOR = Door(
    "dynasty",
    N_("Fight for the succession"),
    N_(
        "Play Dynasty inside this empire, with its name, map, values and conflicts. Its groups can be the "
        "dynasties, and its living characters their leaders. The players need not be the same, and this game "
        "waits as it is."
    ),
    N_("Once the empire is founded, you can play Dynasty inside it and fight for the succession."),
)
SAGA: Saga[State, ev.Event] = Saga(
    DOOR, give, take, origin, began_in, take_back=take_back, taken_back=taken_back, again=NEW_AGE
)
