"""What the story has left open. A finished game leaves its threads too."""

from collections.abc import Iterable

from game.chronicle.sentences import Line, Name, counted, joined, listed, number, say
from game.empire.model.pieces import Piece
from game.empire.model.state import State
from game.empire.prose.register import Lives


def still_open(state: State, lives: Lives) -> tuple[Line, ...]:
    if not state.founded:
        return ()

    def each(pieces: Iterable[Piece], noun: str, between: str = "") -> Line:
        every = list(pieces)
        parts = [lives.name(piece.id) for piece in every if piece.name]
        if blank := len(every) - len(parts):
            parts.append(f"{number(blank)} more" if parts else counted(blank, noun))
        return joined(parts, between) if between else listed(parts)

    projects = listed(
        say("{0} ({1})", lives.name(p.id), f"{counted(p.left, 'turn')} left" if p.left else "finishing")
        for p in state.projects
    )
    enemies = (army for army in state.armies if not army.own)
    matters: dict[str, Line] = {
        "Unfinished: {0}." if state.ending else "Under way: {0}.": projects,
        "Unsettled: {0}.": each(state.listed("conflict"), "conflict", "; "),
        "At large: {0}.": listed(
            say("{0} (strength {1})", lives.name(a.id), number(a.strength)) for a in enemies
        ),
        "Untapped: {0}.": each((item for item in state.items if item.untapped), "resource"),
        "In ruins: {0}.": each((item for item in state.items if item.ruined), "place"),
    }
    if not state.ending:
        matters |= {
            "A golden age has lasted {0}.": (counted(state.golden_age, "turn"),) if state.golden_age else (),
            "An uprising has lasted {0}.": (counted(state.uprising, "turn"),) if state.uprising else (),
            "The turn is with {0}.": (Name(state.names[state.seat]),),
        }
    return tuple(say(pattern, matter) for pattern, matter in matters.items() if matter)
