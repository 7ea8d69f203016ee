"""The open game, and who holds the tablet. The holder lives here alone and is never saved."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from game.app.core import play_now, setting_choice
from game.app.core.drafts import Drafts
from game.app.core.hints import HintsMet
from game.app.core.last_table import LastTable
from game.app.games import box_of
from game.app.sagas.relatives import Relative
from game.atlas.editing.map_editor import MapEditor
from game.atlas.model.view import MapView
from game.box.screen import Look, Screen
from game.language import _
from game.settings.carrying import adopt
from game.table.asks import Ask, Move
from game.table.fields import Form, Place, Text
from game.table.refusal import Refusal, Stale
from game.table.seats import SEATS
from game.table.setting import Setting
from game.table.table import Table
from game.table.themes import tick, ticked
from game.table.words import Telling


@dataclass(frozen=True, slots=True)
class LastWords:
    """A player's latest change to a telling, which is either to its text or one more recording."""

    before: Telling  # as it was before a change to its text
    file: str = ""

    @property
    def key(self) -> str:
        return self.before.key


class OpenGame:
    def __init__(
        self, slot: str, table: Table[Any, Any], own_settings: Callable[[], Sequence[Setting]] = tuple
    ) -> None:
        self.slot = slot
        self.own_settings = own_settings  # this tablet's
        self.table = table
        self.box = box_of(table.header.game)
        self.map_editor = MapEditor(table)
        self.audience_map: MapEditor | None = None  # the second window's, while that shows a map
        self.saved = len(table.lines)  # how much of the log is in storage
        self.pictured = self.saved  # how much of it the home screen's picture shows
        self.given = 0  # records that it came with: it is not stored until it has more
        self.resumed = False  # opened from a save, and no move made since
        self.map_view: MapView | None = None  # as last shown
        self.relatives: tuple[Relative, ...] | None = None  # read from the shelf when first wanted
        self.blanks_passed = -1  # the step at which the table declined to fill in blank entries
        self.photo_passed: int | None = None  # the year for which it declined to photograph its map
        self.warned = False  # that the save is nearly full
        self.is_quick = False  # begun with Play now
        self.last_table: Callable[[], LastTable] = LastTable  # reads the shelf when first called
        self.drafts = Drafts()
        self.hints = HintsMet()
        self.hints_shown: tuple[str, ...] = ()  # those of the last screen, retired or not
        # These let words be taken back. They are in memory alone, so what is deleted is at once in no store.
        self.last_words: LastWords | None = None
        # What was deleted, and the text that its telling then had, by the token in its Undo notice.
        self.deleted: dict[str, tuple[Telling, str]] = {}
        self.holder: int | None = None
        self._held_from = 0  # the step at which the holder took the tablet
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
        self.holder, self._held_from = seat, len(self.table.play.steps)

    def peek(self, seat: int | None) -> None:
        if seat is None or not 0 <= seat < len(self.box.summary(self.public_view()).players):
            raise Refusal(_("Nobody sits there."))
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
        if self._takes_a_setting(ask) and not self.table.play.steps:
            ask.read(move.form)  # so that a refused form changes nothing
            self._adopt(move.form)
        was_alone = self.box.alone(self.public_view())
        hints = self.hints if ask.optional else self.hints.answering(self.table, ask, self.hints_shown)
        self.table.move(move)
        self.hints, self.hints_shown = hints, ()
        self.resumed = False
        if was_alone and not self.box.alone(self.public_view()):
            self.lower()  # A second person has taken a seat, and may be looking.
        if not ask.optional:
            self.peeker = None
        if self.holder != self.wanted:
            self.holder = None
            if not ask.optional:
                self._hand_on()

    def _takes_a_setting(self, ask: Ask) -> bool:
        return ask.kind == SEATS and self.table.rules.furnish is not None

    def _adopt(self, form: Form) -> None:
        offered = setting_choice.on_offer(self.table, self.own_settings())
        setting = setting_choice.chosen(self.table, offered, self.box.combines, form)
        if setting != self.table.setting:
            adopt(self.table, setting)

    def _with_ui_defaults(self, ask: Ask) -> Ask:
        """Adds what the rules cannot know: where the map has room, and which settings the tablet has."""
        if not ask.optional and any(isinstance(field, Place) and field.roams for field in ask.fields):
            room = self.map_editor.shown.open_spot
            roamed = (
                replace(f, default=room(f.default, f.clear_of)) if isinstance(f, Place) else f
                for f in ask.fields
            )
            return replace(ask, fields=tuple(roamed))
        if not self._takes_a_setting(ask):
            return ask
        if self.table.play.steps:
            return replace(ask, fields=ask.fields + setting_choice.kept(self.table))
        offered = setting_choice.on_offer(self.table, self.own_settings())
        return replace(
            ask, fields=ask.fields + setting_choice.choices(self.table, offered, self.box.combines)
        )

    def _within_lines(self, ask: Ask) -> Ask:
        """Takes out the setting's suggestions that cross one of the table's lines."""
        if not (lines := ticked(self.table.told)):
            return ask
        within = self.table.setting.within
        fields = (
            replace(f, suggestions=within(lines, f.suggestions)) if isinstance(f, Text) else f
            for f in ask.fields
        )
        return replace(ask, fields=tuple(fields))

    def _hand_on(self) -> None:
        """A lone player is spared the curtain, but only here: never on undo, a reload or a return."""
        wanted, self._held_from = self.wanted, len(self.table.play.steps)
        self.holder = wanted if wanted is not None and self.box.alone(self.public_view()) else None

    def undo(self) -> None:
        """Taking back what the holder has just done behind this very curtain shows nobody anything."""
        self.table.undo()
        if (
            self.peeker is not None
            or self.holder != self.wanted
            or len(self.table.play.steps) < self._held_from
        ):
            self.lower()

    def redo(self) -> None:
        self.table.redo()
        self.lower()

    def public_view(self) -> Any:
        return self.box.view(self.table, None)

    def visible_asks(self) -> tuple[Ask, ...]:
        return tuple(
            replace(ask, fields=(), about="") if hidden else self._within_lines(self._with_ui_defaults(ask))
            for ask in self.table.asks
            if not ((hidden := ask.secret and ask.seat != self.holder) and ask.optional)
        )

    def screen(self, panel: Mapping[str, str]) -> Screen:
        if self.peeker is not None and not panel:
            panel = {"name": "peek"}
        if self.map_view is None and self.box.map:
            self.map_editor.shown.follow(self.box.map(self.public_view()))  # before a marker is put on it
        is_seating = bool(self.table.waiting) and self.table.waiting[0].kind == SEATS
        if is_seating and len(self.table.lines) == 1:
            tick(self.table, self.last_table().lines)
            self.given = len(self.table.lines)  # The last table's themes are stored only with a first change.
        look = Look(
            self.visible_asks(), self.holder, self.curtain, panel, self.table.told, self.table.setting
        )
        if is_seating and self.is_quick:
            return play_now.screen(self.box.lid, look.waiting[0], self.table.told, self.last_table())
        if is_seating and not self.table.play.steps:  # A sequel has a step already, which brings its players.
            game = self.table.header.game
            asks = (self.last_table().seated_at(game, ask) if ask.kind == SEATS else ask for ask in look.asks)
            look = replace(look, asks=tuple(asks))
        return self.box.screen(self.box.view(self.table, self.holder), look)

    def kind_of(self, screen: Screen) -> str:
        """The value of main[data-screen]."""
        if self.wanted is not None:
            return "curtain" if self.holder is None else "private"
        if self.table.over:
            return "over"
        return "setup" if screen.setup else "table"
