"""A round: hands and hidden dice, whose move it is, and who has won."""

from dataclasses import replace
from typing import Literal

from game.dynasty import events as e
from game.dynasty.cards import ROWS, SHEETS, SUITS, suit_of
from game.dynasty.events import Want
from game.dynasty.rules.turn import Rule, Turn
from game.dynasty.state import HAND, HIDDEN_DICE, SUCCESS, House
from game.table.asks import Answers


def begin_round(turn: Turn, first: int) -> None:
    turn.record(e.RoundBegan(turn.court.round + 1, first))
    next_conflict(turn)


def next_conflict(turn: Turn) -> None:
    court = turn.court
    # Everyone at the start of a round; later, only a dynasty that a correction has brought back.
    wanting = [
        h for h in court.clockwise(court.turn) if not h.out and not turn.state.secrets[h.seat].supplied
    ]
    if len(court.able) < 2:
        _end_round(turn)
    elif wanting:
        _supply(turn, wanting)
    else:
        call_for_scheme(turn, Want("plot", court.able[0].seat))


def _supply(turn: Turn, houses: list[House]) -> None:
    options, draws = turn.court.options, []
    for house in houses:
        mine = turn.state.secrets[house.seat]
        turn.record(
            e.DiceHidden(house.seat, HIDDEN_DICE + (mine.dice if options.spare_dice == "keep" else 0))
        )
        if options.schemes == "cards":
            draws.append(Want("draw", house.seat))
        else:
            others = [sheet for sheet in range(1, SHEETS + 1) if sheet != mine.sheet]
            turn.record(
                e.SheetDealt(house.seat, turn.chance.pick(others, "sheet", turn.court.round, house.seat))
            )
    turn.then(*draws, Want("begin"))


def draw(turn: Turn, seat: int, answers: Answers) -> None:
    """The cards stay face down until the whole mix is picked."""
    turn.record(e.DeckPicked(seat, suit_of(answers.text("suit"))))
    mix = turn.state.secrets[seat].mix
    if len(mix) < HAND:
        turn.then(Want("draw", seat))
        return
    decks = {
        suit: turn.chance.shuffled(turn.state.undrawn(suit), "deal", turn.court.round, seat) for suit in SUITS
    }
    turn.record(e.Dealt(seat, tuple(scheme for suit in SUITS for scheme in decks[suit][: mix.count(suit)])))
    turn.then(Want("hand", seat))


def call_for_scheme(turn: Turn, want: Want) -> None:
    court, seat = turn.court, want.seat or 0
    if court.options.schemes == "sheets":
        row = turn.chance.die(ROWS, "row", court.round, seat, court.houses[seat].played)
        turn.record(e.RowRolled(seat, row))
    turn.then(want)


def _end_round(turn: Turn) -> None:
    options, still_in = turn.court.options, turn.court.still_in
    if len(still_in) > 1 and (options.schemes == "sheets" or options.missed == "always"):
        turn.record(
            *(e.Scored(house.seat, house.conflicts_left) for house in still_in if house.conflicts_left)
        )
    turn.record(e.RoundEnded(tuple(house.points for house in turn.court.houses)))
    still_in = turn.court.still_in
    ahead = [house for house in still_in if house.points == max(h.points for h in still_in)]
    strongest = [house for house in ahead if len(house.standing) == max(len(h.standing) for h in ahead)]
    if len(still_in) == 1:
        _name(turn, still_in[0].seat, "survival")
    elif len(strongest) == 1:
        _name(turn, strongest[0].seat, "points" if len(ahead) == 1 else "leaders")
    else:
        _call_showdown(turn, [house.seat for house in strongest])


def _call_showdown(turn: Turn, seats: list[int]) -> None:
    turn.record(
        e.ShowdownCalled(tuple(e.Contender(seat, 1 + turn.state.secrets[seat].dice) for seat in seats))
    )
    turn.then(Want("showdown"))


def roll(turn: Turn, dice: int, *name: str | int) -> tuple[int, ...]:
    return tuple(turn.chance.die(6, *name, die) for die in range(dice))


def successes(faces: tuple[int, ...]) -> int:
    return sum(face >= SUCCESS for face in faces)


def showdown(turn: Turn, _: int, answers: Answers) -> None:
    court = turn.court
    if court.options.dice == "real":
        rolled, best = court.showdown, [answers.number("winner")]
    else:
        rolled = tuple(
            replace(one, faces=roll(turn, one.dice, "showdown", court.showdown_rolls, one.seat))
            for one in court.showdown
        )
        most = max(successes(one.faces) for one in rolled)
        best = [one.seat for one in rolled if successes(one.faces) == most]
    turn.record(e.ShowdownRolled(rolled, tuple(best)))
    if len(best) == 1:
        _name(turn, best[0], "showdown")
    else:
        _call_showdown(turn, best)


def _name(turn: Turn, seat: int, by: Literal["points", "leaders", "showdown", "survival"]) -> None:
    others = [house.seat for house in turn.court.clockwise(seat)[1:]]
    if turn.court.round == 1 and by != "survival":
        turn.record(e.Named(seat, "crowned" if turn.court.empire.ruler_dead else "successor", by))
        turn.then(Want("proclaim", seat), *(Want("oath", other) for other in others))
    else:
        turn.record(e.Named(seat, "ruler", by))
        displays = [Want("display", other) for other in others]
        turn.then(Want("proclaim", seat), *displays, *(Want("epilogue", each) for each in [*others, seat]))


def _speech(occasion: e.Occasion) -> Rule:
    def speak(turn: Turn, seat: int, answers: Answers) -> None:
        turn.record(e.Spoke(seat, occasion, answers.text("words")))
        if occasion == "oath" and not turn.wants:
            begin_round(turn, turn.court.named[0].seat)

    return speak


RULES: dict[str, Rule] = {
    "draw": draw,
    "hand": lambda turn, seat, answers: None,
    "begin": lambda turn, seat, answers: next_conflict(turn),
    "showdown": showdown,
    "proclaim": _speech("proclaim"),
    "oath": _speech("oath"),
    "display": _speech("display"),
    "epilogue": _speech("epilogue"),
}
