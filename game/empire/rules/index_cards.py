"""Records whom a turn is about, homes, ties and threads. None of them changes a stat."""

from typing import cast

from game.empire.asks.questions import open_ground
from game.empire.model import events as ev
from game.empire.model.pieces import PLACES, Army, Bond, Item, Kind, Tie
from game.empire.model.threads import opening
from game.empire.model.wants import Stage
from game.empire.rules.course import Course
from game.empire.rules.edits import check_room
from game.language import _, ngettext
from game.table.asks import Answers, Ask
from game.table.refusal import Refusal

MOST_TIES = 500


def _card(course: Course, answers: Answers, name: str = "piece") -> Item | Army:
    piece = course.state.piece(answers.number(name))
    if not isinstance(piece, Item | Army):
        raise Refusal(_("That is no longer on the table."), name)
    return piece


def answer_thread(course: Course, ask: Ask, answers: Answers) -> None:
    piece = _card(course, answers)
    if (way := opening(course.state, piece)) is None:
        raise Refusal(_("A project is already dealing with that."))
    course.take()
    if way == "tell":
        course.record(ev.ActionTaken("event"), ev.ThreadTaken(piece.id))
    else:
        course.next(Stage("army" if way == "arm" else "project", thread=piece.id))


def answer_feature(course: Course, ask: Ask, answers: Answers) -> None:
    course.record(ev.Featured(_card(course, answers).id, bool(answers.number("on"))))


def answer_introduce(course: Course, ask: Ask, answers: Answers) -> None:
    """Adds a figure or place and features it. If that name is on the table already, features that one."""
    state, kind, name = course.state, cast(Kind, answers.text("kind")), answers.text("name")
    alike = PLACES if kind in PLACES else (kind,)
    known = (item for item in state.items if item.kind in alike and item.name.casefold() == name.casefold())
    if (item := next(known, None)) is None:
        check_room(course)
        course.enter(kind, name, "edit", state.seat, spot=open_ground(state) if kind in PLACES else None)
        item = course.state.items[-1]
    course.record(ev.Featured(item.id))


def answer_house(course: Course, ask: Ask, answers: Answers) -> None:
    piece, home = _card(course, answers), _card(course, answers, "home") if answers.number("home") else None
    if home and (home == piece or not isinstance(home, Item) or home.kind not in PLACES):
        raise Refusal(_("A home must be another place on the map."), "home")
    course.record(ev.Housed(piece.id, home.id if home else None))


def answer_tie(course: Course, ask: Ask, answers: Answers) -> None:
    one, other = _card(course, answers), _card(course, answers, "other")
    if one == other:
        raise Refusal(_("A tie needs two different ends."), "other")
    if len(course.state.ties) >= MOST_TIES:
        raise Refusal(
            ngettext(
                "The table already holds {count} tie. Remove one first.",
                "The table already holds {count} ties. Remove one first.",
                MOST_TIES,
            )
        )
    course.record(ev.Tied(Tie(one.id, other.id, cast(Bond, answers.text("bond")), answers.text("words"))))


def answer_untie(course: Course, ask: Ask, answers: Answers) -> None:
    one, other = answers.number("piece"), answers.number("other")
    if one == other or not any(tie.joins(one, other) for tie in course.state.ties):
        raise Refusal(_("Those two are no longer tied."))
    course.record(ev.Untied(one, other))
