"""Applies the effects of prompts, eras and finished projects."""

from dataclasses import replace
from typing import assert_never

from game.empire.asks.questions import NOTHING
from game.empire.model import events as ev
from game.empire.model import queries
from game.empire.model.pieces import Army, Project
from game.empire.model.wants import Due
from game.empire.oracle import effects as fx
from game.empire.rules import oracle, projects
from game.empire.rules.course import Course, chosen_stat
from game.empire.rules.endings import end_game
from game.table.asks import Answers, Ask


def apply_unasked(course: Course, due: Due) -> None:
    """Applies an effect that leaves the player nothing to decide."""
    state, effect = course.state, due.effect
    if not queries.can_be_done(state, effect):
        course.record(ev.EffectSkipped(effect))
        return
    match effect:
        case fx.Shift(by=by):
            for stat in queries.stats_meant(state, effect):
                course.shift(stat, by, due.cause)
        case fx.Hasten(by=by):
            projects.advance(course, [project.id for project in state.projects], by, due.cause)
        case fx.SkipCountDown():
            course.skip("count-down")
        case fx.EndTurn():
            course.skip("count-down", "act")
        case fx.Discard(cards):
            course.record(ev.CardsDiscarded(oracle.discards(state, cards)))
        case fx.EndGame():
            end_game(course, "breakthrough")
        case (
            fx.Either() | fx.Add() | fx.Remove() | fx.Reveal() | fx.StartProject() | fx.CloseProject()
            | fx.RaiseArmy() | fx.HostileArmy() | fx.RemoveArmy() | fx.ExtraDiscovery()
        ):  # fmt: skip
            raise AssertionError(f"{effect} always asks, and the rule for its answer applies it")
        case _:
            assert_never(effect)


def answer_either(course: Course, ask: Ask, answers: Answers) -> None:
    due = course.take_due()
    assert isinstance(due.effect, fx.Either)
    course.next(replace(due, effect=due.effect.sides[answers.number("side")]))


def answer_shift(course: Course, ask: Ask, answers: Answers) -> None:
    due = course.take_due()
    assert isinstance(due.effect, fx.Shift)
    course.shift(chosen_stat(answers), due.effect.by, due.cause)


def answer_add(course: Course, ask: Ask, answers: Answers) -> None:
    due = course.take_due()
    assert isinstance(due.effect, fx.Add)
    course.enter(due.effect.kind, answers.text("name"), due.cause, ask.seat, source=due.source)


def answer_reveal(course: Course, ask: Ask, answers: Answers) -> None:
    due, prompt = course.take_due(), course.state.prompt
    assert isinstance(due.effect, fx.Reveal)
    course.enter(
        due.effect.kind,
        answers.text("name"),
        due.cause,
        ask.seat,
        spot=answers.spot("spot"),
        untapped=due.effect.kind == "resource",
        stamps=prompt.stamps if prompt and due.cause == "card" else "",
        source=due.source,
    )


def answer_pick(course: Course, ask: Ask, answers: Answers) -> None:
    due = course.take_due()
    if answers.text("piece") == NOTHING:
        return
    piece = course.state.piece(answers.number("piece"))
    assert piece is not None
    effect = due.effect
    assert isinstance(effect, fx.Targeted)
    match effect:
        case fx.Hasten(by=by):
            projects.advance(course, [piece.id], by, due.cause)
        case fx.CloseProject(fate):
            assert isinstance(piece, Project)
            if fate == "finished":
                projects.advance(course, [piece.id], max(1, piece.left), due.cause)
            else:
                projects.abandon(course, piece, fate, due.cause)
        case fx.Remove() | fx.RemoveArmy():
            course.record(ev.Removed(piece.id, due.cause))
        case _:
            assert_never(effect)


def answer_roll(course: Course, ask: Ask, answers: Answers) -> None:
    by_hand, due = ask.optional, course.take_due()
    still_to_come = sum(isinstance(w, Due) and w.effect == due.effect for w in course.wants)
    name = ("turn", course.state.turns, due.cause, "hostile army", still_to_come)
    face = answers.number("face") if by_hand else course.chance.die(6, *name)
    course.record(ev.Rolled(face, "hostile army", by_hand))
    course.next(replace(due, rolled=face))


def answer_hostile(course: Course, ask: Ask, answers: Answers) -> None:
    due = course.take_due()
    assert due.rolled is not None
    army = Army(course.state.next_id, answers.text("name"), due.rolled, answers.spot("spot"), own=False)
    course.record(ev.Added(army, due.cause))
