"""Empire's rules. A move answers one ask; then play runs on by itself to the next."""

from collections.abc import Callable

from game.atlas.marks import Change
from game.empire.asks import CARRY_ON, ask_for, asks
from game.empire.cards import Oracle
from game.empire.deck import built_in_deck
from game.empire.events import Event, Inherited, Narrated
from game.empire.evolve import evolve
from game.empire.options import OPTIONS
from game.empire.random_move import random_move
from game.empire.rules import combat, edits, effects, endings, founding, projects, turn
from game.empire.rules.course import Course
from game.empire.state import State
from game.empire.wants import Due, Stage
from game.table.asks import Answers, Ask
from game.table.chance import Chance
from game.table.rules import Rules

_ANSWERED = (
    founding.FOUNDING
    | turn.TURN
    | effects.EFFECTS
    | projects.PROJECTS
    | combat.COMBAT
    | endings.ENDINGS
    | edits.EDITS
)
_UNASKED: dict[str, Callable[[Course], None]] = {
    "upkeep": turn.pay_upkeep,
    "prompt-settled": turn.settle_prompt,
    "count-down": projects.count_down,
    "endings": endings.check_deck,
    # An edit took away the last army that could be bolstered, so the action is still to take.
    "bolster": lambda course: course.next(Stage("act")),
}


def decide(state: State, ask: Ask, answers: Answers, chance: Chance) -> list[Event]:
    course = Course(state, chance)
    if story := answers.values.get("story"):
        course.record(Narrated(ask.kind, story, ask.seat))
    if ask.kind != CARRY_ON.kind:
        _ANSWERED[ask.kind](course, ask, answers)
    _run_on(course)
    return course.close()


def _run_on(course: Course) -> None:
    while not course.state.ending:
        if not course.queue:
            course.next(Stage("end" if course.state.turn else "endings" if course.state.founded else "name"))
        if ask_for(course.state, course.queue[0]):
            return
        want = course.queue.pop(0)
        if not course.state.founded:
            continue
        if isinstance(want, Due):
            effects.apply_unasked(course, want)
        elif rule := _UNASKED.get(want.kind):
            rule(course)


RULES: Rules[State, Event] = Rules(
    name="empire",
    options=OPTIONS,
    deck_type=Oracle,
    event_type=Event,
    change_type=Change,
    built_in_deck=built_in_deck,
    begin=State,
    asks=asks,
    decide=decide,
    evolve=evolve,
    random_move=random_move,
    seals=lambda event: isinstance(event, Inherited),
)
