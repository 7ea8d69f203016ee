"""The table's corrections, and all that has to be worked out again after one."""

from dataclasses import replace

from game.dynasty.model import events as e
from game.dynasty.model.court import Court
from game.dynasty.model.pieces import Fate, Grounds
from game.dynasty.model.state import State
from game.dynasty.model.wants import AFTER_ROLL, FALLING, ROUND_OVER, AskKind, Want
from game.dynasty.rules import conflict, rounds
from game.dynasty.rules.course import Course, Rule
from game.language import _
from game.table.asks import Answers
from game.table.codec import decode
from game.table.refusal import Refusal


def correct_score(course: Course, seat: int, answers: Answers) -> None:
    was, points = course.state.court.houses[seat].points, answers.number("points")
    if points == was:
        raise Refusal(_("The score is already {points}.", points=was), "points")
    course.record(e.ScoreCorrected(seat, was, points))
    reckon_again(course)


def _leaders_needed(court: Court, seat: int) -> int:
    """How many of its leaders must stand for play to go on from here."""
    return (seat in court.fighting) + (Want("fall", seat) in court.wants)


def correct_fate(course: Course, seat: int, answers: Answers) -> None:
    court, leader = course.state.court, answers.number("leader")
    fate = None if answers.text("fate") == "standing" else decode(Fate, answers.text("fate"))
    house = court.houses[seat]
    if fate is None and leader in house.standing:
        raise Refusal(_("{leader} is already standing.", leader=house.dynasty.leaders[leader].name), "leader")
    if fate and leader in house.standing:
        if court.leaders_left <= 1 + (court.stage == "fall"):
            raise Refusal(_("That is the last leader in the empire, and someone has to rule."), "leader")
        if len(house.standing) <= _leaders_needed(court, seat):
            raise Refusal(
                _("That would put {dynasty} out. Finish this conflict first.", dynasty=house.name), "leader"
            )
    course.record(e.FateCorrected(seat, leader, fate))
    conflict.clear_the_fallen(course)
    reckon_again(course)


def record_death(course: Course, _: int, answers: Answers) -> None:
    course.record(e.RulerDied())
    # A successor who has yet to tell of being named is crowned instead.
    if course.state.court.stage == "proclaim":
        reckon_again(course)


def correct_result(course: Course, seat: int, answers: Answers) -> None:
    was, hits = course.state.court.decided, conflict.successes_in(answers)
    if was.result and hits == was.result.successes:
        raise Refusal(
            _("The result is already {ours} to {theirs}.", ours=hits[0], theirs=hits[1]), "successes-0"
        )
    replace_result(course, conflict.result_of(course, was, hits))


def already_made(change: int, by_hand: int) -> int:
    """How much of a change in points or dice a correction by hand has made already."""
    return min(change, by_hand, key=abs) if change * by_hand > 0 else 0


def _rescore(course: Course, result: e.Rolled) -> None:
    was = course.state.court.decided
    scoring = conflict.scoring(was, result)
    for seat, by_hand in zip(was.sides, was.points_by_hand, strict=True):
        old, new = (sum(one.points for one in each if one.seat == seat) for each in (was.scored, scoring))
        if points := already_made(new - old, by_hand):
            course.record(e.PointsAbsorbed(seat, points))
    course.record(e.ResultCorrected(result), *scoring)


def _count_a_fall_by_hand(course: Course) -> None:
    """Counts a leader that the table has already taken from the true loser as the one that the loss cost."""
    court = course.state.court
    for seat, leader in court.decided.felled_by_hand:
        if seat == court.decided.loser and (fall := court.houses[seat].falls[leader]):
            course.record(e.LeaderFell(seat, leader, fall.fate))
            return


def replace_result(course: Course, result: e.Rolled) -> None:
    """Gives the last conflict its true result, and works out points, victory piles and the fall again."""
    before = course.state.court
    _rescore(course, result)
    if result.winner == before.decided.winner:
        return
    if before.decided.fell:
        course.record(e.FallWithdrawn())
    if result.deadly:
        _count_a_fall_by_hand(course)
    loser = course.state.court.owes_leader
    falls = [] if loser is None else [Want("fall", loser)]
    if before.fighting:
        if loser in before.fighting and len(course.state.court.houses[loser or 0].standing) == 1:
            raise Refusal(
                _(
                    "That would put {dynasty} out in the middle of a conflict. "
                    "Undo back to the last one, or finish this one and correct the scores and fates.",
                    dynasty=before.houses[loser or 0].name,
                )
            )
        course.wants[:] = [*falls, *(want for want in course.wants if want.kind not in FALLING)]
    elif before.stage in AFTER_ROLL:
        course.wants[:] = [Want("outcome")]
    elif before.stage in ROUND_OVER and not falls:
        reckon_again(course)
    else:
        if before.stage in ROUND_OVER:
            _reopen(course)
        course.wants[:] = falls
        if not falls:
            rounds.next_conflict(course)


def _settle_missed(course: Course, owed: list[int]) -> None:
    paid = zip(course.state.court.houses, owed, strict=True)
    course.record(*(e.MissedCorrected(house.seat, due) for house, due in paid if house.missed[-1] != due))


def _reopen(course: Course) -> None:
    course.record(e.RoundReopened())
    _settle_missed(course, [0] * len(course.state.court.houses))
    course.wants.clear()


def reckon_again(course: Course) -> None:
    """Works out a finished round's lead anew. A showdown or a ceremony goes on only if it still holds."""
    if course.state.court.stage not in ROUND_OVER:
        return
    _settle_missed(
        course, [rounds.owed_for_missing(course.state.court, house) for house in course.state.court.houses]
    )
    court = course.state.court
    front, by = rounds.lead(court)
    if len(court.able) > 1:  # A dynasty is back, with conflicts still to play.
        _reopen(course)
        rounds.next_conflict(course)
    elif _still_holds(course.state, front, by):
        course.record(e.RoundRecounted(rounds.scores(court), _restated(court, by)))
    else:
        course.record(e.RoundReopened())
        course.wants.clear()
        rounds.declare(course)


def _still_holds(state: State, front: list[int], by: Grounds) -> bool:
    court, named = state.court, state.court.verdict
    if by == "showdown":
        tied = court.showdowns[0].contenders if court.showdowns else court.showdown
        same = tuple(replace(one, faces=()) for one in tied) == rounds.contenders(state, front)
        return same and (named is None or named.by == "showdown")
    final = rounds.verdict(court, front[0], by).rank == "ruler"
    return named is not None and (named.seat, named.rank == "ruler") == (front[0], final)


def _restated(court: Court, by: Grounds) -> e.Named | None:
    if court.verdict and court.stage == "proclaim":
        return rounds.verdict(court, court.verdict.seat, by)
    return court.verdict and replace(court.verdict, by=by)


RULES: dict[AskKind, Rule] = {
    "correct-score": correct_score,
    "correct-fate": correct_fate,
    "correct-result": correct_result,
    "ruler-died": record_death,
}
