"""Names that are one tap away, in three flavours, so that no step demands typing."""

import csv
from functools import cache
from importlib.resources import files

from game.empire.model.state import State

OFFERED = 12


@cache
def _ideas() -> dict[tuple[str, str], tuple[str, ...]]:
    text = files("game.empire").joinpath("suggestions.csv").read_text(encoding="utf-8")
    rows = csv.DictReader(text.splitlines())
    return {(row["setting"], row["kind"]): tuple(row["names"].split("|")) for row in rows}


def suggested(state: State, kind: str) -> tuple[str, ...]:
    """Those not yet in use, starting from a different one as the game goes on."""
    names = _ideas().get((state.setting, kind)) or _ideas()["any", kind]
    taken = {piece.name for pieces in (state.items, state.projects, state.armies) for piece in pieces}
    start = (state.next_id * 3 + state.wealth + len(state.geography)) % len(names)
    return tuple(name for name in names[start:] + names[:start] if name not in taken)[:OFFERED]
