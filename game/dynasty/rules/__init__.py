"""Gathers Dynasty's rules for the Table, and plays the rivals' moves."""

from dataclasses import replace
from random import Random

from game.atlas.model.marks import Change
from game.dynasty.asks import asks, asks_for
from game.dynasty.automated import rivals
from game.dynasty.automated.random_move import random_move
from game.dynasty.model import events, migrations, moments, tellers
from game.dynasty.model.events import Awaiting, Event
from game.dynasty.model.evolve import begin, evolve
from game.dynasty.model.options import OPTIONS
from game.dynasty.model.state import State
from game.dynasty.model.wants import Want
from game.dynasty.rules import conflict, corrections, dice_corrections, edits, founding, rounds
from game.dynasty.rules.course import Course, Rule
from game.dynasty.schemes.cards import Deck
from game.dynasty.schemes.deck import built_in_deck
from game.dynasty.schemes.gentle import with_tags
from game.dynasty.setting import furnish, rewordings
from game.table.asks import Answers, Ask
from game.table.chance import Chance
from game.table.rules import Rules

BY_KIND: dict[str, Rule] = {
    kind: rule
    for part in (founding, rounds, conflict, edits, corrections, dice_corrections)
    for kind, rule in part.RULES.items()
}


def decide(state: State, ask: Ask, answers: Answers, chance: Chance) -> list[Event]:
    course = Course(state, evolve, chance, state.court.wants)
    _apply(course, ask, answers)
    # Rivals move in the same step, so neither the count of steps nor undo can tell on them.
    while want := _rival_to_move(course):
        [ask] = asks_for(course.state, want)
        sight = course.state.seen_by(want.seat)
        luck = Random(
            chance.number(
                "rival",
                ask.key,
                course.state.court.round,
                len(course.state.court.conflicts),
                len(sight.mine.mix),
            )
        )
        _apply(course, ask, ask.read(rivals.move(sight, ask, luck).form))
    course.record(Awaiting(tuple(course.wants)))
    return course.events


def _apply(course: Course, ask: Ask, answers: Answers) -> None:
    if not ask.optional:
        # Several seats may be asked for support at once. Any other ask settles the first want.
        course.wants.remove(Want("support", ask.seat) if ask.kind == "support" else course.wants[0])
    BY_KIND[ask.kind](course, ask.seat or 0, answers)


def _rival_to_move(course: Course) -> Want | None:
    court = replace(course.state.court, wants=tuple(course.wants))
    theirs = (want for want in court.open_wants if want.seat is not None and court.houses[want.seat].rival)
    return next((want for want in theirs if want.kind in rivals.DECISIONS), None)


RULES: Rules[State, Event] = Rules(
    name="dynasty",
    options=OPTIONS,
    deck_type=Deck,
    event_type=Event,
    change_type=Change,
    built_in_deck=built_in_deck,
    begin=lambda deck: begin(with_tags(deck)),
    furnish=furnish,
    rewordings=rewordings,
    setting=lambda state: state.court.setting,
    asks=asks,
    decide=decide,
    evolve=evolve,
    random_move=random_move,
    moment=lambda state: moments.being_played(state.court),
    teller=tellers.teller,
    tellers=tellers.everyone,
    seated=lambda state: {house.seat: house.player for house in state.court.people},
    secret=events.secret,
    seals=events.seals,
    older=migrations.OLDER_SAVES,
)
