"""Applies the table's edits to names, facts, seats and schemes."""

from dataclasses import replace

from game.dynasty.asks.founding import NAMES
from game.dynasty.model import events as e
from game.dynasty.model.empire import MOST_FACTS
from game.dynasty.model.wants import AskKind
from game.dynasty.rules.course import Course, Rule
from game.dynasty.rules.founding import dynasty_of
from game.dynasty.rules.names import check_dynasty, check_player
from game.language import _
from game.table.asks import Answers
from game.table.refusal import Refusal


def add_fact(course: Course, seat: int, answers: Answers) -> None:
    if len(course.state.court.empire.facts) >= MOST_FACTS:
        raise Refusal(
            _("The empire already has {most} facts, which is as many as it can keep.", most=MOST_FACTS)
        )
    course.record(e.FactAdded(answers.text("question"), own=True))


def rename(course: Course, _: int, answers: Answers) -> None:
    topics: tuple[e.Topic, ...] = (*NAMES, "concept", "tone")
    for topic in topics:
        if answers.text(topic) != getattr(course.state.court.empire, topic):
            course.record(e.Described(topic, answers.text(topic)))


def amend(course: Course, seat: int, answers: Answers) -> None:
    house = course.state.court.houses[seat]
    if answers.text("player") != house.player_name:
        course.record(e.PlayerRenamed(seat, answers.text("player")))
        check_player(course.state.court, seat, "player")
    course.record(e.Amended(seat, dynasty_of(answers)))
    if answers.text("name") != house.dynasty.name:
        check_dynasty(course.state.court, seat)


def take_over(course: Course, seat: int, answers: Answers) -> None:
    course.record(e.SeatHanded(seat, False, answers.text("player")))
    check_player(course.state.court, seat, "player")


def new_words(answers: Answers) -> e.Reworded:
    return e.Reworded(answers.text("scheme"), answers.text("title"), answers.text("text"))


def change_dice(course: Course, _: int, answers: Answers) -> None:
    course.record(
        e.OptionsSet(
            replace(course.state.court.options, dice="real" if answers.text("dice") == "real" else "app")
        )
    )


RULES: dict[AskKind, Rule] = {
    "fact": add_fact,
    "rename": rename,
    "amend": amend,
    "dice": change_dice,
    "reword": lambda course, seat, answers: course.record(
        e.RewordedInPlay(answers.text("scheme"), answers.text("title"))
    ),
    "reword-in-hand": lambda course, seat, answers: course.record(e.RewordedInHand(seat, new_words(answers))),
    "pin": lambda course, seat, answers: course.record(e.Pinned(answers.spot("spot"))),
    "hand-over": lambda course, seat, _: course.record(
        e.SeatHanded(seat, True, course.state.court.houses[seat].player_name)
    ),
    "take-over": take_over,
}
