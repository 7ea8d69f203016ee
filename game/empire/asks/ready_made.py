"""The one step of quick founding, in which the table may change what was dealt."""

from dataclasses import replace

from game.empire.asks.kinds import step_ask
from game.empire.asks.questions import naming, which_seat
from game.empire.looking_back.names import KIND_LABELS
from game.empire.model.pieces import Item
from game.empire.model.state import State
from game.language import _
from game.table.asks import Ask
from game.table.fields import Text


def founding_items(state: State) -> tuple[Item, ...]:
    """What the empire starts with. Land and figures that came from an earlier game are left as they are."""
    return tuple(item for kind in ("value", "conflict", "resource", "capital") for item in state.listed(kind))


def field_name(item: Item) -> str:
    return f"{item.kind}-{item.id}"


def ready_made_ask(state: State) -> Ask:
    def filled(field: Text, dealt: str) -> Text:
        return replace(field, value=dealt, fallback=dealt, placeholder=dealt or field.placeholder)

    name = filled(naming(state, "empire", _("The empire’s name")), state.name)
    labels = {**KIND_LABELS, "capital": _("The capital")}
    items = (
        filled(naming(state, item.kind, str(labels[item.kind]), field_name(item)), item.name)
        for item in founding_items(state)
    )
    first = which_seat(state, "first", _("Who takes the first turn?"), state.seat)
    return step_ask("ready-made", fields=(name, *items, first))
