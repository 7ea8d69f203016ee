"""Validates a save by rendering it off screen, since a log can replay and still be nonsense."""

from typing import Any

from htpy import fragment

from game.app.core.open_game import OpenGame
from game.app.games import rules_of
from game.atlas.model.map_state import marks_of
from game.atlas.model.marks import Inherited, order
from game.atlas.rendering.cost import MOST, cost
from game.language import _
from game.table.loading import Damaged, load, rescue_words
from game.table.refusal import Refusal
from game.table.table import Table


def can_be_shown(table: Table[Any, Any]) -> bool:
    try:
        open_game = OpenGame("", table)
        open_game.box.ledger(table)
        open_game.box.book(table)
        open_game.box.saga.origin(table)
        seats = range(len(open_game.box.summary(open_game.public_view()).players))
        # The table as it stands, then each seat's private screen if the game has any.
        looks: list[tuple[int | None, int | None]] = [(None, None), (open_game.wanted, None)]
        if table.has_secrets:
            looks += [(seat, seat) for seat in seats]
        for look in dict.fromkeys(looks):
            open_game.holder, open_game.peeker = look
            screen = open_game.screen({})
            str(fragment[screen.body, screen.tools])
            if screen.map:
                open_game.map_editor.patch(screen.map)
    except Exception:
        return False
    return True


def last_showable(table: Table[Any, Any] | None) -> Table[Any, Any] | None:
    """The game as it stood at its last step that can be shown, found by halving if it is far back."""
    if table is None or can_be_shown(table):
        return table
    best, low, high = None, 1, len(table.lines) - 1
    while low <= high:
        length = (low + high) // 2
        if can_be_shown(earlier := load(table.lines[:length], rules_of)):
            best, low = earlier, length + 1
        else:
            high = length - 1
    if best:
        rescue_words(best, table.lines[best.next_number :])
    return best


def _check_the_map(table: Table[Any, Any]) -> None:
    """Refuses a map that costs too much to draw. Marks that another game handed on are not counted."""
    if table.upgraded.exempts_map:
        return
    given = {step.number for step in table.map.steps if Inherited() in step.events[:1]}
    if (total := sum(cost(mark) for mark in marks_of(table) if order(mark)[0] not in given)) > MOST:
        raise Refusal(
            _(
                "This save’s map is too full to draw: it has {times} times as much terrain, wash and "
                "stamps as a map can hold.",
                times=format(total / MOST, ".1f"),
            )
        )


def checked(lines: list[str]) -> Table[Any, Any]:
    """The game in a file's log, if all of it is sound."""
    table = load(lines, rules_of)
    _check_the_map(table)
    if not can_be_shown(table):
        raise Damaged(_("This save is damaged: its steps do not add up to a game."), table)
    return table
