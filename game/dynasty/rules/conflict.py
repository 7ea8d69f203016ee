"""A conflict, from the picking of schemes to a leader's fall."""

from collections.abc import Sequence
from dataclasses import replace

from game.dynasty.asks.play import TOO_MANY_DICE
from game.dynasty.model import events as e
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.pieces import Fate
from game.dynasty.model.wants import AskKind, Want
from game.dynasty.rules import rounds
from game.dynasty.rules.course import Course, Rule
from game.dynasty.schemes.cards import suit_of
from game.dynasty.suggestions import frames
from game.table.asks import Answers
from game.table.codec import decode
from game.table.refusal import Refusal


def _present(answers: Answers) -> tuple[int, ...]:
    return tuple(map(int, answers.chosen("leaders")))


def plot(course: Course, seat: int, answers: Answers) -> None:
    began = e.ConflictBegan(seat, answers.number("target"), _present(answers))
    course.record(began, e.SchemePicked(seat, answers.text("scheme")))
    course.next(Want("scene"))


def _introduce(course: Course, side: int, answers: Answers) -> None:
    court = course.state.court
    seat, newcomers = court.conflict.sides[side], court.newcomers(side)
    dynasty = court.houses[seat].dynasty
    first, second, third = (
        replace(leader, role=answers.text(f"role-{n}"), description=answers.text(f"description-{n}"))
        if n in newcomers
        else leader
        for n, leader in enumerate(dynasty.leaders)
    )
    if (first, second, third) != dynasty.leaders:
        course.record(e.Amended(seat, replace(dynasty, leaders=(first, second, third))))


def set_scene(course: Course, _: int, answers: Answers) -> None:
    _introduce(course, 0, answers)
    if (frame := e.Framed(*map(answers.text, frames.PARTS))) != e.Framed():
        course.record(frame)
    rounds.call_for_scheme(course, Want("answer", course.state.court.conflict.sides[1]))


def answer(course: Course, seat: int, answers: Answers) -> None:
    course.record(e.SchemePicked(seat, answers.text("scheme")), e.Answered(_present(answers)))
    course.next(Want("flip"))


def flip(course: Course, _: int, answers: Answers) -> None:
    _introduce(course, 1, answers)
    active, opposing = course.state.court.conflict.sides
    hidden = [course.state.seen_by(active).mine, course.state.seen_by(opposing).mine]
    ours, theirs = (str(mine.picked) for mine in hidden)
    course.record(*(words for mine in hidden for words in mine.reworded if words.scheme == mine.picked))
    prey = course.state.court.options.prey
    free_die = None
    if prey(suit_of(ours)) == suit_of(theirs):
        free_die = active
    elif prey(suit_of(theirs)) == suit_of(ours):
        free_die = opposing
    course.record(e.Flipped((ours, theirs), free_die))
    course.next(Want("stakes"))


def call_for_bids(course: Course, _: int, answers: Answers) -> None:
    court = course.state.court
    active, opposing = court.conflict.sides
    others = [house for house in court.clockwise(active) if house.seat not in (active, opposing)]
    # The rivals speak on a tap of their own, so that a person's bid can still be taken back.
    person_bids = not all(court.houses[seat].rival for seat in (active, opposing))
    hearing = [Want("court")] if person_bids and any(house.rival for house in others) else []
    # The opposing player had the tablet last, so bidding first saves a hand-over.
    bids = [Want("bid", opposing), Want("bid", active)]
    if court.options.bids == "fists":
        bids, hearing = [want for want in bids if court.houses[want.seat or 0].rival], []
    course.next(*bids, *hearing, *(Want("support", house.seat) for house in others), Want("roll"))


def bid(course: Course, seat: int, answers: Answers) -> None:
    course.record(e.BidPlaced(seat, answers.number("dice")))


def support(course: Course, seat: int, answers: Answers) -> None:
    house = course.state.court.houses[seat]
    extra = 0 if house.out else answers.number("extra")
    # Checked here and not by the field, because the ask is public and the count is not.
    if extra > course.state.secrets[seat].dice:
        raise Refusal(str(TOO_MANY_DICE), "extra")
    course.record(e.Supported(seat, answers.number("to"), extra, rival=house.rival))


