"""Tap in, HTML out. A step is drawn, then saved, and only then shown."""

import traceback
from contextlib import suppress
from pathlib import PurePath
from typing import NoReturn, cast

from htpy import Node, div, fragment

from game.app.core.app import Action, App, Panel
from game.app.core.device import Device, NotAtHand
from game.app.core.open_game import OpenGame
from game.app.core.reply import Page, Refused, Reply, Wanted
from game.app.decks import card_editor, decks_panel
from game.app.panels import about, menus, teaching
from game.app.panels.home import home
from game.app.play import care, playing, recap, speaking, writing
from game.app.sagas import sequels
from game.app.saves import importing, rewording, shelf_actions
from game.app.story import blanks, exports, story_panel
from game.app.worlds import world_editor, worlds_panel
from game.language import _
from game.table.fields import Form
from game.table.refusal import Full, Refusal, Stale

_EDITORS = (decks_panel, card_editor, worlds_panel, world_editor)
ACTIONS: dict[str, Action] = {
    name: action
    for part in (
        playing,
        writing,
        speaking,
        shelf_actions,
        rewording,
        importing,
        story_panel,
        exports,
        blanks,
        sequels,
        recap,
        *_EDITORS,
    )
    for name, action in part.ACTIONS.items()
}
PANELS: dict[str, Panel] = {
    name: panel
    for part in (menus, care, story_panel, blanks, sequels, teaching, about, *_EDITORS)
    for name, panel in part.PANELS.items()
}
# These change nothing but the play and who holds the tablet, so they can be tried on a fork.
PREPARED = ("move", "lift")


class _NoDevice:
    """What a fork has in place of the device, so that a press can never write."""

    def __getattr__(self, name: str) -> NoReturn:
        raise PermissionError(f"A press may not use the device’s {name}.")


class Dispatcher:
    def __init__(self, device: Device) -> None:
        self.app = App(device)
        self._prepared: tuple[tuple[str, Form], App] | None = None  # a tap, and the tablet after it

    def prepare(self, action: str, form: Form) -> None:
        """Works out a tap while the finger is still down. Until it is handled, nothing is saved or sent."""
        self._prepared, open_game = None, self.app.open_game
        if open_game and action in PREPARED:
            fork = App(cast(Device, _NoDevice()), open_game.fork(), panel=self.app.panel)
            with suppress(Exception):  # The tap itself will meet the same refusal or fault, and tell of it.
                _act(fork, action, writing.keep_words(fork, form))
                self._prepared = (action, form), fork

    def handle(self, action: str, form: Form, upload: bytes = b"") -> Reply:
        prepared, self._prepared = self._prepared, None
        try:
            if prepared and prepared[0] == (action, form):
                prepared[1].device = self.app.device
                self.app = prepared[1]
            else:
                self.app.reply, self.app.upload, self.app.term = Reply(), upload, ""
                form = writing.keep_words(self.app, form)
                # The words are saved whatever becomes of the action, which may leave the game.
                if _save(self.app):
                    _act(self.app, action, form)
            _save(self.app)
            writing.warn_of_size(self.app)
            if self.app.open_game:
                self.app.reply.voices = speaking.voices(self.app.open_game)
        except NotAtHand as missing:
            return Reply(wanted=Wanted(missing.slots, done=False), words_kept=self.app.reply.words_kept)
        except Stale:
            return Reply(words_kept=self.app.reply.words_kept)
        except Refusal as refusal:
            writing.warn_of_size(self.app, again=isinstance(refusal, Full))
            reply = self.app.reply
            return Reply(
                refusal=Refused(str(refusal), refusal.field), notice=reply.notice, words_kept=reply.words_kept
            )
        except Exception as fault:
            _recover(self.app, action, fault)
        finally:
            self.app.upload = b""
        return self.app.reply


def _act(app: App, action: str, form: Form) -> None:
    if action.startswith("map-"):
        state = app.game.table.state
        playing.draw(app, action, form)
        # A place that is moved, renamed or removed on the map changes in the game too.
        (_patch_map if app.game.table.state is state else _draw)(app)
    elif ACTIONS[action](app, form) is not False:
        try:
            _draw(app)
        except NotAtHand as missing:
            app.reply.wanted = Wanted(missing.slots, done=True)


def _save(app: App) -> bool:
    """False if another tab has the game."""
    open_game = app.open_game
    if open_game is None or len(open_game.table.lines) in (open_game.saved, open_game.given):
        return True
    if not app.device.append(open_game.slot, open_game.saved, open_game.table.lines[open_game.saved :]):
        shelf_actions.elsewhere(app, {"slot": [open_game.slot]})
        app.reply.words_kept = False
        _draw(app)
        return False
    first, open_game.saved = open_game.saved == 0, len(open_game.table.lines)
    if first or app.reply.page or app.reply.wanted or app.reply.words_kept:
        app.shelf.describe(open_game.slot, open_game.table)
    return True


def _draw(app: App) -> None:
    app.reply.map = None
    if app.open_game:
        app.reply.page = _game_page(app)
        _patch_map(app)
    elif app.interlude:
        app.reply.page = Page(str(fragment[app.interlude.body]), app.interlude.name)
    else:
        app.reply.page = Page(str(fragment[home(), _overlays(app)]), "home")


def _game_page(app: App) -> Page:
    open_game, panel = app.game, app.panel
    screen = open_game.screen({} if panel.get("name") in PANELS else panel)
    open_game.map_view = screen.map
    above = recap.recap(open_game) or blanks.offer(open_game, screen)
    return Page(
        html=str(fragment[menus.bar(open_game, screen), above, screen.body, _overlays(app)]),
        screen=open_game.kind_of(screen),
        announcement=str(screen.announcement),
        slot=open_game.slot,
        game=open_game.table.header.game,
        step=len(open_game.table.play.steps),
        mood=screen.mood,
        paper=open_game.table.setting.paper,
        teller=str(screen.teller),
        night=open_game.box.lid.night,
        asks=tuple(ask.key for ask in open_game.visible_asks() if not ask.aside),
    )


def _overlays(app: App) -> Node:
    panel = PANELS.get(app.panel.get("name", ""))
    return [panel and div("#panel")[panel(app)], teaching.explained(app)]


def _patch_map(app: App) -> None:
    open_game = app.game
    if open_game.map_view:
        app.reply.map = open_game.map_editor.patch(open_game.map_view)


def _recover(app: App, action: str, fault: Exception) -> None:
    """Goes back to what is saved, since memory may hold half a step."""
    open_game = app.open_game
    app.reply = Reply(fault=_report(action, fault, open_game))
    app.open_game, app.interlude, app.panel, app.term = None, None, {}, ""
    if open_game:
        with suppress(Exception):
            shelf_actions.resume(app, {"slot": [open_game.slot]})
            _draw(app)
            return
        with suppress(Exception):
            shelf_actions.set_apart(app, open_game.slot, _("Its last step cannot be shown."), open_game.table)
    app.open_game = None
    _draw(app)


def _report(action: str, fault: Exception, open_game: OpenGame | None) -> str:
    lines = [_("Regnal failed on “{action}”: {error}", action=action, error=type(fault).__name__)]
    table = open_game and open_game.table
    # An exception's own words could name a hidden card.
    if not (table and table.has_secrets):
        lines.append(str(fault))
    if table:
        lines.append(f"{table.header.game}, step {len(table.play.steps)}")
    for frame, number in traceback.walk_tb(fault.__traceback__):
        lines.append(
            f"  {'/'.join(PurePath(frame.f_code.co_filename).parts[-3:])}:{number} {frame.f_code.co_name}"
        )
    return "\n".join(lines)
