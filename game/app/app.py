"""Tap in, HTML out. A step is drawn, then saved, and only then shown."""

import traceback
from contextlib import suppress
from pathlib import PurePath

from htpy import Node, div, fragment

from game.app import about, care, decks, importing, keeping, menus, playing, recap, saga, story, teaching
from game.app.device import Device
from game.app.home import home
from game.app.reply import Page, Refused, Reply
from game.app.sitting import Sitting
from game.app.tablet import Action, Panel, Tablet
from game.table.fields import Form
from game.table.refusal import Refusal, Stale

ACTIONS: dict[str, Action] = {
    name: action
    for part in (playing, keeping, importing, story, saga, recap, decks)
    for name, action in part.ACTIONS.items()
}
PANELS: dict[str, Panel] = {
    name: panel
    for part in (menus, care, story, saga, decks, teaching, about)
    for name, panel in part.PANELS.items()
}


class App:
    def __init__(self, device: Device) -> None:
        self.tablet = Tablet(device)

    def handle(self, action: str, form: Form, upload: bytes = b"") -> Reply:
        tablet = self.tablet
        tablet.reply, tablet.upload, tablet.term = Reply(), upload, ""
        try:
            self._act(action, form)
            self._save()
        except Stale:
            return Reply()
        except Refusal as refusal:
            return Reply(refusal=Refused(str(refusal), refusal.field))
        except Exception as fault:
            self._recover(action, fault)
        finally:
            tablet.upload = b""
        return tablet.reply

    def _act(self, action: str, form: Form) -> None:
        tablet = self.tablet
        if action.startswith("map-"):
            playing.draw(tablet, action, form)
            self._patch_map(tablet.game)
        elif ACTIONS[action](tablet, form) is not False:
            self._draw()

    def _save(self) -> None:
        tablet, sitting = self.tablet, self.tablet.sitting
        if sitting is None or sitting.saved == len(sitting.table.lines):
            return
        if not tablet.device.append(sitting.slot, sitting.saved, sitting.table.lines[sitting.saved :]):
            keeping.elsewhere(tablet, {"slot": [sitting.slot]})
            self._draw()
            return
        sitting.saved = len(sitting.table.lines)
        if tablet.reply.page:
            tablet.shelf.describe(sitting.slot, sitting.table)

    def _draw(self) -> None:
        tablet = self.tablet
        tablet.reply.map = None
        if tablet.sitting:
            tablet.reply.page = self._game_page(tablet.sitting)
            self._patch_map(tablet.sitting)
        elif tablet.interlude:
            tablet.reply.page = Page(str(fragment[tablet.interlude.body]), tablet.interlude.name)
        else:
            tablet.reply.page = Page(str(fragment[home(), self._overlays()]), "home")

    def _game_page(self, sitting: Sitting) -> Page:
        panel = self.tablet.panel
        screen = sitting.screen({} if panel.get("name") in PANELS else panel)
        sitting.map_view = screen.map
        return Page(
            html=str(
                fragment[menus.bar(sitting, screen), recap.recap(sitting), screen.body, self._overlays()]
            ),
            screen=sitting.kind_of(screen),
            announcement=screen.announcement,
            slot=sitting.slot,
            game=sitting.table.header.game,
            step=len(sitting.table.play.steps),
            mood=screen.mood,
            asks=tuple(ask.key for ask in sitting.visible_asks()),
        )

    def _overlays(self) -> Node:
        panel = PANELS.get(self.tablet.panel.get("name", ""))
        return [panel and div("#panel")[panel(self.tablet)], teaching.explained(self.tablet)]

    def _patch_map(self, sitting: Sitting) -> None:
        if sitting.map_view:
            self.tablet.reply.map = sitting.easel.patch(sitting.map_view)

    def _recover(self, action: str, fault: Exception) -> None:
        """Goes back to what is saved, since memory may hold half a step."""
        tablet, sitting = self.tablet, self.tablet.sitting
        tablet.reply = Reply(fault=_report(action, fault, sitting))
        tablet.sitting, tablet.interlude, tablet.panel, tablet.term = None, None, {}, ""
        if sitting:
            with suppress(Exception):
                keeping.resume(tablet, {"slot": [sitting.slot]})
                self._draw()
                return
            with suppress(Exception):
                keeping.set_apart(tablet, sitting.slot, "Its last step cannot be shown.", sitting.table)
        tablet.sitting = None
        self._draw()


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
