"""The kinds of ask. Add one here, and the type check names each place that must handle it."""

from typing import Literal, cast

from game.table.asks import Ask
from game.table.fields import Field

# Play waits for these. Each has a screen.
StepKind = Literal[
    "geography", "terrain", "capital", "roll", "boost", "resource", "value", "conflicts", "name",
    "ready-made",
    "draw", "era", "prompt", "tell", "outcome", "heir", "act", "project", "army", "bolster", "discovery",
    "event", "end",
    "either", "shift", "add", "reveal", "pick", "hostile",
    "play-on", "legacy", "carry-on",
]  # fmt: skip
# These may be answered, but never hold up play.
OptionalKind = Literal[
    "own-die", "real-die", "real-card", "rethink", "extract", "conclude", "resketch",
    "object", "fight", "reword", "join", "leave",
    "rename", "edit-stat", "add-item", "edit-item", "add-project", "edit-project", "add-army", "edit-army",
    "remove", "move",
    "thread", "feature", "introduce", "house", "tie", "untie",
]  # fmt: skip
AskKind = Literal["seats", StepKind, OptionalKind]


def step_ask(kind: StepKind, seat: int | None = None, fields: tuple[Field, ...] = (), about: str = "") -> Ask:
    return Ask(kind, seat, fields, about)


def optional_ask(kind: OptionalKind, *fields: Field, about: str = "") -> Ask:
    return Ask(kind, fields=fields, about=about, optional=True)


def kind_of(ask: Ask) -> AskKind:
    return cast(AskKind, ask.kind)


def step_kind(ask: Ask) -> StepKind:
    """Narrows the kind of an ask that play waits for. The seating ask is not one of these."""
    return cast(StepKind, ask.kind)
