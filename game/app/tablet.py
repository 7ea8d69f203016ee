"""Everything that an action may read or change."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from htpy import Node

from game.app.device import Device
from game.app.own_decks import CheckedDeck
from game.app.reply import Reply
from game.app.shelf import Shelf
from game.app.sitting import Sitting
from game.table.fields import Form
from game.table.refusal import Stale
from game.table.table import Table


@dataclass(frozen=True, slots=True)
class Interlude:
    """A screen in place of home or a game, such as the news of a damaged save."""

    name: str
    body: Node
    # What the table may choose to take from it.
    tables: tuple[Table[Any, Any], ...] = ()
    decks: tuple[CheckedDeck, ...] = ()


@dataclass
class Tablet:
    device: Device
    sitting: Sitting | None = None
    interlude: Interlude | None = None
    panel: dict[str, str] = field(default_factory=dict)
    term: str = ""  # the glossary word being explained
    # These last for one tap.
    upload: bytes = b""
    reply: Reply = field(default_factory=Reply)

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.device)

    @property
    def game(self) -> Sitting:
        if self.sitting is None:
            raise Stale("No game is open.")
        return self.sitting

    def sit(self, slot: str, table: Table[Any, Any]) -> Sitting:
        self.leave()
        self.sitting = Sitting(slot, table)
        return self.sitting

    def leave(self) -> None:
        sitting, self.sitting, self.interlude, self.panel = self.sitting, None, None, {}
        if sitting and sitting.saved == 1:
            self.device.discard(sitting.slot)  # looked at, never begun
        elif sitting:
            self.picture(sitting)

    def picture(self, sitting: Sitting) -> None:
        """Too slow for every step, so it waits until the game is put down."""
        if sitting.pictured < sitting.saved:
            sitting.pictured = sitting.saved
            self.shelf.describe(sitting.slot, sitting.table, picture=True)


# An action's screen is redrawn unless it returns False.
Action = Callable[[Tablet, Form], bool | None]
Panel = Callable[[Tablet], Node]
