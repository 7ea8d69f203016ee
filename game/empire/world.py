"""Empire's part in a saga: it gives its world, starts from another's, and takes back a throne."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from game.atlas.sheet import copy_onto, marks_of
from game.box.world import CAPITAL, Door, Origin, Saga, World
from game.empire import events as ev
from game.empire.asks.questions import CENTRE
from game.empire.names import is_unnamed
from game.empire.pieces import Kind
from game.empire.rules.course import Course
from game.empire.state import State
from game.empire.wants import Cause
from game.table.spot import HEIGHT, WIDTH, Spot
from game.table.table import Table

EmpireTable = Table[State, ev.Event]


def give(table: EmpireTable) -> World | None:
    state = table.state
    if not state.founded:
        return None

    def named(kind: Kind) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.name for entry in state.listed(kind) if not is_unnamed(entry.name)))

    capital = next(iter(state.listed("capital")), None)
    return World(
        origin=Origin(table.header.id, table.next_number),
        name=state.name,
        players=tuple(state.names[seat] for seat in state.seats),
        year=state.year,
        setting=state.setting,
        geography=state.geography,
        symbol=state.symbol,
        capital=capital.name if capital else "",
        values=named("value"),
        conflicts=named("conflict"),
        groups=named("group"),
        characters=named("character"),
        marks=tuple(
            replace(mark, about=CAPITAL) if capital and mark.about == capital.key else mark
            for mark in marks_of(table)
        ),
    )


def _enter(course: Course, kind: Kind, names: Iterable[str], cause: Cause) -> None:
    for name in names:
        if all(entry.name != name for entry in course.state.listed(kind)):
            course.enter(kind, name, cause, None)


def take(table: EmpireTable, world: World) -> None:
    course = Course(table.state, table.chance)
    course.record(ev.Inherited(world.origin.game, world.origin.step, world.players), ev.Named(world.name))
    if world.geography:
        course.record(ev.GeographyChosen(world.geography, cast(ev.Setting, world.setting)))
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
    copy_onto(table, (replace(mark, year=0, about=keys.get(mark.about, "")) for mark in world.marks))


def take_back(table: EmpireTable, world: World) -> None:
    crown, course = world.crown, Course(table.state, table.chance)
    assert crown is not None
    ruler, rivals = crown.claimants[0], tuple(house for house in world.groups if house != crown.house)
    course.record(ev.ThroneWon(crown.contest, ruler, crown.house, rivals, crown.words))
    if not table.state.ending:
        dead = (entry for entry in table.state.listed("character") if entry.name in world.dead)
        course.record(*(ev.Removed(entry.id, "saga") for entry in dead if entry.name != ruler))
        _enter(course, "character", [ruler], "saga")
        _enter(course, "group", world.groups, "saga")
    table.enact(course.events)


def origin(table: EmpireTable) -> Origin | None:
    first = (event for step in table.play.steps[:1] for event in step.events)
    return next((Origin(e.game, e.step) for e in first if isinstance(e, ev.Inherited) and e.game), None)


def taken_back(table: EmpireTable) -> frozenset[str]:
    events = (event for step in table.play.steps for event in step.events)
    return frozenset(event.contest for event in events if isinstance(event, ev.ThroneWon))


DOOR = Door(
    "dynasty",
    "Fight for this throne",
    "Play Dynasty inside this empire, with its name, map, values and conflicts. Its groups can be the "
    "dynasties, and its living characters their leaders. The players need not be the same, and this game "
    "waits as it is.",
    "Once the empire is founded, you can play Dynasty inside it and fight for its throne.",
)
SAGA: Saga[State, ev.Event] = Saga(DOOR, give, take, origin, take_back, taken_back)
