"""A round: hands and hidden dice, whose move it is, and who has won."""

from dataclasses import replace

from game.dynasty.asks.play import ANY_MIX
from game.dynasty.model import events as e
from game.dynasty.model.conflict import SUCCESS
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.pieces import Contender, Grounds
from game.dynasty.model.state import HAND, HIDDEN_DICE, State
from game.dynasty.model.wants import AskKind, Want
from game.dynasty.rules.course import Course, Rule
from game.dynasty.schemes.cards import GRIDS, ROWS, SUITS, suit_of
from game.table.asks import Answers


def begin_round(course: Course, first: int) -> None:
    course.record(e.RoundBegan(course.state.court.round + 1, first))
    next_conflict(course)


def next_conflict(course: Course) -> None:
    court = course.state.court
    # Everyone at the start of a round; later, only a dynasty that a correction has brought back.
    wanting = [
        h for h in court.clockwise(court.turn) if not h.out and not course.state.secrets[h.seat].supplied
    ]
    if len(court.able) < 2:
        _end_round(course)
    elif wanting:
        _supply(course, wanting)
    else:
        call_for_scheme(course, Want("plot", court.able[0].seat))


def _supply(course: Course, houses: list[House]) -> None:
    """Gives each dynasty its hidden dice for the round, and a grid or a turn to draw."""
    options, draws = course.state.court.options, []
    for house in houses:
        mine = course.state.secrets[house.seat]
        course.record(
            e.DiceHidden(house.seat, HIDDEN_DICE + (mine.dice if options.spare_dice == "keep" else 0))
        )
        if options.schemes == "cards":
            draws += [] if options.draws_late else [Want("draw", house.seat)]
        else:
            others = [grid for grid in range(1, GRIDS + 1) if grid != mine.grid]
            course.record(
                e.SheetDealt(
                    house.seat, course.chance.pick(others, "sheet", course.state.court.round, house.seat)
                )
            )
    if options.founding == "quick" and course.state.court.round == 1:
        next_conflict(course)  # The opening passage has just begun the round.
    else:
        course.next(*draws, Want("begin"))


def _pick_a_spread(course: Course, seat: int) -> None:
    """Fills the seat's mix, each time from a deck that it has picked least."""
    while len(mix := course.state.secrets[seat].mix) < HAND:
        left = course.state.decks_left(seat)
        fewest = [suit for suit in left if mix.count(suit) == min(map(mix.count, left))]
        suit = course.chance.pick(fewest, "mix", course.state.court.round, seat, len(mix))
        course.record(e.DeckPicked(seat, suit))


def draw(course: Course, seat: int, answers: Answers) -> None:
    """Picks one deck to draw from. The hand is dealt once all four picks are made."""
    if answers.text("suit") == ANY_MIX:
        _pick_a_spread(course, seat)
    else:
        course.record(e.DeckPicked(seat, suit_of(answers.text("suit"))))
    mix = course.state.secrets[seat].mix
    if len(mix) < HAND:
        course.next(Want("draw", seat))
        return
    decks = {
        suit: course.chance.shuffled(course.state.undrawn(suit), "deal", course.state.court.round, seat)
        for suit in SUITS
    }
    hand = tuple(scheme for suit in SUITS for scheme in decks[suit][: mix.count(suit)])
    course.record(e.Dealt(seat, hand, course.state.court.houses[seat].rival))
    if not course.state.court.options.draws_late:  # Otherwise the next screen shows the hand.
        course.next(Want("hand", seat))


def call_for_scheme(course: Course, want: Want) -> None:
    court, seat = course.state.court, want.seat or 0
    if court.options.schemes == "sheets":
        row = course.chance.die(ROWS, "row", court.round, seat, court.houses[seat].played)
        course.record(e.RowRolled(seat, row, court.houses[seat].rival))
    course.next(want)
    if court.options.draws_late and not course.state.secrets[seat].hand:
        course.next(Want("draw", seat))
    is_new = court.options.founding == "quick" and court.round == 1 and not court.houses[seat].played
    if is_new and court.options.schemes == "sheets":
        course.next(Want("hand", seat))  # where a player meets their ready-made dynasty


