"""Story comes before rules: the table's own changes to its lists, pieces and seats."""

from dataclasses import replace
from math import dist
from typing import TypeVar, cast

from game.atlas.places.belonging import on_paper
from game.empire.asks.questions import CENTRE, open_ground
from game.empire.model import events as ev
from game.empire.model.pieces import Army, Item, Kind, Piece, Project
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.rules.course import Course, chosen_stat
from game.empire.rules.projects import abandon
from game.language import _, ngettext
from game.table.asks import Answers, Ask
from game.table.refusal import Refusal
from game.table.seats import check_player_name

P = TypeVar("P", bound=Piece)
MOST_BY_HAND = 500  # leaves the cards room to add theirs
_AT_A_RESOURCE = 150  # works further from their resource than this were put there, and stay


def _piece(course: Course, answers: Answers, *kinds: type[P]) -> P:
    piece = course.state.piece(answers.number("piece"))
    if not isinstance(piece, kinds):
        raise Refusal(_("That is no longer on the table."))
    if isinstance(piece, Army) and piece.away:
        raise Refusal(_("That army is away being bolstered. Change or cancel its project instead."))
    return piece


def _any_piece(course: Course, answers: Answers) -> Piece:
    kinds: tuple[type[Piece], ...] = (Item, Project, Army)
    return _piece(course, answers, *kinds)


def check_room(course: Course) -> None:
    state = course.state
    if len(state.items) + len(state.projects) + len(state.armies) >= MOST_BY_HAND:
        raise Refusal(
            ngettext(
                "The table already holds {count} thing. Remove one first.",
                "The table already holds {count} things. Remove one first.",
                MOST_BY_HAND,
            )
        )


def answer_rename(course: Course, ask: Ask, answers: Answers) -> None:
    if answers.text("name") != course.state.name:
        course.record(ev.Named(answers.text("name")))


def answer_edit_stat(course: Course, ask: Ask, answers: Answers) -> None:
    stat = chosen_stat(answers)
    course.shift(stat, answers.number("to") - course.state.stat(stat), "edit")


def answer_add_item(course: Course, ask: Ask, answers: Answers) -> None:
    check_room(course)
    untapped = answers.text("kind") == "untapped"
    kind = "resource" if untapped else cast(Kind, answers.text("kind"))
    spot = open_ground(course.state) if untapped or kind in ("city", "landmark") else None
    name = answers.text("name")
    course.enter(kind, name, "edit", course.state.seat, spot=spot, untapped=untapped)


def answer_edit_item(course: Course, ask: Ask, answers: Answers) -> None:
    item = _piece(course, answers, Item)
    untapped = item.kind == "resource" and answers.text("state") == "untapped"
    spot = item.spot
    if untapped and spot is None:
        # Its token needs a spot. The form sends the one at which the map has been showing it.
        spot = answers.spot("spot") if answers.spot("spot") != CENTRE else open_ground(course.state)
    _change_item(
        course, item, replace(item, name=answers.text("name") or item.name, untapped=untapped, spot=spot)
    )


def _change_item(course: Course, was: Item, now: Item) -> None:
    if now != was:
        course.record(ev.Changed(now, "edit", with_labels=True))


def answer_add_project(course: Course, ask: Ask, answers: Answers) -> None:
    check_room(course)
    state, name = course.state, answers.text("name")
    project = Project(
        state.next_id, name, answers.number("turns"), open_ground(state), state.seat, state.turns
    )
    course.record(ev.Added(project, "edit"))


def answer_edit_project(course: Course, ask: Ask, answers: Answers) -> None:
    project = _piece(course, answers, Project)
    name = answers.text("name") or project.name
    only_extracts = project.only_extracts and not name
    course.change(project, "edit", name=name, left=answers.number("turns"), only_extracts=only_extracts)
    if answers.number("turns") == 0 and not course.state.ending and Stage("outcomes") not in course.wants:
        course.next(Stage("outcomes"))


def answer_add_army(course: Course, ask: Ask, answers: Answers) -> None:
    check_room(course)
    state, own = course.state, answers.text("owner") == "own"
    name = answers.text("name")
    course.record(
        ev.Added(Army(state.next_id, name, answers.number("strength"), open_ground(state), own), "edit")
    )


def answer_edit_army(course: Course, ask: Ask, answers: Answers) -> None:
    army, own = _piece(course, answers, Army), answers.text("owner") == "own"
    name = answers.text("name") or army.name
    course.change(army, "edit", name=name, strength=answers.number("strength"), own=own)


def answer_remove(course: Course, ask: Ask, answers: Answers) -> None:
    piece = _any_piece(course, answers)
    if isinstance(piece, Project):
        abandon(course, piece, "cancelled", "edit")
    else:
        course.record(ev.Removed(piece.id, "edit"))


def answer_move(course: Course, ask: Ask, answers: Answers) -> None:
    piece, to, state = _any_piece(course, answers), answers.spot("spot"), course.state
    if not isinstance(piece, Item):
        marching = isinstance(piece, Army) and state.turn is not None
        course.change(piece, "march" if marching else "edit", spot=to)
        return
    _change_item(course, piece, replace(piece, spot=to))
    for project in state.projects:
        if (project.extracts, project.spot) == (piece.id, piece.spot):
            course.change(project, "edit", spot=to)
    for works in state.items:
        was, at = piece.spot, works.spot
        near = was and at and dist((at.x, at.y), (was.x, was.y)) <= _AT_A_RESOURCE
        if was and at and near and _extracted_by(state, works) == piece.id:
            _change_item(
                course, works, replace(works, spot=on_paper(at.x + to.x - was.x, at.y + to.y - was.y))
            )


def _extracted_by(state: State, works: Item) -> int | None:
    """The id of the resource that the project which left these works extracted."""
    begun = state.arrival(works.source) if works.source else None
    return begun.piece.extracts if begun and isinstance(begun.piece, Project) else None


def answer_join(course: Course, ask: Ask, answers: Answers) -> None:
    state, after = course.state, answers.number("after")
    name = answers.text("name") or _("Player {number}", number=len(state.names) + 1)
    check_player_name(name, (state.names[seat] for seat in state.seats), "name")
    course.record(ev.SeatJoined(answers.text("name"), after))
    # Whoever sits down between the last player and the next is next.
    if state.turns and state.seat_after(after) == state.seat:
        course.record(ev.TurnPassed(len(state.names)))


def answer_leave(course: Course, ask: Ask, answers: Answers) -> None:
    state, seat = course.state, answers.number("seat")
    if seat == state.seat:
        course.record(ev.TurnPassed(state.seat_after(seat)))
    course.record(ev.SeatLeft(seat))
