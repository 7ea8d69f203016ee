"""A turn: draw, era, prompt, action, end."""

from dataclasses import replace
from typing import cast

from game.empire.model import events as ev
from game.empire.model import queries
from game.empire.model.pieces import Kind
from game.empire.model.wants import Cause, Due, Stage, StageKind
from game.empire.oracle.cards import Side, suit_of
from game.empire.oracle.effects import Shift
from game.empire.rules import last_days, oracle
from game.empire.rules.course import Course, chosen_stat
from game.language import _
from game.table.asks import Answers, Ask
from game.table.refusal import Refusal


def answer_draw(course: Course, ask: Ask, answers: Answers) -> None:
    suit = course.state.top_suit
    _begin_turn(course, oracle.top_card(course.state, suit, course.chance) if suit else None)


def answer_real_card(course: Course, ask: Ask, answers: Answers) -> None:
    card, suit = answers.text("rank") + answers.text("suit"), course.state.top_suit
    assert suit is not None
    oracle.check_real_card(course.state, suit, card)
    _begin_turn(course, card, by_hand=True)


def _begin_turn(course: Course, card: str | None, by_hand: bool = False) -> None:
    course.take()
    course.record(ev.TurnBegan(course.state.seat))
    course.next(Stage("count-down"), Stage("heirs"), Stage("act"), Stage("end"))
    if card:
        course.record(ev.CardDrawn(card, by_hand))
        course.next(Stage("prompt"))
        if suit_of(card) != course.state.era:
            course.record(ev.EraBegan(suit_of(card)))
            course.next(Stage("era"))
    elif prompt := last_days.next_prompt(course.state, course.chance):
        course.record(ev.LastDaysAsked(prompt))
        course.next(Stage("tell"))


def answer_era(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    assert course.state.era is not None
    effects = list(course.state.oracle.era(course.state.era).effects)
    if choice := queries.era_choice(course.state):
        effects[0] = Shift(chosen_stat(answers), choice.by)
    course.next(*(Due(effect, "era") for effect in effects), Stage("upkeep"))


def pay_upkeep(course: Course) -> None:
    if counts := queries.upkeep(course.state):
        course.record(counts)
        for stat, by in queries.upkeep_paid(course.state, counts).items():
            course.shift(stat, by, "upkeep")


def answer_prompt(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    side = cast(Side, answers.text("side"))
    course.record(ev.PromptChosen(side))
    course.next(Stage("tell"), *map(Due, course.state.prompts[side].effects), Stage("prompt-settled"))


def answer_tell(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()


def answer_reword(course: Course, ask: Ask, answers: Answers) -> None:
    own = [ev.Reworded(side, answers.text(side)) for side in course.state.sides if answers.text(side)]
    if not own:
        raise Refusal(_("Write the words that you want in the prompt’s place."), ask.fields[0].name)
    course.record(*own)


def answer_object(course: Course, ask: Ask, answers: Answers) -> None:
    at, turn, value = int(ask.about), course.state.turn, course.state.piece(answers.number("value"))
    assert turn is not None and value is not None
    course.record(ev.Objected(at, value.name))
    if turn.decisions[at].kind != "prompt" or Stage("prompt-settled") not in course.wants:
        course.shift("happiness", -1, "objection")


def settle_prompt(course: Course) -> None:
    """Pays for an objection to the prompt. That comes after its effects, however early it was raised."""
    turn = course.state.turn
    if turn and any(decision.kind == "prompt" and decision.objected for decision in turn.decisions):
        course.shift("happiness", -1, "objection")


def answer_act(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    if answers.text("action") == "event":
        course.record(ev.ActionTaken("event"))
    else:
        course.next(Stage(cast(StageKind, answers.text("action"))))


def answer_rethink(course: Course, ask: Ask, answers: Answers) -> None:
    course.wants[0] = Stage("act")


def answer_discovery(course: Course, ask: Ask, answers: Answers) -> None:
    want = course.take()
    cause: Cause = want.cause if isinstance(want, Due) else "action"
    is_resource = answers.text("kind") == "resource"
    course.record(ev.ActionTaken("discovery"))
    kind: Kind = "resource" if is_resource else "discovery"
    course.enter(kind, answers.text("name"), cause, ask.seat, spot=answers.spot("spot"), untapped=is_resource)


def answer_heir(course: Course, ask: Ask, answers: Answers) -> None:
    elder = queries.next_elder(course.state)
    assert elder is not None
    if answers.text("fate") == "live":
        course.record(ev.Changed(replace(elder, spared=True), "age"))
        return
    course.record(ev.Removed(elder.id, "age"))
    if answers.text("fate") == "heir":
        course.enter("character", answers.text("name"), "age", ask.seat, source=elder.id)


def answer_end(course: Course, ask: Ask, answers: Answers) -> None:
    course.take()
    state = course.state
    course.record(ev.TurnEnded(*queries.runs_after_turn(state)), ev.TurnPassed(state.seat_after(state.seat)))
    course.next(Stage("endings"))
