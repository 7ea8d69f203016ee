"""Care at the table: lines and veils, and the X-card."""

from collections.abc import Mapping

from htpy import Node, button, details, div, p, summary

from game.app.core.app import App, Panel
from game.language import _
from game.table.words import LINES, VEILS
from game.widgets.controls import closes
from game.widgets.forms import whole_form
from game.widgets.modal import modal
from game.widgets.telling import telling


def _lines_and_veils(told: Mapping[str, str]) -> Node:
    return [
        telling(LINES, _("Lines: what never enters this story"), told, long=True),
        telling(VEILS, _("Veils: what may happen, but only off stage"), told, long=True),
    ]


def care(app: App) -> Node:
    return modal(
        _("Lines and veils"),
        p[
            _(
                "These games touch war, persecution and murder. Pass the tablet round, and let anyone add to "
                "either list. No names are kept, and nobody asks why."
            )
        ],
        _lines_and_veils(app.game.table.told),
        p[_("The X in the bar pauses the game at any time.")],
        div(".actions")[button(".primary", closes())[_("Done")]],
    )


def x_card(app: App) -> Node:
    open_game = app.game
    rewordings = [ask for ask in open_game.visible_asks() if ask.kind == "reword" and not ask.secret]
    return modal(
        _("The game is paused"),
        p(".lead")[
            _(
                "Nobody has to say why. Leave out whatever it was, or go back a little "
                "and tell it another way."
            )
        ],
        div(".actions")[button(".primary", closes())[_("Carry on")]],
        bool(rewordings)
        and details(".fold")[
            summary[_("Give the card in play your own words")],
            p[_("What it does stays the same.")],
            [whole_form(ask, _("Use these words")) for ask in rewordings],
        ],
        open_game.table.has_secrets
        and p[_("To reword a card that is still in your hand, use your private screen.")],
        details(".fold")[summary[_("Lines and veils")], _lines_and_veils(open_game.table.told)],
        class_="pause",
    )


PANELS: dict[str, Panel] = {"care": care, "x-card": x_card}
