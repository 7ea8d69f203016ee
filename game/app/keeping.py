"""Actions on the saved games: begin, open, rename, duplicate, delete."""

from typing import Any

from game.app import decks, troubles
from game.app.reply import Notice
from game.app.shelf import TITLE, title_of
from game.app.tablet import Action, Tablet
from game.app.trial import last_showable
from game.table.fields import Form, Text, sent
from game.table.loading import Damaged
from game.table.refusal import Refusal
from game.table.table import Table


def new(tablet: Tablet, form: Form) -> None:
    game = sent(form, "game")
    table = tablet.shelf.new_table(game, decks.deck_for(tablet, game))
    tablet.sit(tablet.shelf.add(table), table)


def home(tablet: Tablet, form: Form) -> None:
    tablet.leave()


def resume(tablet: Tablet, form: Form) -> None:
    slot = sent(form, "slot")
    tablet.leave()
    if slot not in tablet.device.slots():
        tablet.reply.notice = Notice("That game is not saved in this browser.")
        return
    try:
        table = tablet.shelf.load(slot)
        sitting = tablet.sit(slot, table)
    except Damaged as damage:
        set_apart(tablet, slot, str(damage), damage.good)
    except Refusal as refusal:
        tablet.interlude = troubles.unopened(slot, str(refusal))
    else:
        sitting.resumed = True
        summary = tablet.shelf.summary(slot)
        if summary.get("damaged") or summary.get("id") != table.header.id:
            tablet.shelf.describe(slot, table, picture=True)


def set_apart(tablet: Tablet, slot: str, reason: str, good: Table[Any, Any] | None) -> None:
    tablet.sitting = None
    tablet.shelf.set_apart(slot)
    tablet.interlude = troubles.damaged(slot, reason, last_showable(good), tablet.device.read(slot))


def elsewhere(tablet: Tablet, form: Form) -> None:
    # The other tab owns the slot now, so nothing more is written to it.
    tablet.sitting, tablet.panel = None, {}
    tablet.interlude = troubles.elsewhere(sent(form, "slot"))


def rename(tablet: Tablet, form: Form) -> None:
    slot = sent(form, "slot")
    table = tablet.shelf.load(slot)
    saved = len(table.lines)
    table.tell(TITLE, Text("title", "Name").read(form))
    if table.lines[saved:]:
        tablet.device.append(slot, saved, table.lines[saved:])
        tablet.shelf.describe(slot, table)
    tablet.panel = {}


def duplicate(tablet: Tablet, form: Form) -> None:
    copy = tablet.shelf.copy_of(tablet.shelf.load(sent(form, "slot")))
    copy.tell(TITLE, f"{title_of(copy)} (copy)")
    tablet.shelf.add(copy)
    tablet.panel = {}


def delete(tablet: Tablet, form: Form) -> None:
    slot = sent(form, "slot")
    title = tablet.shelf.summary(slot).get("title", "the game")
    tablet.leave()
    tablet.device.remove(slot)
    tablet.reply.notice = Notice(f"Deleted “{title}”.", "Undo", "restore", {"of": slot})


def restore(tablet: Tablet, form: Form) -> None:
    tablet.device.restore(sent(form, "of"))


ACTIONS: dict[str, Action] = {
    "new": new,
    "home": home,
    "open": resume,
    "elsewhere": elsewhere,
    "rename": rename,
    "duplicate": duplicate,
    "delete": delete,
    "restore": restore,
}
