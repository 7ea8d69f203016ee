"""Projects from their first turn to their last. Raising and bolstering armies are projects too."""

from typing import Any

from game.empire.asks.questions import NOTHING, open_ground
from game.empire.model import events as ev
from game.empire.model import queries
from game.empire.model.pieces import STRONGEST, Army, Item, Project
from game.empire.model.wants import Cause, Due, Stage
from game.empire.oracle.effects import Fate, Reveal, StartProject
from game.empire.rules.course import Course
from game.table.asks import Answers, Ask
from game.table.spot import Spot


def _start(course: Course, name: str, turns: int, spot: Spot, **details: Any) -> None:
    """Starts the project that the first want calls for: a card's, or the turn's action."""
    want, state = course.take(), course.state
    cause: Cause = "action"
    if isinstance(want, Due):
        cause = want.cause
        details |= {"by_card": True, "stamps": state.prompt.stamps if state.prompt else ""}
        if isinstance(want.effect, StartProject):
            details["then"] = want.effect.then
    else:
        course.record(ev.ActionTaken("project"))
        if thread := state.piece(want.thread):
            course.record(ev.ThreadTaken(thread.id))
            if isinstance(thread, Item) and thread.kind == "conflict":
                details["settles"] = thread.id
    project = Project(state.next_id, name, turns, spot, state.seat, state.turns, **details)
    course.record(ev.Added(project, cause))


def answer_project(course: Course, ask: Ask, answers: Answers) -> None:
    want, name = course.wants[0], answers.values.get("name", "")
    fixed = want.effect.turns if isinstance(want, Due) and isinstance(want.effect, StartProject) else 0
    turns, spot = fixed or answers.number("turns"), answers.values.get("spot") or open_ground(course.state)
    extracts = answers.values.get("extracts", NOTHING)
    resource = None if extracts == NOTHING else course.state.piece(int(extracts))
    if resource is None:
        _start(course, name, turns, spot)
        return
    _start(course, name, turns, resource.spot or spot, extracts=resource.id, only_extracts=not name)


def answer_army(course: Course, ask: Ask, answers: Answers) -> None:
    strength = answers.number("strength")
    _start(course, answers.text("name"), strength, answers.spot("spot"), strength=strength)


def answer_bolster(course: Course, ask: Ask, answers: Answers) -> None:
    army_id, gain = map(int, answers.text("plan").split("+"))
    army = course.state.piece(army_id)
    assert isinstance(army, Army)
    _start(course, "", gain, army.spot, strength=gain, bolsters=army.id)
    course.change(army, "action", away=True)


def count_down(course: Course) -> None:
    state = course.state
    new_ones_wait = state.options.new_projects == "wait" or state.in_last_round
    counted = [p.id for p in state.projects if not (new_ones_wait and p.by_card and p.turn == state.turns)]
    advance(course, counted, 1, None)


def advance(course: Course, projects: list[int], by: int, cause: Cause | None) -> None:
    if projects:
        course.record(ev.CountedDown(tuple(projects), by, cause))
        course.next(Stage("outcomes"))


def abandon(course: Course, project: Project, fate: Fate, cause: Cause) -> None:
    course.record(ev.ProjectEnded(project.id, fate, cause))
    if isinstance(army := course.state.piece(project.bolsters), Army):
        course.change(army, cause, away=False)


def answer_outcome(course: Course, ask: Ask, answers: Answers) -> None:
    """Finishes one project. The stage stays in the queue until no project is left at 0."""
    project = queries.next_to_finish(course.state)
    assert project is not None
    course.record(ev.ProjectEnded(project.id, "finished", "project"))
    if project.strength:
        _muster(course, project)
    else:
        _apply_results(course, project, ask.seat, answers)
    if project.then:
        course.next(Due(project.then, "project", ask.seat, spot=project.spot, source=project.id))


def _muster(course: Course, project: Project) -> None:
    if isinstance(army := course.state.piece(project.bolsters), Army):
        course.change(army, "project", away=False, strength=min(STRONGEST, army.strength + project.strength))
    elif project.bolsters is None:
        raised = Army(course.state.next_id, project.name, project.strength, project.spot, source=project.id)
        course.record(ev.Added(raised, "project"))


def _apply_results(course: Course, project: Project, seat: int | None, answers: Answers) -> None:
    result, _, target = answers.values.get("result", NOTHING).partition("-")
    name = answers.values.get("name", "")
    site = {"spot": project.spot, "stamps": project.stamps, "source": project.id}
    if result == "city":
        course.enter("city", name, "project", seat, **site)
    elif project.only_extracts:
        if course.state.piece(project.extracts):
            course.enter("extraction", "", "project", seat, **site)
    elif project.then != Reveal("city"):
        course.enter("work", project.name, "project", seat, **site)
    if result in ("group", "resource"):
        course.enter(result, name, "project", seat, source=project.id)
    if result == "settle":
        course.record(ev.Removed(int(target), "project"))
    for extracted in (project.extracts, int(target) if result == "extract" else None):
        if isinstance(resource := course.state.piece(extracted), Item):
            course.change(resource, "project", untapped=False)
