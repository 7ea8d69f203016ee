"""The table's own edits and corrections."""

from dataclasses import replace

from game.dynasty import events as e
from game.dynasty.asks.founding import NAMES
from game.dynasty.pieces import Fate
from game.dynasty.rules.course import Course, Rule
from game.dynasty.rules.founding import sheet_of
from game.dynasty.state import MOST_FACTS, Court
from game.dynasty.wants import IN_CONFLICT
from game.table.asks import Answers
from game.table.codec import decode
from game.table.refusal import Refusal


def add_fact(course: Course, _: int, answers: Answers) -> None:
    if len(course.court.empire.facts) >= MOST_FACTS:
        raise Refusal(f"The empire already has {MOST_FACTS} facts, which is as many as it can keep.")
    course.record(e.FactAdded(answers.text("question"), answers.text("answer"), own=True))


def rename(course: Course, _: int, answers: Answers) -> None:
    topics: tuple[e.Topic, ...] = (*NAMES, "concept", "tone")
    for topic in topics:
        if answers.text(topic) != getattr(course.court.empire, topic):
            course.record(e.Described(topic, answers.text(topic)))


def amend(course: Course, seat: int, answers: Answers) -> None:
    house = course.court.houses[seat]
    if answers.text("player") != house.player:
        course.record(e.PlayerRenamed(seat, answers.text("player")))
    course.record(e.Amended(seat, sheet_of(answers)))


def correct_score(course: Course, seat: int, answers: Answers) -> None:
    was, points = course.court.houses[seat].points, answers.number("points")
    if points == was:
        raise Refusal(f"The score is already {was}.", "points")
    course.record(e.ScoreCorrected(seat, was, points, answers.text("why")))


def _is_needed(court: Court, seat: int) -> bool:
    """Whether play could not go on from here if this dynasty were out."""
    if court.stage == "showdown":
        return any(contender.seat == seat for contender in court.showdown)
    return court.stage in IN_CONFLICT - {"outcome", "fallen"} and seat in court.conflict.sides


def correct_fate(course: Course, seat: int, answers: Answers) -> None:
    court, leader = course.court, answers.number("leader")
    fate = None if answers.text("fate") == "standing" else decode(Fate, answers.text("fate"))
    house = court.houses[seat]
    if fate and house.standing == (leader,):
        if len(court.still_in) == 1:
            raise Refusal("That is the last leader in the empire, and someone has to rule.", "leader")
        if _is_needed(court, seat):
            raise Refusal(f"That would put {house.name} out. Finish this conflict first.", "leader")
    course.record(e.FateCorrected(seat, leader, fate, answers.text("words")))


def new_words(answers: Answers) -> e.Reworded:
    return e.Reworded(answers.text("scheme"), answers.text("title"), answers.text("text"))


def change_dice(course: Course, _: int, answers: Answers) -> None:
    course.record(
        e.OptionsSet(replace(course.court.options, dice="real" if answers.text("dice") == "real" else "app"))
    )


RULES: dict[str, Rule] = {
    "fact": add_fact,
    "rename": rename,
    "amend": amend,
    "correct-score": correct_score,
    "correct-fate": correct_fate,
    "dice": change_dice,
    "reword": lambda course, seat, answers: course.record(new_words(answers)),
    "reword-in-hand": lambda course, seat, answers: course.record(e.RewordedInHand(seat, new_words(answers))),
    "ruler-died": lambda course, seat, answers: course.record(e.RulerDied(answers.text("words"))),
    "pin": lambda course, seat, answers: course.record(e.Pinned(answers.spot("spot"))),
    "hand-over": lambda course, seat, _: course.record(
        e.SeatHanded(seat, True, course.court.houses[seat].player)
    ),
    "take-over": lambda course, seat, answers: course.record(
        e.SeatHanded(seat, False, answers.text("player"))
    ),
}
