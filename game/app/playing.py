"""Actions within the open game."""

from game.app.tablet import Action, Tablet
from game.table.asks import Move
from game.table.fields import Form, Text, sent, whole_number
from game.table.refusal import Stale


def move(tablet: Tablet, form: Form) -> None:
    tablet.game.move(Move(sent(form, "ask"), form))
    if "stay" not in form:
        tablet.panel = {}


def undo(tablet: Tablet, form: Form) -> None:
    tablet.game.undo()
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


def tell(tablet: Tablet, form: Form) -> bool:
    table, key = tablet.game.table, sent(form, "key")
    text = Text("text", "Your words", long=True).read(form)
    table.tell(key, text)
    # Leaving the field is often the first half of a tap, which a redraw would cut short.
    return False


def undo_telling(tablet: Tablet, form: Form) -> None:
    tablet.game.table.undo_telling()


def draw(tablet: Tablet, action: str, form: Form) -> None:
    sitting = tablet.game
    if sitting.map_view is None:
        raise Stale("The map is not on the table.")
    sitting.easel.handle(action, form, sitting.map_view)


def panel(tablet: Tablet, form: Form) -> None:
    # A pause is laid on the table for everyone, so it must not end on somebody's hand.
    if tablet.sitting and tablet.panel.get("name") == "x-card":
        tablet.sitting.lower()
    tablet.panel = {name: sent(form, name) for name in form}


def explain(tablet: Tablet, form: Form) -> None:
    tablet.term = sent(form, "term")


ACTIONS: dict[str, Action] = {
    "move": move,
    "undo": undo,
    "lift": lift,
    "peek": peek,
    "lower": lower,
    "hidden": hidden,
    "tell": tell,
    "undo-telling": undo_telling,
    "panel": panel,
    "explain": explain,
}
