"""Deleting a game, and the list from which it can be restored. assets/scripts/storage/bin.js empties that."""

from htpy import Element, Node, b, button, div, li, p, small, ul

from game.app.core.app import Action, App, Panel
from game.app.core.reply import Notice
from game.language import _, ngettext, pgettext
from game.table.fields import Form, sent
from game.table.refusal import Refusal, Stale
from game.widgets.controls import does, opens
from game.widgets.modal import modal

KEPT_DAYS = 30


def delete(app: App, form: Form) -> None:
    slot = sent(form, "slot")
    app.leave()
    app.device.remove(slot)
    words = ngettext(
        "Deleted “{title}”. It waits in Deleted games for {count} day.",
        "Deleted “{title}”. It waits in Deleted games for {count} days.",
        KEPT_DAYS,
        title=app.shelf.listing(slot).title,
    )
    app.reply.notice = Notice(words, _("Undo"), "restore", {"of": slot})


def restore(app: App, form: Form) -> None:
    slot = sent(form, "of")
    if slot in app.device.removed():
        app.device.restore(slot)
        app.reply.notice = Notice(
            _("“{title}” is back among your games.", title=app.shelf.listing(slot).title)
        )
    elif slot not in app.device.slots():
        raise Refusal(_("That game has been deleted for good."))
    if app.panel.get("name") == "deleted":
        app.panel = {}


def erase(app: App, form: Form) -> None:
    slot = sent(form, "of")
    if slot not in app.device.removed():
        raise Stale("That game is not among the deleted.")
    app.device.erase(slot)
    app.panel = {"name": "deleted"} if app.device.removed() else {}


def _deleted_game(app: App, slot: str) -> Element:
    listing = app.shelf.listing(slot)
    return li[
        b(dir="auto")[listing.title],
        small[" · ".join(filter(None, (listing.game, listing.progress, listing.players)))],
        div(".actions")[
            button(does("restore", of=slot), aria_label=_("Restore: {title}", title=listing.title))[
                _("Restore")
            ],
            button(
                ".quiet",
                opens("erase", of=slot),
                aria_label=_("Delete for good: {title}", title=listing.title),
            )[_("Delete for good")],
        ],
    ]


def deleted_games(app: App) -> Node:
    slots = app.device.removed()
    return modal(
        _("Deleted games"),
        p[
            ngettext(
                "A deleted game is kept for at least {count} day. Export all leaves it out.",
                "A deleted game is kept for at least {count} days. Export all leaves it out.",
                KEPT_DAYS,
            )
        ],
        ul(".deleted-games")[(_deleted_game(app, slot) for slot in slots)]
        if slots
        else p[_("None is here.")],
    )


def confirm_erasing(app: App) -> Node:
    slot = app.panel.get("of", "")
    return modal(
        _("Delete for good?"),
        p[
            _(
                "“{title}” will be gone from this tablet. This cannot be undone.",
                title=app.shelf.listing(slot).title,
            )
        ],
        div(".actions")[
            button(".primary", opens("deleted"))[pgettext("game", "Keep it")],
            button(does("erase", of=slot))[_("Delete for good")],
        ],
    )


ACTIONS: dict[str, Action] = {"delete": delete, "restore": restore, "erase": erase}
PANELS: dict[str, Panel] = {"deleted": deleted_games, "erase": confirm_erasing}
