"""Asks what to do with an imported deck or world when the tablet has another version of it.

The questions wait in `app.panel`, so closing the modal imports nothing more.
"""

import json
from collections.abc import Sequence
from typing import Any

from htpy import Node, button, div, p

from game.app.core.app import Action, App, Extra, Panel
from game.app.core.reply import Notice
from game.app.decks.own_decks import CheckedDeck, CheckedGame
from game.app.worlds.own_settings import CheckedSetting
from game.language import _, pgettext
from game.table.fields import Form, sent
from game.table.refusal import Stale
from game.widgets.controls import does
from game.widgets.modal import modal

_PANEL = "update-offer"
_KINDS: dict[str, type[Extra]] = {kind.__name__: kind for kind in (CheckedDeck, CheckedGame, CheckedSetting)}


def ask_first(app: App, extras: Sequence[Extra]) -> tuple[list[Extra], list[str]]:
    """Asks about those that have another version here. Returns the rest, and a sentence for each asked."""
    new, sentences = [], []
    for extra in extras:
        if name := extra.other_version(app.device):
            ask(app, extra)
            sentences.append(_("Another version of “{name}” is already here.", name=name))
        else:
            new.append(extra)
    return new, sentences


def ask(app: App, extra: Extra, remarks: Sequence[str] = ()) -> None:
    """Queues a question. The panel that is open now comes back after the last answer."""
    if app.panel.get("name") != _PANEL:
        app.panel = {"name": _PANEL, "previous": json.dumps(app.panel)}
    offer = {"kind": type(extra).__name__, "payload": extra.payload(), "remarks": remarks}
    app.panel["offers"] = json.dumps([*_offers(app), offer])


def _offers(app: App) -> list[dict[str, Any]]:
    offers: list[dict[str, Any]] = json.loads(app.panel.get("offers", "[]"))
    return offers


def _extra(offer: dict[str, Any]) -> Extra:
    return _KINDS[offer["kind"]].from_payload(offer["payload"])


def answer(app: App, form: Form) -> None:
    offers = _offers(app)
    if not offers or sent(form, "left") != str(len(offers)):
        raise Stale("That question has been answered.")
    extra = _extra(offers[0])
    if sent(form, "choice") == "update":
        app.reply.notice = Notice(_("Updated {things}.", things=extra.named([extra.update(app.device)])))
    elif sent(form, "choice") == "both":
        app.reply.notice = Notice(_("Imported {things}.", things=extra.named([extra.restore(app.device)])))
    if offers[1:]:
        app.panel["offers"] = json.dumps(offers[1:])
    else:
        app.panel = json.loads(app.panel["previous"])


def panel(app: App) -> Node:
    if not (offers := _offers(app)):
        return None
    extra = _extra(offers[0])

    def choice(name: str, words: str, look: str = "") -> Node:
        return button(does("answer-update", choice=name, left=len(offers)), class_=look)[words]

    return modal(
        _("Update {things}?", things=extra.named([extra.other_version(app.device) or extra.name])),
        p[
            _(
                "What you are importing differs from the version on this tablet. Updating replaces that "
                "version, and any changes that you made to it. Games already begun stay as they are."
            )
        ],
        (p[remark] for remark in offers[0]["remarks"]),
        div(".actions")[
            choice("update", pgettext("deck or world", "Update it"), "primary"),
            choice("both", pgettext("deck or world", "Keep both")),
            choice("skip", pgettext("deck or world", "Do not import it"), "quiet"),
        ],
    )


ACTIONS: dict[str, Action] = {"answer-update": answer}
PANELS: dict[str, Panel] = {_PANEL: panel}
