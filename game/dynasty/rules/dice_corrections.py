"""Corrects the bids and support of a conflict, and a dynasty's hidden dice."""

from dataclasses import replace

from game.dynasty.model import events as e
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.state import State
from game.dynasty.model.wants import AskKind
from game.dynasty.rules import conflict
from game.dynasty.rules.corrections import already_made, reckon_again, replace_result
from game.dynasty.rules.course import Course, Rule
from game.language import _, ngettext
from game.table.asks import Answers
from game.table.refusal import Refusal


def correct_pools(course: Course, seat: int, answers: Answers) -> None:
    """Hidden dice are given back or spent to match, and a result that stands is worked out again."""
    was = course.state.court.open_to_correction
    assert was
    support = tuple(_true_support(course.state, was, given, answers) for given in was.support)
    bids = _true_bids(course.state, was, answers)
    now = replace(was, support=support, bids=bids.bids if bids else (), cut=bids.cut if bids else ())
    result = _true_result(course, now, answers)
    if now == was and result == was.result:
        raise Refusal(_("Nothing has been changed."))
    if now != was:
        seats = range(len(course.state.secrets))
        shows_dice = now.cut != was.cut or any(now.spent(each) > was.spent(each) for each in seats)
        course.record(e.PoolsCorrected(was.number - 1, support, bids, shows_dice))
        for each in seats:
            _give_back(course, each, was.spent(each) - now.spent(each))
    if result and result != was.result:
        replace_result(course, result)
    if result is None or result.winner == was.winner:
        reckon_again(course)  # A showdown is rolled with the hidden dice that are left.


def _could_spend(state: State, was: Conflict, seat: int) -> int:
    """The hidden dice that a seat had for the conflict, with any that it has since taken away by hand."""
    mine = state.secrets[seat]
    return was.spent(seat) + mine.dice + max(0, -mine.dice_by_hand)


def _true_support(state: State, was: Conflict, given: e.Supported, answers: Answers) -> e.Supported:
    field = f"extra-{given.seat}"
    extra = answers.values.get(field, given.extra)
    if extra > _could_spend(state, was, given.seat):
        dynasty = state.court.houses[given.seat].name
        raise Refusal(_("That is more hidden dice than {dynasty} had.", dynasty=dynasty), field)
    return replace(given, to=int(answers.values.get(f"to-{given.seat}", given.to)), extra=extra)


def _true_bids(state: State, was: Conflict, answers: Answers) -> e.BidsRevealed | None:
    if not was.bids:
        return None
    entered = tuple(answers.values.get(f"bid-{side}", bid) for side, bid in enumerate(was.bids))
    if entered == was.bids:
        return e.BidsRevealed((entered[0], entered[1]), was.cut)
    return conflict.cut_to_size(was.sides, entered, [_could_spend(state, was, seat) for seat in was.sides])


def _true_result(course: Course, now: Conflict, answers: Answers) -> e.Rolled | None:
    if now.result is None:
        return None
    if not now.counted_by_hand:
        return conflict.tablet_roll(course, now)
    hits = conflict.successes_in(answers)
    for side, dice in enumerate(now.pools):
        if hits[side] > dice:
            message = ngettext(
                "That leaves {dynasty} {count} die, so the successes cannot be {successes}.",
                "That leaves {dynasty} {count} dice, so the successes cannot be {successes}.",
                dice,
                dynasty=course.state.court.houses[now.sides[side]].name,
                successes=hits[side],
            )
            raise Refusal(message, f"successes-{side}")
    return conflict.result_of(course, now, hits)


def _give_back(course: Course, seat: int, dice: int) -> None:
    """Returns hidden dice to a seat, or takes them if negative, less any that it has put right by hand."""
    if dice:
        mine = course.state.secrets[seat]
        made = already_made(dice, mine.dice_by_hand)
        course.record(e.DiceRecounted(seat, mine.dice + dice - made, mine.dice_by_hand - made))


def correct_hidden_dice(course: Course, seat: int, answers: Answers) -> None:
    mine, dice = course.state.secrets[seat], answers.number("dice")
    if dice == mine.dice:
        raise Refusal(_("Nothing has been changed."), "dice")
    by_hand = mine.dice_by_hand + dice - mine.dice
    course.record(e.DiceRecounted(seat, dice, by_hand), e.HiddenDiceCorrected(seat))
    reckon_again(course)


RULES: dict[AskKind, Rule] = {"correct-pools": correct_pools, "correct-hidden-dice": correct_hidden_dice}
