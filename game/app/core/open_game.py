"""The open game, and who holds the tablet. The holder lives here alone and is never saved."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from game.app.games import box_of
from game.app.sagas.relatives import Relative
from game.atlas.editing.map_editor import MapEditor
from game.atlas.model.view import MapView
from game.box.screen import Look, Screen
from game.table.asks import Ask, Move
from game.table.refusal import Refusal, Stale
from game.table.table import Table


class OpenGame:
    def __init__(self, slot: str, table: Table[Any, Any]) -> None:
        self.slot = slot
        self.table = table
        self.box = box_of(table.header.game)
        self.map_editor = MapEditor(table)
        self.saved = len(table.lines)  # how much of the log is in storage
        self.pictured = self.saved  # how much of it the home screen's picture shows
        self.given = 0  # records that a sequel came with: it is not stored until it has more
        self.resumed = False  # opened from a save, and no move made since
        self.map_view: MapView | None = None  # as last shown
        self.relatives: tuple[Relative, ...] | None = None  # read from the shelf when first wanted
        self.warned = False  # that the save is nearly full
        self.holder: int | None = None
        self.peeker: int | None = None  # a seat that asked to see its secrets off turn

    @property
    def wanted(self) -> int | None:
        """The seat that should have the tablet to itself."""
        if self.peeker is not None:
            return self.peeker
        waiting = self.table.waiting
        return waiting[0].seat if waiting and waiting[0].secret else None

    @property
    def curtain(self) -> int | None:
        return self.wanted if self.holder is None else None

    def fork(self) -> "OpenGame":
        fork = copy(self)
        fork.table = self.table.fork()
        fork.map_editor = self.map_editor.fork(fork.table)
        return fork

    def lift(self, seat: int | None) -> None:
        if seat is None or seat != self.curtain:
            raise Stale("The curtain is not waiting for that seat.")
        self.holder = seat

    def peek(self, seat: int | None) -> None:
        if seat is None or not 0 <= seat < len(self.box.summary(self.public_view()).players):
            raise Refusal("Nobody sits there.")
        self.peeker = seat
        self._hand_on()

    def lower(self) -> None:
        self.holder = self.peeker = None

    def lay_flat(self) -> None:
        """For all to see. A lone player has nobody to hide from."""
        if not self.box.alone(self.public_view()):
            self.lower()

    def move(self, move: Move) -> None:
        ask = self.table.open_ask(move.ask)
        if ask.secret and ask.seat != self.holder:
            raise Stale("That is answered behind the curtain.")
        self.table.move(move)
        self.resumed = False
        if not ask.aside:
            self.peeker = None
        if self.holder != self.wanted:
            self.holder = None
            # An aside may be the very move by which the last other person leaves.
            if not ask.aside:
                self._hand_on()

    def _hand_on(self) -> None:
        """A lone player is spared the curtain, but only here: never on undo, a reload or a return."""
        wanted = self.wanted
        self.holder = wanted if wanted is not None and self.box.alone(self.public_view()) else None

    def undo(self) -> None:
        self.table.undo()
        self.lower()

    def redo(self) -> None:
        self.table.redo()
        self.lower()

    def public_view(self) -> Any:
        return self.box.view(self.table, None)

    def visible_asks(self) -> tuple[Ask, ...]:
        return tuple(
            replace(ask, fields=(), about="") if hidden else ask
            for ask in self.table.asks
            if not ((hidden := ask.secret and ask.seat != self.holder) and ask.aside)
        )

    def screen(self, panel: Mapping[str, str]) -> Screen:
        if self.peeker is not None and not panel:
            panel = {"name": "peek"}
        look = Look(self.visible_asks(), self.holder, self.curtain, panel, self.table.told)
        return self.box.screen(self.box.view(self.table, self.holder), look)

    def kind_of(self, screen: Screen) -> str:
        """The value of main[data-screen]."""
        if self.wanted is not None:
            return "curtain" if self.holder is None else "private"
        if self.table.over:
            return "over"
        return "setup" if screen.setup else "table"
