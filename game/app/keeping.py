"""Actions on the saved games: begin, open, rename, duplicate."""

from typing import Any

from game.app import decks, deleted, troubles
from game.app.games import rules_of
from game.app.reply import Notice
from game.app.shelf import title_of
from game.app.tablet import Action, Tablet
from game.app.trial import last_showable
from game.table.fields import Form, Text, sent
from game.table.loading import Damaged, load
from game.table.refusal import Refusal
from game.table.table import Table
from game.table.words import TITLE


def new(tablet: Tablet, form: Form) -> None:
    game = sent(form, "game")
    table = tablet.shelf.new_table(game, decks.deck_for(tablet, game))
    tablet.sit(tablet.shelf.add(table), table)


def home(tablet: Tablet, form: Form) -> None:
    tablet.leave()


def resume(tablet: Tablet, form: Form) -> None:
    slot = sent(form, "slot")
    saved = tablet.device.read(slot)
    tablet.leave()
    if slot in tablet.device.removed():
        tablet.reply.notice = Notice("That game has been deleted.", "Restore it", "restore", {"of": slot})
        return
    if not (saved or tablet.shelf.listing(slot).id):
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
        listing = tablet.shelf.listing(slot)
        if listing.records > len(table.lines):
            tablet.reply.notice = Notice(
                "This browser has lost the end of this game. An exported copy may have it.", "Home", "home"
            )
        if listing.damaged or listing.id != table.header.id or 0 < listing.records != len(table.lines):
            tablet.shelf.describe(slot, table, picture=True)


def set_apart(tablet: Tablet, slot: str, reason: str, good: Table[Any, Any] | None) -> None:
    lines, tablet.sitting = tablet.device.read(slot), None
    tablet.shelf.set_apart(slot)
    tablet.interlude = troubles.damaged(slot, reason, last_showable(good), lines)


def elsewhere(tablet: Tablet, form: Form) -> None:
    # The other tab owns the slot now, so nothing more is written to it.
    tablet.sitting, tablet.panel = None, {}
    tablet.interlude = troubles.elsewhere(sent(form, "slot"))


def rename(tablet: Tablet, form: Form) -> None:
    slot = sent(form, "slot")
    table = tablet.shelf.load(slot)
    saved = len(table.lines)
    table.tell(TITLE, Text("title", "Name").read(form))
    if table.lines[saved:] and not tablet.shelf.extend(slot, table, saved):
        raise Refusal("That game has just changed in another tab. Try again.")
    tablet.panel = {}


def _shelve_copy(tablet: Tablet, table: Table[Any, Any]) -> tuple[str, Table[Any, Any]]:
    copy = tablet.shelf.copy_of(table)
    copy.tell(TITLE, f"{title_of(copy)} (copy)")
    return tablet.shelf.add(copy), copy


def duplicate(tablet: Tablet, form: Form) -> None:
    _shelve_copy(tablet, tablet.shelf.load(sent(form, "slot")))
    tablet.panel = {}


def copy_part(tablet: Tablet, form: Form) -> None:
    """The way on when a store will not answer. The game itself may be longer, so it is left alone."""
    try:
        table: Table[Any, Any] | None = load(form.get("records", []), rules_of)
    except Damaged as damage:
        table = damage.good
    if (table := last_showable(table)) is None:
        raise Refusal("Too little of that game is here to play.")
    tablet.sit(*_shelve_copy(tablet, table)).resumed = True
    tablet.reply.notice = Notice("This is a copy, and may lack the last steps. The game itself is unchanged.")


def redraw(tablet: Tablet, form: Form) -> None:
    """Sent once the page has fetched the games that a screen was waiting for."""


ACTIONS: dict[str, Action] = {
    "new": new,
    "home": home,
    "open": resume,
    "elsewhere": elsewhere,
    "rename": rename,
    "duplicate": duplicate,
    "copy-part": copy_part,
    "redraw": redraw,
    **deleted.ACTIONS,
}
