"""Empire's rules. A move answers one ask; then play runs on by itself to the next."""

from collections.abc import Sequence

from game.atlas.model.marks import Change
from game.empire.asks import ask_for, asks
from game.empire.asks.kinds import kind_of
from game.empire.model.events import Event, Inherited
from game.empire.model.evolve import evolve
from game.empire.model.migrations import OLDER_SAVES
from game.empire.model.moments import turn_entry
from game.empire.model.options import OPTIONS
from game.empire.model.state import State
from game.empire.model.wants import Due, Stage
from game.empire.oracle.cards import Oracle
from game.empire.oracle.deck import built_in_deck
from game.empire.oracle.gentle import with_tags
from game.empire.random_move import random_move
from game.empire.rules import effects, endings, projects, turn
from game.empire.rules.answers import rule_for
from game.empire.rules.course import Course
from game.empire.rules.ready_made import roll_stat
from game.empire.setting import furnish, rewordings
from game.empire.tellers import teller
from game.table.asks import Answers, Ask
from game.table.chance import Chance
from game.table.rules import Rules
from game.table.table import Table


def decide(state: State, ask: Ask, answers: Answers, chance: Chance) -> list[Event]:
    course = Course(state, chance)
    rule_for(kind_of(ask))(course, ask, answers)
    _run_until_ask(course)
    return course.close()


def depict(table: Table[State, Event], events: Sequence[Event], own_spot: bool) -> Sequence[Event]:
    from game.empire.depicting import with_depictions

    return with_depictions(table, events, own_spot)


def _run_until_ask(course: Course) -> None:
    """Works through the queue until a want needs an answer or the game ends."""
    while not course.state.ending:
        if not course.wants:
            course.next(Stage("end" if course.state.turn else "endings" if course.state.founded else "name"))
        if ask_for(course.state, course.wants[0]):
            return
        want = course.take()
        if not course.state.founded:
            if isinstance(want, Stage) and want.kind in ("roll-wealth", "roll-happiness"):
                roll_stat(course, want)
        elif isinstance(want, Due):
            effects.apply_unasked(course, want)
        else:
            _settle(course, want)


def _settle(course: Course, stage: Stage) -> None:
    """Carries out a stage that needs no answer."""
    match stage.kind:
        case "upkeep":
            turn.pay_upkeep(course)
        case "prompt-settled":
            turn.settle_prompt(course)
        case "count-down":
            projects.count_down(course)
        case "endings":
            endings.check_deck(course)
        case "bolster":
            # An edit took away the last army that could be bolstered, so the action is still to take.
            course.next(Stage("act"))


RULES: Rules[State, Event] = Rules(
    name="empire",
    options=OPTIONS,
    deck_type=Oracle,
    event_type=Event,
    change_type=Change,
    built_in_deck=built_in_deck,
    begin=lambda deck: State(with_tags(deck)),
    furnish=furnish,
    rewordings=rewordings,
    setting=lambda state: state.setting,
    asks=asks,
    decide=decide,
    depict=depict,
    evolve=evolve,
    random_move=random_move,
    moment=turn_entry,
    teller=teller,
    tellers=lambda state: state.names,
    seated=lambda state: {seat: state.names[seat] for seat in state.seats},
    seals=lambda event: isinstance(event, Inherited),
    older=OLDER_SAVES,
)