def _bid_of(course: Course, side: int, answers: Answers) -> int:
    court = course.state.court
    seat = court.conflict.sides[side]
    mine = course.state.secrets[seat]
    if f"bid-{side}" in answers.values:
        return answers.number(f"bid-{side}")
    if mine.bid is None and court.options.bids == "fists":
        # The seat was handed to a rival with its player's fist still closed.
        return mine.dice // (court.houses[seat].conflicts_left + 1)
    return mine.bid or 0


def cut_to_size(sides: tuple[int, int], bids: Sequence[int], held: Sequence[int]) -> e.BidsRevealed:
    """A bid of more than its side holds counts as all that it holds."""
    cut = tuple(seat for seat, bid, most in zip(sides, bids, held, strict=True) if bid > most)
    return e.BidsRevealed((min(bids[0], held[0]), min(bids[1], held[1])), cut)


def roll(course: Course, _: int, answers: Answers) -> None:
    sides = course.state.court.conflict.sides
    bids = [_bid_of(course, side, answers) for side in (0, 1)]
    course.record(cut_to_size(sides, bids, [course.state.secrets[seat].dice for seat in sides]))
    if course.state.court.options.dice == "real":
        course.next(Want("tally"))
    else:
        _roll_for_both(course)


def tablet_roll(course: Course, conflict: Conflict) -> e.Rolled:
    """Rolls both pools. Each die always lands the same way, so a corrected pool only gains or loses dice."""
    first, second = (
        rounds.roll(course, dice, "conflict", conflict.number, side)
        for side, dice in enumerate(conflict.pools)
    )
    hits = rounds.successes(first), rounds.successes(second)
    return replace(result_of(course, conflict, hits), rolls=(first, second))


def _roll_for_both(course: Course) -> None:
    _resolve(course, tablet_roll(course, course.state.court.conflict))


def successes_in(answers: Answers) -> tuple[int, int]:
    return answers.number("successes-0"), answers.number("successes-1")


def tally(course: Course, _: int, answers: Answers) -> None:
    if course.state.court.options.dice == "real":
        _resolve(course, result_of(course, course.state.court.conflict, successes_in(answers)))
    else:
        _roll_for_both(course)


def result_of(course: Course, conflict: Conflict, hits: tuple[int, int]) -> e.Rolled:
    if hits[0] == hits[1]:
        return e.Rolled(hits)
    side = hits.index(max(hits))
    counted = conflict.schemes if course.state.court.options.deadly == "either" else [conflict.schemes[side]]
    deadly = any(course.state.deck.scheme(scheme).deadly for scheme in counted)
    return e.Rolled(hits, conflict.sides[side], deadly=deadly)


def scoring(conflict: Conflict, result: e.Rolled) -> list[e.Scored]:
    """The winner takes both schemes. In a tie, each side keeps its own."""
    if result.winner is None:
        return [e.Scored(seat, 1, (own,)) for seat, own in zip(conflict.sides, conflict.schemes, strict=True)]
    return [e.Scored(result.winner, 2, conflict.schemes)]


def _resolve(course: Course, result: e.Rolled) -> None:
    course.record(result, *scoring(course.state.court.conflict, result))
    course.next(Want("outcome"))


def play_out(course: Course, _: int, answers: Answers) -> None:
    if (loser := course.state.court.owes_leader) is not None:
        course.next(Want("fall", loser))
    else:
        rounds.next_conflict(course)


def fall(course: Course, seat: int, answers: Answers) -> None:
    fate = decode(Fate, answers.text("fate"))
    course.record(e.LeaderFell(seat, answers.number("leader"), fate))
    clear_the_fallen(course)
    course.next(Want("fallen"))


def clear_the_fallen(course: Course) -> None:
    """Takes fallen leaders out of the scene being played. If that leaves a side empty, its next steps in."""
    court = course.state.court
    if not court.fighting:
        return
    present = []
    for seat, leaders in zip(court.conflict.sides, court.conflict.present, strict=True):
        standing = court.houses[seat].standing
        present.append(leaders and (tuple(n for n in leaders if n in standing) or standing[:1]))
    if tuple(present) != court.conflict.present:
        course.record(e.PresenceCorrected((present[0], present[1])))


def mourn(course: Course, _: int, answers: Answers) -> None:
    # After a late correction, the next conflict is already under way.
    if not course.wants:
        rounds.next_conflict(course)


RULES: dict[AskKind, Rule] = {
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
    "fallen": mourn,
}
