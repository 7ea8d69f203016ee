"""A conflict, from the picking of schemes to a leader's fall."""

from typing import Literal

from game.dynasty import events as e
from game.dynasty.asks.play import TOO_MANY_DICE
from game.dynasty.cards import suit_of
from game.dynasty.events import Want
from game.dynasty.rules import rounds
from game.dynasty.rules.turn import Rule, Turn
from game.table.asks import Answers
from game.table.codec import decode
from game.table.refusal import Refusal


def _present(answers: Answers) -> tuple[int, ...]:
    return tuple(map(int, answers.chosen("leaders")))


def _narrate(turn: Turn, moment: Literal["scene", "flip", "outcome"], answers: Answers) -> None:
    if words := answers.text("words"):
        turn.record(e.Narrated(moment, words))


def plot(turn: Turn, seat: int, answers: Answers) -> None:
    began = e.ConflictBegan(seat, answers.number("target"), _present(answers))
    turn.record(began, e.SchemePicked(seat, answers.text("scheme")))
    turn.then(Want("scene"))


def set_scene(turn: Turn, _: int, answers: Answers) -> None:
    _narrate(turn, "scene", answers)
    rounds.call_for_scheme(turn, Want("answer", turn.court.conflict.sides[1]))


def answer(turn: Turn, seat: int, answers: Answers) -> None:
    turn.record(e.SchemePicked(seat, answers.text("scheme")), e.Answered(_present(answers)))
    turn.then(Want("flip"))


def flip(turn: Turn, _: int, answers: Answers) -> None:
    _narrate(turn, "flip", answers)
    active, opposing = turn.court.conflict.sides
    hidden = [turn.state.secrets[active], turn.state.secrets[opposing]]
    ours, theirs = (str(mine.picked) for mine in hidden)
    turn.record(*(words for mine in hidden for words in mine.reworded if words.scheme == mine.picked))
    prey = turn.court.options.prey
    free_die = None
    if prey(suit_of(ours)) == suit_of(theirs):
        free_die = active
    elif prey(suit_of(theirs)) == suit_of(ours):
        free_die = opposing
    turn.record(e.Flipped((ours, theirs), free_die))
    turn.then(Want("stakes"))


def call_for_bids(turn: Turn, _: int, answers: Answers) -> None:
    court = turn.court
    active, opposing = court.conflict.sides
    others = [house for house in court.clockwise(active) if house.seat not in (active, opposing)]
    # The rivals speak on a tap of their own, so that the last bid can still be taken back.
    hearing = [Want("court")] if any(house.rival for house in others) else []
    # The opposing player had the tablet last, so bidding first saves a hand-over.
    bids = [Want("bid", opposing), Want("bid", active)]
    turn.then(*bids, *hearing, *(Want("support", house.seat) for house in others), Want("roll"))


def bid(turn: Turn, seat: int, answers: Answers) -> None:
    turn.record(e.BidPlaced(seat, answers.number("dice")))


def support(turn: Turn, seat: int, answers: Answers) -> None:
    house = turn.court.houses[seat]
    extra = 0 if house.out else answers.number("extra")
    # Checked here and not by the field, because the ask is public and the count is not.
    if extra > turn.state.secrets[seat].dice:
        raise Refusal(TOO_MANY_DICE, "extra")
    turn.record(e.Supported(seat, answers.number("to"), extra, answers.text("why"), house.rival))


def roll(turn: Turn, _: int, answers: Answers) -> None:
    ours, theirs = (turn.state.secrets[seat].bid or 0 for seat in turn.court.conflict.sides)
    turn.record(e.BidsRevealed((ours, theirs)))
    if turn.court.options.dice == "real":
        turn.then(Want("tally"))
        return
    number = len(turn.court.conflicts)
    first, second = (
        rounds.roll(turn, dice, "conflict", number, side)
        for side, dice in enumerate(turn.court.conflict.pools)
    )
    _resolve(turn, (rounds.successes(first), rounds.successes(second)), (first, second))


def tally(turn: Turn, _: int, answers: Answers) -> None:
    _resolve(turn, (answers.number("successes-0"), answers.number("successes-1")), None)


def _resolve(
    turn: Turn, hits: tuple[int, int], rolls: tuple[tuple[int, ...], tuple[int, ...]] | None
) -> None:
    conflict = turn.court.conflict
    if hits[0] == hits[1]:
        turn.record(e.Rolled(hits, None, rolls))
        turn.record(
            *(e.Scored(seat, 1, (own,)) for seat, own in zip(conflict.sides, conflict.schemes, strict=True))
        )
    else:
        side = hits.index(max(hits))
        counted = conflict.schemes if turn.court.options.deadly == "either" else [conflict.schemes[side]]
        deadly = any(turn.state.deck.scheme(scheme).deadly for scheme in counted)
        winner = conflict.sides[side]
        turn.record(e.Rolled(hits, winner, rolls, deadly), e.Scored(winner, 2, conflict.schemes))
    turn.then(Want("outcome"))


def play_out(turn: Turn, _: int, answers: Answers) -> None:
    _narrate(turn, "outcome", answers)
    if (loser := turn.court.owes_leader) is not None:
        turn.then(Want("fall", loser))
    else:
        rounds.next_conflict(turn)


def fall(turn: Turn, seat: int, answers: Answers) -> None:
    fate = decode(e.Fate, answers.text("fate"))
    turn.record(e.LeaderFell(seat, answers.number("leader"), fate, answers.text("words")))
    turn.then(Want("fallen"))


RULES: dict[str, Rule] = {
    "plot": plot,
    "scene": set_scene,
    "answer": answer,
    "flip": flip,
    "stakes": call_for_bids,
    "bid": bid,
    "court": lambda turn, seat, answers: None,
    "support": support,
    "roll": roll,
    "tally": tally,
    "outcome": play_out,
    "fall": fall,
    "fallen": lambda turn, seat, answers: rounds.next_conflict(turn),
}
