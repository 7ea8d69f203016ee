"""Actions within the open game."""

from game.app.core.app import Action, App
from game.app.play import writing
from game.table.asks import Move
from game.table.fields import Form, sent, whole_number
from game.table.refusal import Stale


def move(app: App, form: Form) -> None:
    table = app.game.table
    ask, before = table.open_ask(sent(form, "ask")), writing.context_of(app)
    app.game.move(Move(ask.id, form))
    if not ask.optional:
        app.drafts = app.drafts.answered(before, ask.key, table.play.steps[-1].number)
    _follow_through(app, sent(form, "then").split())
    if "stay" not in form:
        app.panel = {}


def _follow_through(app: App, kinds: list[str]) -> None:
    """Answers the next asks too, while they are of these kinds and leave no choice. Each is its own step."""
    for kind in kinds:
        ask = next(iter(app.game.table.waiting), None)
        if ask and ask.kind == kind and not ask.secret and (only := ask.only_move()):
            app.game.move(only)


def undo(app: App, form: Form) -> None:
    app.game.undo()
    app.panel = {}


def redo(app: App, form: Form) -> None:
    app.game.redo()
    app.panel = {}


def lift(app: App, form: Form) -> None:
    app.game.lift(whole_number(sent(form, "seat")))
    app.panel = {}


def peek(app: App, form: Form) -> None:
    app.game.peek(whole_number(sent(form, "seat")))
    app.panel = {}


def lower(app: App, form: Form) -> None:
    app.game.lower()
    app.panel = {}


def hidden(app: App, form: Form) -> bool:
    """Whoever comes back to the tablet may not be the one who left it."""
    if app.open_game is None:
        return False
    app.put_down(app.open_game)
    if app.open_game.holder is None:
        return False
    lower(app, form)
    return True


def draw(app: App, action: str, form: Form) -> None:
    open_game = app.game
    if open_game.map_view is None:
        raise Stale("The map is not on the table.")
    open_game.map_editor.handle(action, form, open_game.map_view)
    if action == "map-picture":
        app.panel = {}  # It was chosen in the place's story, which hides the map.


def panel(app: App, form: Form) -> None:
    """What opens for the whole table must neither lie over somebody's hand nor close onto it."""
    if app.open_game and sent(form, "name"):
        app.open_game.lay_flat()
    private_panel(app, form)


def private_panel(app: App, form: Form) -> None:
    app.panel = {name: sent(form, name) for name in form}


def explain(app: App, form: Form) -> None:
    app.term = sent(form, "term")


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
