"""Worldbuilding."""

from dataclasses import replace

from game.atlas.sketching.sketches import EDITION
from game.empire.asks.kinds import kind_of
from game.empire.asks.questions import NOTHING
from game.empire.asks.ready_made import field_name, founding_items
from game.empire.model import events as ev
from game.empire.model.options import OPTIONS, Options
from game.empire.model.queries import starting_stat
from game.empire.model.state import State
from game.empire.model.wants import Stage, StageKind
from game.empire.oracle.effects import STATS
from game.empire.rules.course import Course, chosen_stat
from game.empire.rules.ready_made import deal
from game.table.asks import Answers, Ask
from game.table.codec import decode
from game.table.fields import Choice
from game.table.seats import seated


def worldbuilding(state: State) -> list[Stage]:
    """The ten steps, less any that an inherited world has already answered."""

    def table(kind: StageKind, known: object = False) -> list[Stage]:
        return [] if known else [Stage(kind)]

    def each(kind: StageKind, known: int = 0) -> list[Stage]:
        return [Stage(kind, seat) for seat in state.seats[known:]]

    return [
        *table("geography", state.geography or state.sketch),
        *each("terrain", state.counted("terrain")),
        *table("capital", state.listed("capital")),
        *table("roll-wealth"),
        *table("roll-happiness"),
        *each("boost"),
        *each("resource", state.counted("resource")),
        *each("value", state.counted("value")),
        *table("conflicts"),
        *table("name"),
    ]


def answer_seat(course: Course, ask: Ask, answers: Answers) -> None:
    options = decode(Options, {option.name: answers.text(option.name) for option in OPTIONS})
    course.record(ev.Seated(seated(answers), options, sketches=EDITION))
    if options.founding == "book":
        course.next(*worldbuilding(course.state))
        return
    deal(course, worldbuilding(course.state))
    _even_the_start(course)
    course.next(Stage("ready-made"))


def answer_geography(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    own, land = answers.text("name"), answers.text("land")
    course.record(ev.GeographyChosen(own, course.state.flavour, "" if own else land))


def answer_terrain(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    course.enter("terrain", answers.text("name"), "founding", ask.seat)


def answer_capital(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    course.enter("capital", answers.text("name"), "founding", None, spot=answers.spot("spot"))
    if answers.text("symbol") != NOTHING:
        course.record(ev.SymbolChosen(answers.text("symbol")))


def answer_boost(course: Course, ask: Ask, answers: Answers) -> None:
    course.skip("boost")
    points = [answers.text(field.name) for field in ask.fields if isinstance(field, Choice)]
    for stat in STATS:
        course.shift(stat, points.count(stat), "founding")


def answer_own_die(course: Course, ask: Ask, answers: Answers) -> None:
    """A real die takes the place of the one that was rolled for that stat."""
    stat, face = chosen_stat(answers), answers.number("face")
    was = course.state.founding_die(stat)
    course.record(ev.Rolled(face, stat, by_hand=True))
    course.shift(stat, face - was, "founding")


def answer_resource_or_value(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    course.enter(
        "resource" if kind_of(ask) == "resource" else "value", answers.text("name"), "founding", ask.seat
    )


def answer_conflicts(course: Course, ask: Ask, answers: Answers) -> None:
    if answers.text("name") or not course.state.listed("conflict"):
        course.enter("conflict", answers.text("name"), "founding", None)
    if answers.text("more") == "no":
        course.take()


def answer_resketch(course: Course, ask: Ask, answers: Answers) -> None:
    course.record(ev.GeographyChosen("", course.state.flavour, answers.text("land")))


def answer_ready_made(course: Course, ask: Ask, answers: Answers) -> None:
    for item in founding_items(course.state):
        if (name := answers.text(field_name(item))) != item.name:
            course.record(ev.Changed(replace(item, name=name), "founding", with_labels=True))
    answer_name(course, ask, answers)


def _even_the_start(course: Course) -> None:
    for stat in STATS:
        rolled = course.state.stat(stat)
        course.shift(stat, starting_stat(course.state, rolled) - rolled, "founding")


def answer_name(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    _even_the_start(course)
    course.record(ev.Named(answers.text("name")), ev.Founded(), ev.TurnPassed(answers.number("first")))
    course.next(Stage("draw"))
