"""Tap in, HTML out. A step is drawn, then saved, and only then shown."""

import traceback
from contextlib import suppress
from pathlib import PurePath
from typing import NoReturn, cast

from htpy import Node, div, fragment

from game.app import (
    about,
    care,
    decks,
    importing,
    keeping,
    menus,
    playing,
    recap,
    saga,
    story,
    teaching,
    writing,
)
from game.app.device import Device, NotAtHand
from game.app.home import home
from game.app.reply import Page, Refused, Reply, Wanted
from game.app.sitting import Sitting
from game.app.tablet import Action, Panel, Tablet
from game.table.fields import Form
from game.table.refusal import Full, Refusal, Stale

ACTIONS: dict[str, Action] = {
    name: action
    for part in (playing, writing, keeping, importing, story, saga, recap, decks)
    for name, action in part.ACTIONS.items()
}
PANELS: dict[str, Panel] = {
    name: panel
    for part in (menus, care, story, saga, decks, teaching, about)
    for name, panel in part.PANELS.items()
}
# These change nothing but the play and who holds the tablet, so they can be tried on a fork.
PREPARED = ("move", "lift")


class _NoDevice:
    """What a fork has in place of the device, so that a press can never write."""

    def __getattr__(self, name: str) -> NoReturn:
        raise PermissionError(f"A press may not use the device’s {name}.")


class App:
    def __init__(self, device: Device) -> None:
        self.tablet = Tablet(device)
        self._prepared: tuple[tuple[str, Form], Tablet] | None = None  # a tap, and the tablet after it

    def prepare(self, action: str, form: Form) -> None:
        """Works out a tap while the finger is still down. Until it is handled, nothing is saved or sent."""
        self._prepared, sitting = None, self.tablet.sitting
        if sitting and action in PREPARED:
            fork = Tablet(cast(Device, _NoDevice()), sitting.fork(), panel=self.tablet.panel)
            with suppress(Exception):  # The tap itself will meet the same refusal or fault, and tell of it.
                _act(fork, action, writing.keep_words(fork, form))
                self._prepared = (action, form), fork

    def handle(self, action: str, form: Form, upload: bytes = b"") -> Reply:
        prepared, self._prepared = self._prepared, None
        try:
            if prepared and prepared[0] == (action, form):
                prepared[1].device = self.tablet.device
                self.tablet = prepared[1]
            else:
                self.tablet.reply, self.tablet.upload, self.tablet.term = Reply(), upload, ""
                form = writing.keep_words(self.tablet, form)
                # The words are saved whatever becomes of the action, which may leave the game.
                if _save(self.tablet):
                    _act(self.tablet, action, form)
            _save(self.tablet)
            writing.warn_of_size(self.tablet)
        except NotAtHand as missing:
            return Reply(wanted=Wanted(missing.slots, done=False), words_kept=self.tablet.reply.words_kept)
        except Stale:
            return Reply(words_kept=self.tablet.reply.words_kept)
        except Refusal as refusal:
            writing.warn_of_size(self.tablet, again=isinstance(refusal, Full))
            reply = self.tablet.reply
            return Reply(
                refusal=Refused(str(refusal), refusal.field), notice=reply.notice, words_kept=reply.words_kept
            )
        except Exception as fault:
            _recover(self.tablet, action, fault)
        finally:
            self.tablet.upload = b""
        return self.tablet.reply


def _act(tablet: Tablet, action: str, form: Form) -> None:
    if action.startswith("map-"):
        playing.draw(tablet, action, form)
        _patch_map(tablet)
    elif ACTIONS[action](tablet, form) is not False:
        try:
            _draw(tablet)
        except NotAtHand as missing:
            tablet.reply.wanted = Wanted(missing.slots, done=True)


def _save(tablet: Tablet) -> bool:
    """False if another tab has the game."""
    sitting = tablet.sitting
    if sitting is None or len(sitting.table.lines) in (sitting.saved, sitting.given):
        return True
    if not tablet.device.append(sitting.slot, sitting.saved, sitting.table.lines[sitting.saved :]):
        keeping.elsewhere(tablet, {"slot": [sitting.slot]})
        tablet.reply.words_kept = False
        _draw(tablet)
        return False
    first, sitting.saved = sitting.saved == 0, len(sitting.table.lines)
    if first or tablet.reply.page or tablet.reply.wanted:
        tablet.shelf.describe(sitting.slot, sitting.table)
    return True


def _draw(tablet: Tablet) -> None:
    tablet.reply.map = None
    if tablet.sitting:
        tablet.reply.page = _game_page(tablet)
        _patch_map(tablet)
    elif tablet.interlude:
        tablet.reply.page = Page(str(fragment[tablet.interlude.body]), tablet.interlude.name)
    else:
        tablet.reply.page = Page(str(fragment[home(), _overlays(tablet)]), "home")


def _game_page(tablet: Tablet) -> Page:
    sitting, panel = tablet.game, tablet.panel
    screen = sitting.screen({} if panel.get("name") in PANELS else panel)
    sitting.map_view = screen.map
    return Page(
        html=str(fragment[menus.bar(sitting, screen), recap.recap(sitting), screen.body, _overlays(tablet)]),
        screen=sitting.kind_of(screen),
        announcement=screen.announcement,
        slot=sitting.slot,
        game=sitting.table.header.game,
        step=len(sitting.table.play.steps),
        mood=screen.mood,
        night=sitting.box.lid.night,
        asks=tuple(ask.key for ask in sitting.visible_asks() if not ask.aside),
    )


def _overlays(tablet: Tablet) -> Node:
    panel = PANELS.get(tablet.panel.get("name", ""))
    return [panel and div("#panel")[panel(tablet)], teaching.explained(tablet)]


def _patch_map(tablet: Tablet) -> None:
    sitting = tablet.game
    if sitting.map_view:
        tablet.reply.map = sitting.easel.patch(sitting.map_view)


def _recover(tablet: Tablet, action: str, fault: Exception) -> None:
    """Goes back to what is saved, since memory may hold half a step."""
    sitting = tablet.sitting
    tablet.reply = Reply(fault=_report(action, fault, sitting))
    tablet.sitting, tablet.interlude, tablet.panel, tablet.term = None, None, {}, ""
    if sitting:
        with suppress(Exception):
            keeping.resume(tablet, {"slot": [sitting.slot]})
            _draw(tablet)
            return
        with suppress(Exception):
            keeping.set_apart(tablet, sitting.slot, "Its last step cannot be shown.", sitting.table)
    tablet.sitting = None
    _draw(tablet)


def _report(action: str, fault: Exception, sitting: Sitting | None) -> str:
    lines = [f"Regnal failed on “{action}”: {type(fault).__name__}"]
    table = sitting and sitting.table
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
