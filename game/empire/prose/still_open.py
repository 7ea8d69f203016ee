"""What the story has left open. A finished game leaves its threads too."""

from collections.abc import Iterable

from game.chronicle.sentences import Line, Name, Part, joined, listed, number, say
from game.empire.model.pieces import Piece, Project
from game.empire.model.state import State
from game.empire.prose.founding import more
from game.empire.prose.register import Lives
from game.language import _, ngettext


def _counted(count: int, noun: str) -> str:
    spelt = number(count)
    match noun:
        case "conflict":
            return ngettext("one conflict", "{count} conflicts", count, count=spelt)
        case "resource":
            return ngettext("one resource", "{count} resources", count, count=spelt)
        case "place":
            return ngettext("one place", "{count} places", count, count=spelt)
    return ngettext("one turn", "{count} turns", count, count=spelt)


def _under_way(project: Project, name: Part) -> Line:
    if left := project.left:
        pattern = ngettext(
            "{name} ({count} turn left)", "{name} ({count} turns left)", left, count=number(left)
        )
        return say(pattern, name=name)
    return say(_("{name} (finishing)"), name=name)


def still_open(state: State, lives: Lives) -> tuple[Line, ...]:
    if not state.founded:
        return ()

    def each(pieces: Iterable[Piece], noun: str, between: str = "") -> Line:
        every = list(pieces)
        parts = [lives.name(piece.id) for piece in every if piece.name]
        if blank := len(every) - len(parts):
            parts.append(more(blank) if parts else _counted(blank, noun))
        return joined(parts, between) if between else listed(parts)

    projects = listed(_under_way(project, lives.name(project.id)) for project in state.projects)
    enemies = listed(
        say(_("{name} (strength {strength})"), name=lives.name(army.id), strength=number(army.strength))
        for army in state.armies
        if not army.own
    )
    matters: dict[str, Line] = {
        _("Unfinished: {list}.") if state.ending else _("Under way: {list}."): projects,
        _("Unsettled: {list}."): each(state.listed("conflict"), "conflict", "; "),
        _("At large: {list}."): enemies,
        _("Untapped: {list}."): each((item for item in state.items if item.untapped), "resource"),
        _("In ruins: {list}."): each((item for item in state.items if item.ruined), "place"),
    }
    lines = [say(pattern, list=matter) for pattern, matter in matters.items() if matter]
    if not state.ending:
        if state.golden_age:
            lines.append(say(_("A golden age has lasted {turns}."), turns=_counted(state.golden_age, "turn")))
        if state.uprising:
            lines.append(say(_("An uprising has lasted {turns}."), turns=_counted(state.uprising, "turn")))
        lines.append(say(_("The turn is with {player}."), player=Name(state.names[state.seat])))
    return tuple(lines)
