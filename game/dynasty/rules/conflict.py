"""A conflict, from the picking of schemes to a leader's fall."""

from typing import Literal

from game.dynasty import events as e
from game.dynasty.asks.play import TOO_MANY_DICE
from game.dynasty.cards import suit_of
from game.dynasty.pieces import Fate
from game.dynasty.rules import rounds
from game.dynasty.rules.course import Course, Rule
from game.dynasty.wants import Want
from game.table.asks import Answers
from game.table.codec import decode
from game.table.refusal import Refusal


def _present(answers: Answers) -> tuple[int, ...]:
    return tuple(map(int, answers.chosen("leaders")))


def _narrate(course: Course, moment: Literal["scene", "flip", "outcome"], answers: Answers) -> None:
    if words := answers.text("words"):
        course.record(e.Narrated(moment, words))


def plot(course: Course, seat: int, answers: Answers) -> None:
    began = e.ConflictBegan(seat, answers.number("target"), _present(answers))
    course.record(began, e.SchemePicked(seat, answers.text("scheme")))
    course.next(Want("scene"))


def set_scene(course: Course, _: int, answers: Answers) -> None:
    _narrate(course, "scene", answers)
    rounds.call_for_scheme(course, Want("answer", course.court.conflict.sides[1]))


def answer(course: Course, seat: int, answers: Answers) -> None:
    course.record(e.SchemePicked(seat, answers.text("scheme")), e.Answered(_present(answers)))
    course.next(Want("flip"))


def flip(course: Course, _: int, answers: Answers) -> None:
    _narrate(course, "flip", answers)
    active, opposing = course.court.conflict.sides
    hidden = [course.state.secrets[active], course.state.secrets[opposing]]
    ours, theirs = (str(mine.picked) for mine in hidden)
    course.record(*(words for mine in hidden for words in mine.reworded if words.scheme == mine.picked))
    prey = course.court.options.prey
    free_die = None
    if prey(suit_of(ours)) == suit_of(theirs):
        free_die = active
    elif prey(suit_of(theirs)) == suit_of(ours):
        free_die = opposing
    course.record(e.Flipped((ours, theirs), free_die))
    course.next(Want("stakes"))


def call_for_bids(course: Course, _: int, answers: Answers) -> None:
    court = course.court
    active, opposing = court.conflict.sides
    others = [house for house in court.clockwise(active) if house.seat not in (active, opposing)]
    # The rivals speak on a tap of their own, so that a person's bid can still be taken back.
    person_bids = not all(court.houses[seat].rival for seat in (active, opposing))
    hearing = [Want("court")] if person_bids and any(house.rival for house in others) else []
    # The opposing player had the tablet last, so bidding first saves a hand-over.
    bids = [Want("bid", opposing), Want("bid", active)]
    course.next(*bids, *hearing, *(Want("support", house.seat) for house in others), Want("roll"))


def bid(course: Course, seat: int, answers: Answers) -> None:
    course.record(e.BidPlaced(seat, answers.number("dice")))


def support(course: Course, seat: int, answers: Answers) -> None:
    house = course.court.houses[seat]
    extra = 0 if house.out else answers.number("extra")
    # Checked here and not by the field, because the ask is public and the count is not.
    if extra > course.state.secrets[seat].dice:
        raise Refusal(TOO_MANY_DICE, "extra")
    course.record(e.Supported(seat, answers.number("to"), extra, answers.text("why"), house.rival))


def roll(course: Course, _: int, answers: Answers) -> None:
    ours, theirs = (course.state.secrets[seat].bid or 0 for seat in course.court.conflict.sides)
    course.record(e.BidsRevealed((ours, theirs)))
    if course.court.options.dice == "real":
        course.next(Want("tally"))
        return
    number = len(course.court.conflicts)
    first, second = (
        rounds.roll(course, dice, "conflict", number, side)
        for side, dice in enumerate(course.court.conflict.pools)
    )
    _resolve(course, (rounds.successes(first), rounds.successes(second)), (first, second))


def tally(course: Course, _: int, answers: Answers) -> None:
    _resolve(course, (answers.number("successes-0"), answers.number("successes-1")), None)


def _resolve(
    course: Course, hits: tuple[int, int], rolls: tuple[tuple[int, ...], tuple[int, ...]] | None
) -> None:
    conflict = course.court.conflict
    if hits[0] == hits[1]:
        course.record(e.Rolled(hits, None, rolls))
        course.record(
            *(e.Scored(seat, 1, (own,)) for seat, own in zip(conflict.sides, conflict.schemes, strict=True))
        )
    else:
        side = hits.index(max(hits))
        counted = conflict.schemes if course.court.options.deadly == "either" else [conflict.schemes[side]]
        deadly = any(course.state.deck.scheme(scheme).deadly for scheme in counted)
        winner = conflict.sides[side]
        course.record(e.Rolled(hits, winner, rolls, deadly), e.Scored(winner, 2, conflict.schemes))
    course.next(Want("outcome"))


def play_out(course: Course, _: int, answers: Answers) -> None:
    _narrate(course, "outcome", answers)
    if (loser := course.court.owes_leader) is not None:
        course.next(Want("fall", loser))
    else:
        rounds.next_conflict(course)


def fall(course: Course, seat: int, answers: Answers) -> None:
    fate = decode(Fate, answers.text("fate"))
    course.record(e.LeaderFell(seat, answers.number("leader"), fate, answers.text("words")))
    course.next(Want("fallen"))


RULES: dict[str, Rule] = {
    "plot": plot,
    "scene": set_scene,
    "answer": answer,
    "flip": flip,
    "stakes": call_for_bids,
    "bid": bid,
    "court": lambda course, seat, answers: None,
    "support": support,
    "roll": roll,
    "tally": tally,
    "outcome": play_out,
    "fall": fall,
    "fallen": lambda course, seat, answers: rounds.next_conflict(course),
}
