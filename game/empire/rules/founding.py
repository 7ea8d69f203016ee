"""Worldbuilding."""

from typing import cast

from game.atlas.sketch import GEOGRAPHIES
from game.empire import events as ev
from game.empire.asks.questions import NOTHING
from game.empire.options import OPTIONS, Options
from game.empire.rules.course import Course, Rule, chosen_stat
from game.empire.state import State
from game.empire.wants import Stage, StageKind
from game.table.asks import Answers, Ask
from game.table.codec import decode
from game.table.seats import SEATS, seated


def worldbuilding(state: State) -> list[Stage]:
    """The ten steps, less any that an inherited world has already answered."""

    def table(kind: StageKind, known: object = False) -> list[Stage]:
        return [] if known else [Stage(kind)]

    def each(kind: StageKind, known: int = 0) -> list[Stage]:
        return [Stage(kind, seat) for seat in state.seats[known:]]

    return [
        *table("geography", state.geography),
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


def _seat(course: Course, ask: Ask, answers: Answers) -> None:
    options = decode(Options, {option.name: answers.text(option.name) for option in OPTIONS})
    course.record(ev.Seated(seated(answers), options))
    course.next(*worldbuilding(course.state))


def _geography(course: Course, ask: Ask, answers: Answers) -> None:
    course.queue.pop(0)
    own, land, setting = answers.text("name"), answers.text("land"), cast(ev.Setting, answers.text("setting"))
    course.record(ev.GeographyChosen(own or GEOGRAPHIES[land], setting, "" if own else land))


def _terrain(course: Course, ask: Ask, answers: Answers) -> None:
    course.queue.pop(0)
    course.enter("terrain", answers.text("name"), "founding", ask.seat)


def _capital(course: Course, ask: Ask, answers: Answers) -> None:
    course.queue.pop(0)
    course.enter("capital", answers.text("name"), "founding", None, spot=answers.spot("spot"))
    if answers.text("symbol") != NOTHING:
        course.record(ev.SymbolChosen(answers.text("symbol")))


def _boost(course: Course, ask: Ask, answers: Answers) -> None:
    course.queue.pop(0)
    course.shift(chosen_stat(answers), 1, "founding")


def _resource_or_value(course: Course, ask: Ask, answers: Answers) -> None:
    course.queue.pop(0)
    course.enter(
        "resource" if ask.kind == "resource" else "value", answers.text("name"), "founding", ask.seat
    )


def _conflicts(course: Course, ask: Ask, answers: Answers) -> None:
    if answers.text("name"):
        course.enter("conflict", answers.text("name"), "founding", None)
    if answers.text("more") == "no":
        course.queue.pop(0)


def _name(course: Course, ask: Ask, answers: Answers) -> None:
    course.queue.pop(0)
    course.record(ev.Named(answers.text("name")), ev.Founded(), ev.TurnPassed(answers.number("first")))
    course.next(Stage("draw"))


FOUNDING: dict[str, Rule] = {
    SEATS: _seat,
    "geography": _geography,
    "terrain": _terrain,
    "capital": _capital,
    "boost": _boost,
    "resource": _resource_or_value,
    "value": _resource_or_value,
    "conflicts": _conflicts,
    "name": _name,
}
