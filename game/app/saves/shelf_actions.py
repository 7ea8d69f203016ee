"""Actions on the saved games: begin, open, rename, duplicate."""

from typing import Any

from game.app.core.app import Action, App
from game.app.core.reply import Notice
from game.app.decks import decks_panel
from game.app.games import rules_of
from game.app.play import care
from game.app.saves import deleted, troubles
from game.app.saves.shelf import title_of
from game.app.saves.soundness import last_showable
from game.language import _
from game.table.fields import Form, Text, sent
from game.table.loading import Damaged, load
from game.table.refusal import Refusal
from game.table.table import Table
from game.table.words import TITLE


def new(app: App, form: Form) -> None:
    game = sent(form, "game")
    table = app.shelf.new_table(game, decks_panel.deck_for(app, game, sent(form, "deck")))
    slot = app.shelf.add(table)
    if sent(form, "quick"):
        app.device.keep(f"quick:{slot}", "yes")
    app.open(slot, table)


def home(app: App, form: Form) -> None:
    app.leave()


def resume(app: App, form: Form) -> None:
    slot = sent(form, "slot")
    saved, ahead = app.device.read(slot), app.read_ahead
    app.leave()
    if slot in app.device.removed():
        app.reply.notice = Notice(_("That game has been deleted."), _("Restore it"), "restore", {"of": slot})
        return
    if not saved:
        app.reply.notice = Notice(_("That game is not saved in this browser."))
        return
    try:
        table = app.shelf.signed(ahead) if ahead and ahead.lines == saved else app.shelf.load(slot)
        open_game = app.open(slot, table)
    except Damaged as damage:
        set_apart(app, slot, str(damage), damage.good)
    except Refusal as refusal:
        app.interlude = troubles.unopened(slot, str(refusal))
    else:
        open_game.resumed = True
        care.open_what_is_pending(app)
        listing = app.shelf.listing(slot)
        if listing.records > open_game.saved:
            app.reply.notice = Notice(
                _("This browser has lost the end of this game. An exported copy may have it."),
                _("Home"),
                "home",
            )
        if listing.damaged or listing.id != table.header.id or 0 < listing.records != open_game.saved:
            app.shelf.describe(slot, table, picture=True)


def set_apart(app: App, slot: str, reason: str, good: Table[Any, Any] | None) -> None:
    lines, app.open_game = app.device.read(slot), None
    app.shelf.set_apart(slot)
    app.interlude = troubles.damaged(slot, reason, last_showable(good), lines)


def elsewhere(app: App, form: Form) -> None:
    # The other tab owns the slot now, so nothing more is written to it.
    app.open_game, app.panel = None, {}
    app.interlude = troubles.elsewhere(sent(form, "slot"))


def rename(app: App, form: Form) -> None:
    slot = sent(form, "slot")
    table = app.shelf.load(slot)
    saved = len(table.lines)
    table.tell(TITLE, Text("title", _("Name")).read(form))
    if table.lines[saved:] and not app.shelf.extend(slot, table, saved):
        raise Refusal(_("That game has just changed in another tab. Try again."))
    app.panel = {}


def _shelve_copy(app: App, table: Table[Any, Any]) -> tuple[str, Table[Any, Any]]:
    copy = app.shelf.copy_of(table)
    copy.tell(TITLE, _("{title} (copy)", title=title_of(copy)))
    return app.shelf.add(copy), copy


def duplicate(app: App, form: Form) -> None:
    _shelve_copy(app, app.shelf.load(sent(form, "slot")))
    app.panel = {}


def copy_part(app: App, form: Form) -> None:
    """The way on when a store will not answer. The game itself may be longer, so it is left alone."""
    try:
        table: Table[Any, Any] | None = load(form.get("records", []), rules_of)
    except Damaged as damage:
        table = damage.good
    if (table := last_showable(table)) is None:
        raise Refusal(_("Too little of that game is here to play."))
    app.open(*_shelve_copy(app, table)).resumed = True
    app.reply.notice = Notice(_("This is a copy, and may lack the last steps. The game itself is unchanged."))


def redraw(app: App, form: Form) -> None:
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
