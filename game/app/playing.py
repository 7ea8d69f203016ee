"""Actions within the open game."""

from game.app.tablet import Action, Tablet
from game.table.asks import Move
from game.table.fields import Form, sent, whole_number
from game.table.refusal import Stale


def move(tablet: Tablet, form: Form) -> None:
    tablet.game.move(Move(sent(form, "ask"), form))
    if "stay" not in form:
        tablet.panel = {}


def undo(tablet: Tablet, form: Form) -> None:
    tablet.game.undo()
    tablet.panel = {}


def redo(tablet: Tablet, form: Form) -> None:
    tablet.game.redo()
    tablet.panel = {}


def lift(tablet: Tablet, form: Form) -> None:
    tablet.game.lift(whole_number(sent(form, "seat")))
    tablet.panel = {}


def peek(tablet: Tablet, form: Form) -> None:
    tablet.game.peek(whole_number(sent(form, "seat")))
    tablet.panel = {}


def lower(tablet: Tablet, form: Form) -> None:
    tablet.game.lower()
    tablet.panel = {}


def hidden(tablet: Tablet, form: Form) -> bool:
    """Whoever comes back to the tablet may not be the one who left it."""
    if tablet.sitting is None:
        return False
    tablet.picture(tablet.sitting)
    if tablet.sitting.holder is None:
        return False
    lower(tablet, form)
    return True


def draw(tablet: Tablet, action: str, form: Form) -> None:
    sitting = tablet.game
    if sitting.map_view is None:
        raise Stale("The map is not on the table.")
    sitting.easel.handle(action, form, sitting.map_view)


def panel(tablet: Tablet, form: Form) -> None:
    """What opens for the whole table must neither lie over somebody's hand nor close onto it."""
    if tablet.sitting and sent(form, "name"):
        tablet.sitting.lay_flat()
    private_panel(tablet, form)


def private_panel(tablet: Tablet, form: Form) -> None:
    tablet.panel = {name: sent(form, name) for name in form}


def explain(tablet: Tablet, form: Form) -> None:
    tablet.term = sent(form, "term")


ACTIONS: dict[str, Action] = {
    "move": move,
    "undo": undo,
    "redo": redo,
    "lift": lift,
    "peek": peek,
    "lower": lower,
    "hidden": hidden,
    "panel": panel,
    "private-panel": private_panel,
    "explain": explain,
}
