"""Quick founding: the rules deal what the ten steps would ask for."""

from game.empire.asks.founding import lands
from game.empire.asks.questions import CENTRE, open_ground
from game.empire.dealing import LANDS, names_to_deal
from game.empire.model import events as ev
from game.empire.model.wants import Stage
from game.empire.oracle.effects import STATS
from game.empire.rules.course import Course


def roll_stat(course: Course, stage: Stage) -> None:
    stat = STATS[stage.kind == "roll-happiness"]
    face = course.chance.die(6, "founding", stat)
    course.record(ev.Rolled(face, stat))
    course.shift(stat, face, "founding")


def deal(course: Course, stages: list[Stage]) -> None:
    """Settles each of these steps of worldbuilding by chance. The sketch stands for the terrain."""
    for stage in stages:
        state = course.state
        match stage.kind:
            case "geography":
                land = course.chance.unseen_first(LANDS, [each.value for each in lands(state)], "founding")[0]
                course.record(ev.GeographyChosen("", state.flavour, land))
            case "capital":
                spot = open_ground(state, CENTRE)
                course.enter("capital", _dealt_name(course, "capital"), "founding", None, spot=spot)
            case "roll-wealth" | "roll-happiness":
                roll_stat(course, stage)
            case "boost":
                course.shift(min(STATS, key=state.stat), 1, "founding")
            case "resource" | "value":
                course.enter(stage.kind, _dealt_name(course, stage.kind), "founding", stage.seat)
            case "conflicts" if not state.listed("conflict"):
                course.enter("conflict", _dealt_name(course, "conflict"), "founding", None)
            case "name" if not state.name:
                course.record(ev.Named(_dealt_name(course, "empire")))


def _dealt_name(course: Course, kind: str) -> str:
    """One of the setting's names that is not in use. Blank if the setting has run out."""
    taken = {item.name for item in course.state.items}
    return next((name for name in names_to_deal(course.state, kind, course.chance) if name not in taken), "")
