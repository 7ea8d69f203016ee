"""Names from the setting that are one tap away, so that no step demands typing."""

from game.empire.model.state import State
from game.table.themes import NO_LINES

OFFERED = 12


def suggested(state: State, kind: str) -> tuple[str, ...]:
    """The setting's names of that kind that are not in use, starting from a different one as play goes on.

    No rule knows the table's lines, so the app takes out any name that crosses one as it shows the ask.
    """
    names = state.setting.words("empire", kind, NO_LINES)
    taken = {piece.name for pieces in (state.items, state.projects, state.armies) for piece in pieces}
    start = (state.next_id * 3 + state.wealth + len(state.geography)) % len(names)
    return tuple(name for name in names[start:] + names[:start] if name not in taken)[:OFFERED]
