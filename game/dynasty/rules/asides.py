"""The table's own edits and corrections."""

from dataclasses import replace

from game.dynasty import events as e
from game.dynasty.asks.founding import NAMES
from game.dynasty.coherence import IN_CONFLICT
from game.dynasty.rules.founding import sheet_of
from game.dynasty.rules.turn import Rule, Turn
from game.dynasty.state import MOST_FACTS, Court
from game.table.asks import Answers
from game.table.codec import decode
from game.table.refusal import Refusal


def add_fact(turn: Turn, _: int, answers: Answers) -> None:
    if len(turn.court.empire.facts) >= MOST_FACTS:
        raise Refusal(f"The empire already has {MOST_FACTS} facts, which is as many as it can keep.")
    turn.record(e.FactAdded(answers.text("question"), answers.text("answer"), own=True))


def rename(turn: Turn, _: int, answers: Answers) -> None:
    topics: tuple[e.Topic, ...] = (*NAMES, "concept", "tone")
    for topic in topics:
        if answers.text(topic) != getattr(turn.court.empire, topic):
            turn.record(e.Described(topic, answers.text(topic)))


def amend(turn: Turn, seat: int, answers: Answers) -> None:
    house = turn.court.houses[seat]
    if answers.text("player") != house.player:
        turn.record(e.PlayerRenamed(seat, answers.text("player")))
    turn.record(e.Amended(seat, sheet_of(answers)))


def correct_score(turn: Turn, seat: int, answers: Answers) -> None:
    was, points = turn.court.houses[seat].points, answers.number("points")
    if points == was:
        raise Refusal(f"The score is already {was}.", "points")
    turn.record(e.ScoreCorrected(seat, was, points, answers.text("why")))


def _is_needed(court: Court, seat: int) -> bool:
    """Whether play could not go on from here if this dynasty were out."""
    if court.stage == "showdown":
        return any(contender.seat == seat for contender in court.showdown)
    return court.stage in IN_CONFLICT - {"outcome", "fallen"} and seat in court.conflict.sides


def correct_fate(turn: Turn, seat: int, answers: Answers) -> None:
    court, leader = turn.court, answers.number("leader")
    fate = None if answers.text("fate") == "standing" else decode(e.Fate, answers.text("fate"))
    house = court.houses[seat]
    if fate and house.standing == (leader,):
        if len(court.still_in) == 1:
            raise Refusal("That is the last leader in the empire, and someone has to rule.", "leader")
        if _is_needed(court, seat):
            raise Refusal(f"That would put {house.name} out. Finish this conflict first.", "leader")
    turn.record(e.FateCorrected(seat, leader, fate, answers.text("words")))


def new_words(answers: Answers) -> e.Reworded:
    return e.Reworded(answers.text("scheme"), answers.text("title"), answers.text("text"))


def change_dice(turn: Turn, _: int, answers: Answers) -> None:
    turn.record(
        e.OptionsSet(replace(turn.court.options, dice="real" if answers.text("dice") == "real" else "app"))
    )


RULES: dict[str, Rule] = {
    "fact": add_fact,
    "rename": rename,
    "amend": amend,
    "correct-score": correct_score,
    "correct-fate": correct_fate,
    "dice": change_dice,
    "reword": lambda turn, seat, answers: turn.record(new_words(answers)),
    "reword-in-hand": lambda turn, seat, answers: turn.record(e.RewordedInHand(seat, new_words(answers))),
    "ruler-died": lambda turn, seat, answers: turn.record(e.RulerDied(answers.text("words"))),
    "pin": lambda turn, seat, answers: turn.record(e.Pinned(answers.spot("spot"))),
    "hand-over": lambda turn, seat, _: turn.record(e.SeatHanded(seat, True, turn.court.houses[seat].player)),
    "take-over": lambda turn, seat, answers: turn.record(e.SeatHanded(seat, False, answers.text("player"))),
}
