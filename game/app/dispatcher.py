"""Tap in, HTML out. A step is drawn, then saved, and only then shown."""

import traceback
from contextlib import suppress
from pathlib import PurePath
from typing import NoReturn, cast

from htpy import Node, div, fragment
from markupsafe import Markup

from game import VERSION
from game.app.core.app import Action, App, Panel
from game.app.core.device import Device, NotLoaded
from game.app.core.hints import hints_in
from game.app.core.open_game import OpenGame
from game.app.core.reply import Page, Refused, Reply, Wanted
from game.app.decks import card_editor, decks_panel
from game.app.panels import about, menus, teaching
from game.app.panels.home import home
from game.app.play import audience, care, deleting, facing, photos, playing, recap, speaking, writing
from game.app.sagas import sequels
from game.app.saves import importing, reading_ahead, refreshing, shelf_actions
from game.app.story import blanks, exports, story_panel
from game.app.worlds import world_editor, worlds_panel
from game.language import _
from game.language.jargon import in_jargon
from game.table.fields import Form, sent
from game.table.refusal import Full, Refusal, Stale

_EDITORS = (decks_panel, card_editor, worlds_panel, world_editor)
ACTIONS: dict[str, Action] = {
    name: action
    for part in (
        menus,
        playing,
        writing,
        speaking,
        photos,
        care,
        deleting,
        facing,
        audience,
        shelf_actions,
        refreshing,
        reading_ahead,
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
    for part in (menus, care, facing, photos, story_panel, blanks, sequels, teaching, about, *_EDITORS)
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
        """Works out a tap that is about to come. Until it is handled, nothing is saved or sent."""
        self._prepared, open_game = None, self.app.open_game
        if open_game and action in PREPARED:
            fork = App(cast(Device, _NoDevice()), open_game.fork(), panel=self.app.panel)
            with suppress(Exception):  # The tap itself will meet the same refusal or fault, and tell of it.
                _act(fork, action, writing.take_typed(fork, form), sent(form, writing.SENT_FORM))
                self._prepared = (action, form), fork

    def handle(self, action: str, form: Form, upload: bytes = b"") -> Reply:
        prepared, self._prepared = self._prepared, None
        try:
            if prepared and prepared[0] == (action, form):
                fork = prepared[1]
                self.app.open_game, self.app.panel, self.app.reply = fork.open_game, fork.panel, fork.reply
                self.app.term = ""
            else:
                self.app.reply, self.app.upload, self.app.term = Reply(), upload, ""
                rest = writing.take_typed(self.app, form)
                # What was typed is saved whatever becomes of the action, which may leave the game.
                if _save(self.app):
                    _act(self.app, action, rest, sent(form, writing.SENT_FORM))
            _save(self.app)
            writing.warn_of_size(self.app)
            if self.app.open_game:
                speaking.tell_page(self.app)
                photos.tell_page(self.app)
        except NotLoaded as missing:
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


def _act(app: App, action: str, form: Form, sent_form: str) -> None:
    if action.startswith("map-"):
        state, panel = app.game.table.state, app.panel
        playing.draw(app, action, form)
        # A place that is moved, renamed or removed on the map changes in the game too.
        (_patch_map if app.game.table.state is state and app.panel is panel else _draw)(app)
        return
    redraws = ACTIONS[action](app, form) is not False
    if sent_form:
        app.drafts = app.drafts.accepted(sent_form)
    if app.open_game:
        care.settle(app)
    if redraws:
        try:
            _draw(app)
        except NotLoaded as missing:
            app.reply.wanted = Wanted(missing.slots, done=True)


def _save(app: App) -> bool:
    """Stores the open game and the drafts. False if another tab has the game."""
    if app.open_game and not _save_game(app, app.open_game):
        shelf_actions.elsewhere(app, {"slot": [app.open_game.slot]})
        app.reply.words_kept = False
        _draw(app)
        return False
    if app.drafts is not app.stored_drafts:
        app.stored_drafts = app.drafts
        if (note := app.drafts.as_note()) != app.device.note(app.drafts_note):
            app.device.keep(app.drafts_note, note)
    return True


def _save_game(app: App, open_game: OpenGame) -> bool:
    table, saved = open_game.table, open_game.saved
    if len(table.lines) == open_game.given or (len(table.lines) == saved and not table.rewritten):
        return True
    if not app.shelf.store(open_game.slot, table, saved):
        return False
    open_game.saved = len(table.lines)
    # A stroke on the map changes nothing that is listed, and must be quick.
    if app.reply.page or not app.reply.map or app.reply.words_kept or not saved:
        app.shelf.describe(open_game.slot, table, played=len(table.lines) > saved)
    return True


def _draw(app: App) -> None:
    app.reply.map = None
    if app.open_game:
        with in_jargon(app.open_game.table.jargon):
            page = _game_page(app)
    elif app.interlude:
        page = Page(str(fragment[app.interlude.body, _overlays(app)]), app.interlude.name)
    else:
        page = Page(str(fragment[home(), _overlays(app)]), "home")
    if app.drafts.all:
        page.drafts.update(app.drafts.shown(writing.context_of(app)))
    app.reply.page = page
    if app.open_game:
        _patch_map(app)


def _game_page(app: App) -> Page:
    open_game, panel = app.game, app.panel
    screen = open_game.screen({} if panel.get("name") in PANELS else panel)
    open_game.map_view = screen.map
    above = photos.offer(open_game, screen) or recap.recap(open_game) or blanks.offer(open_game, screen)
    body = str(fragment[screen.body])
    open_game.hints_shown = hints_in(body)
    body = Markup(open_game.hints.hiding_the_retired(open_game.table, body))
    return Page(
        html=str(fragment[menus.bar(open_game, screen), above, body, _overlays(app)]),
        screen=open_game.kind_of(screen),
        announcement=str(screen.announcement),
        slot=open_game.slot,
        game=open_game.table.header.game,
        step=len(open_game.table.play.steps),
        speaker=str(screen.speaker),
        mood=screen.mood,
        paper=open_game.table.setting.paper,
        night=open_game.box.lid.night,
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
    lines = [
        f"Regnal {VERSION}",
        _("Regnal failed on “{action}”: {error}", action=action, error=type(fault).__name__),
    ]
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
