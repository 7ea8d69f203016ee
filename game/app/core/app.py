"""Everything that an action may read or change."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from htpy import Node

from game.app.core.device import Device
from game.app.core.drafts import Drafts
from game.app.core.hints import HintsMet
from game.app.core.last_table import last_table
from game.app.core.open_game import OpenGame
from game.app.core.reply import Reply
from game.app.decks.own_decks import CheckedDeck
from game.app.saves import older_notes
from game.app.saves.shelf import Shelf
from game.app.worlds.own_settings import CheckedSetting, OwnSettings
from game.table.fields import Form
from game.table.refusal import Stale
from game.table.table import Table

Extra = CheckedDeck | CheckedSetting  # what a backup holds besides games
Job = Generator[Any, Form, None]
READ_AHEAD = "read-ahead"  # a job, and its action


@dataclass(frozen=True, slots=True)
class Interlude:
    """A screen in place of home or a game, such as the news of a damaged save."""

    name: str
    body: Node
    # What the table may choose to take from it.
    tables: tuple[Table[Any, Any], ...] = ()
    extras: tuple[Extra, ...] = ()


@dataclass
class App:
    device: Device
    open_game: OpenGame | None = None
    interlude: Interlude | None = None
    panel: dict[str, str] = field(default_factory=dict)
    term: str = ""  # the glossary word being explained
    # Long work that a script has done a slice at a time, by name. Each slice is sent the script's fields.
    jobs: dict[str, Job] = field(default_factory=dict)
    read_ahead: Table[Any, Any] | None = None  # the latest game, replayed while Home was idle
    home_drafts: Drafts | None = None  # read when first wanted
    stored_drafts: Drafts | None = None  # as last saved
    # These last for one tap.
    upload: bytes = b""
    reply: Reply = field(default_factory=Reply)

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.device)

    @property
    def game(self) -> OpenGame:
        if self.open_game is None:
            raise Stale("No game is open.")
        return self.open_game

    @property
    def drafts(self) -> Drafts:
        """The open game's, or else Home's."""
        if self.open_game:
            return self.open_game.drafts
        if self.home_drafts is None:
            self.home_drafts = older_notes.drafts_in(self.device.note(self.drafts_note), None)
        return self.home_drafts

    @drafts.setter
    def drafts(self, drafts: Drafts) -> None:
        if self.open_game:
            self.open_game.drafts = drafts
        else:
            self.home_drafts = drafts

    @property
    def drafts_note(self) -> str:
        return f"drafts:{self.open_game.slot if self.open_game else 'home'}"

    def open(self, slot: str, table: Table[Any, Any]) -> OpenGame:
        self.leave()
        self.open_game = OpenGame(slot, table, OwnSettings(self.device).all)
        self.drafts = older_notes.drafts_in(self.device.note(self.drafts_note), table)
        self.open_game.hints = HintsMet.read(self.device.note(f"hints:{slot}"))
        self.open_game.is_quick = bool(self.device.note(f"quick:{slot}"))
        self.open_game.last_table = cache(partial(last_table, self.shelf, slot))
        return self.open_game

    def leave(self) -> None:
        open_game, self.open_game, self.interlude, self.panel = self.open_game, None, None, {}
        self.read_ahead = None
        self.jobs.pop(READ_AHEAD, None)
        if open_game and open_game.saved == 1:
            self.device.discard(open_game.slot)  # looked at, never begun
        elif open_game:
            self.put_down(open_game)

    def put_down(self, open_game: OpenGame) -> None:
        """Stores what can wait until the game is left or hidden: the hints that were met, and its picture."""
        if (hints := open_game.hints.as_note()) != self.device.note(f"hints:{open_game.slot}"):
            self.device.keep(f"hints:{open_game.slot}", hints)
        if open_game.pictured < open_game.saved:
            open_game.pictured = open_game.saved
            self.shelf.describe(open_game.slot, open_game.table, picture=True)


# An action's screen is redrawn unless it returns False.
Action = Callable[[App, Form], bool | None]
Panel = Callable[[App], Node]
