"""Deleting a game, and the list from which it can be restored. assets/scripts/storage/bin.js empties that."""

from htpy import Element, Node, b, button, div, li, p, small, ul

from game.app.reply import Notice
from game.app.tablet import Action, Panel, Tablet
from game.table.fields import Form, sent
from game.table.refusal import Refusal, Stale
from game.widgets.controls import does, opens
from game.widgets.sheet import sheet

KEPT_DAYS = 30


def delete(tablet: Tablet, form: Form) -> None:
    slot = sent(form, "slot")
    tablet.leave()
    tablet.device.remove(slot)
    words = f"Deleted “{tablet.shelf.listing(slot).title}”. It waits in Deleted games for {KEPT_DAYS} days."
    tablet.reply.notice = Notice(words, "Undo", "restore", {"of": slot})


def restore(tablet: Tablet, form: Form) -> None:
    slot = sent(form, "of")
    if slot in tablet.device.removed():
        tablet.device.restore(slot)
        tablet.reply.notice = Notice(f"“{tablet.shelf.listing(slot).title}” is back among your games.")
    elif slot not in tablet.device.slots():
        raise Refusal("That game has been deleted for good.")
    if tablet.panel.get("name") == "deleted":
        tablet.panel = {}


def erase(tablet: Tablet, form: Form) -> None:
    slot = sent(form, "of")
    if slot not in tablet.device.removed():
        raise Stale("That game is not among the deleted.")
    tablet.device.erase(slot)
    tablet.panel = {"name": "deleted"} if tablet.device.removed() else {}


def _deleted_game(tablet: Tablet, slot: str) -> Element:
    listing = tablet.shelf.listing(slot)
    return li[
        b(dir="auto")[listing.title],
        small[" · ".join(filter(None, (listing.game, listing.progress, listing.players)))],
        div(".actions")[
            button(does("restore", of=slot), aria_label=f"Restore: {listing.title}")["Restore"],
            button(".quiet", opens("erase", of=slot), aria_label=f"Delete for good: {listing.title}")[
                "Delete for good"
            ],
        ],
    ]


def deleted_games(tablet: Tablet) -> Node:
    slots = tablet.device.removed()
    return sheet(
        "Deleted games",
        p[f"A deleted game is kept for at least {KEPT_DAYS} days. Export all leaves it out."],
        ul(".deleted-games")[(_deleted_game(tablet, slot) for slot in slots)]
        if slots
        else p["None is here."],
    )


def confirm_erasing(tablet: Tablet) -> Node:
    slot = tablet.panel.get("of", "")
    return sheet(
        "Delete for good?",
        p[f"“{tablet.shelf.listing(slot).title}” will be gone from this tablet. This cannot be undone."],
        div(".actions")[
            button(".primary", opens("deleted"))["Keep it"],
            button(does("erase", of=slot))["Delete for good"],
        ],
    )


ACTIONS: dict[str, Action] = {"delete": delete, "restore": restore, "erase": erase}
PANELS: dict[str, Panel] = {"deleted": deleted_games, "erase": confirm_erasing}