def owed_for_missing(court: Court, house: House) -> int:
    """Its points for the conflicts that it missed, if the round is over."""
    counted = court.options.schemes == "sheets" or court.options.missed == "always"
    return house.conflicts_left if counted and len(court.still_in) > 1 and len(court.able) < 2 else 0


def scores(court: Court) -> tuple[int, ...]:
    return tuple(house.points for house in court.houses)


def lead(court: Court) -> tuple[list[int], Grounds]:
    """Who is in front and on what grounds. Several need a showdown."""
    still_in = court.still_in
    ahead = [house for house in still_in if house.points == max(h.points for h in still_in)]
    strongest = [house.seat for house in ahead if len(house.standing) == max(len(h.standing) for h in ahead)]
    if len(strongest) > 1:
        return strongest, "showdown"
    return strongest, "survival" if len(still_in) == 1 else "points" if len(ahead) == 1 else "leaders"


def verdict(court: Court, seat: int, by: Grounds) -> e.Named:
    if court.round > 1 or court.options.rounds == "one" or by == "survival":
        return e.Named(seat, "ruler", by)
    return e.Named(seat, "crowned" if court.empire.ruler_dead else "successor", by)


def _end_round(course: Course) -> None:
    court = course.state.court
    course.record(*(e.Scored(h.seat, owed) for h in court.houses if (owed := owed_for_missing(court, h))))
    declare(course)


def declare(course: Course) -> None:
    """Ends the round on the scores as they stand."""
    course.record(e.RoundEnded(scores(course.state.court)))
    front, by = lead(course.state.court)
    if by == "showdown":
        _call_showdown(course, front)
    else:
        _name(course, front[0], by)


def contenders(state: State, seats: list[int]) -> tuple[Contender, ...]:
    """In a showdown, each rolls one die and its unspent hidden dice."""
    return tuple(Contender(seat, 1 + state.secrets[seat].dice) for seat in seats)


def _call_showdown(course: Course, seats: list[int]) -> None:
    course.record(e.ShowdownCalled(contenders(course.state, seats)))
    course.next(Want("showdown"))


def roll(course: Course, dice: int, *name: str | int) -> tuple[int, ...]:
    return tuple(course.chance.die(6, *name, die) for die in range(dice))


def successes(faces: tuple[int, ...]) -> int:
    return sum(face >= SUCCESS for face in faces)


def showdown(course: Course, _: int, answers: Answers) -> None:
    court = course.state.court
    if court.options.dice == "real":
        rolled, best = court.showdown, [answers.number("winner")]
    else:
        rolled = tuple(
            replace(one, faces=roll(course, one.dice, "showdown", court.showdown_rolls, one.seat))
            for one in court.showdown
        )
        most = max(successes(one.faces) for one in rolled)
        best = [one.seat for one in rolled if successes(one.faces) == most]
    course.record(e.ShowdownRolled(rolled, tuple(best)))
    if len(best) == 1:
        _name(course, best[0], "showdown")
    else:
        _call_showdown(course, best)


def _name(course: Course, seat: int, by: Grounds) -> None:
    others = [house.seat for house in course.state.court.clockwise(seat)[1:]]
    course.record(verdict(course.state.court, seat, by))
    if course.state.court.ruler is None:
        course.next(Want("proclaim", seat), *(Want("oath", other) for other in others))
    else:
        displays = [Want("display", other) for other in others]
        course.next(Want("proclaim", seat), *displays, *(Want("epilogue", each) for each in [*others, seat]))


def agree_second_round(course: Course, _: int, answers: Answers) -> None:
    winner = course.state.court.named[-1]
    course.record(e.SecondRoundAgreed())
    course.wants.clear()
    _name(course, winner.seat, winner.by)


def _speech(occasion: e.Occasion) -> Rule:
    def speak(course: Course, seat: int, answers: Answers) -> None:
        course.record(e.Spoke(seat, occasion))
        if occasion == "oath" and not course.wants:
            begin_round(course, course.state.court.named[0].seat)

    return speak


RULES: dict[AskKind, Rule] = {
    "draw": draw,
    "hand": lambda course, seat, answers: None,
    "begin": lambda course, seat, answers: next_conflict(course),
    "showdown": showdown,
    "second-round": agree_second_round,
    "proclaim": _speech("proclaim"),
    "oath": _speech("oath"),
    "display": _speech("display"),
    "epilogue": _speech("epilogue"),
}
