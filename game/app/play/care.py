"""Care at the table: lines and veils, themes that are ticked as lines, and the X-card."""

from dataclasses import replace

from htpy import Node, button, details, div, form, p, summary

from game.app.core.app import Action, App, Panel
from game.app.play import speaking
from game.language import _
from game.table.fields import Choices, Form, Option, sent
from game.table.themes import ALL_THEMES, NO_LINES, THEME_LABELS, Lines, tick, ticked
from game.table.words import LINES, PRIVATE, THEMES, VEILS, Telling
from game.widgets.care import children_button
from game.widgets.controls import closes, does
from game.widgets.forms import control, whole_form
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.telling import telling

PLAIN_WORDS = "gists"  # the preference's note, which scripts/page/preferences.js reads


def _themes_field(lines: Lines = NO_LINES) -> Choices:
    options = tuple(Option(*theme) for theme in THEME_LABELS.items())
    return Choices(THEMES, _("Themes that never come up on a card"), options, default=tuple(lines))


def tick_themes(app: App, fields: Form) -> None:
    given = _themes_field().read(fields)
    tick(app.game.table, frozenset(theme for theme in ALL_THEMES if theme in given))


def with_children(app: App, fields: Form) -> None:
    on = bool(sent(fields, "on"))
    tick(app.game.table, frozenset(ALL_THEMES if on else ()))
    app.device.keep(PLAIN_WORDS, "on" if on else "off")


def _lines_and_veils(app: App) -> Node:
    told = app.game.table.told
    return [
        not app.game.box.lid.from_file  # An own game's cards carry no themes.
        and form("#themes.themes", data_do="tick-themes", data_autosave=True, autocomplete="off")[
            control(_themes_field(ticked(told))), children_button(told)
        ],
        telling(LINES, _("Lines: what never enters this story"), told, long=True),
        telling(VEILS, _("Veils: what may happen, but only off stage"), told, long=True),
    ]


def open_what_is_pending(app: App) -> None:
    """Opens an X-card that was left unanswered, or asks for lines and veils that the game's file left out."""
    if speaking.held(app):
        app.panel = {"name": speaking.X_CARD}
    elif _withheld(app) and not app.game.table.over:
        app.panel = {"name": "care"}


def settle(app: App) -> None:
    """After each action. Closing either modal answers it."""
    speaking.release(app)
    if app.panel.get("name") != "care" and not app.game.table.over:
        app.game.table.keep(*(replace(each, asked=True) for each in _withheld(app)))


def _withheld(app: App) -> list[Telling]:
    private = map(app.game.table.told.at, PRIVATE)
    return [told for told in private if told.withheld and not told.asked]


def care(app: App) -> Node:
    return modal(
        _("Lines and veils"),
        bool(_withheld(app))
        and p(".lead")[_("This game had lines or veils, which its file left out. Please give them again.")],
        app.game.table.told.at(THEMES).withheld and p[_("Until you change them, all the themes are ticked.")],
        p[_("Pass the tablet round, and let anyone tick or add. No names are kept, and nobody asks why.")],
        _lines_and_veils(app),
        p[_("The X in the bar pauses the game at any time.")],
        div(".actions")[button(".primary", closes())[_("Done")]],
    )


def x_card(app: App) -> Node:
    open_game = app.game
    rewordings = [ask for ask in open_game.visible_asks() if ask.kind == "reword" and not ask.secret]
    skips = [ask for ask in open_game.visible_asks() if ask.kind == "skip"]
    held = speaking.held(app)
    recording = held.pop() if held else None
    return modal(
        _("The game is paused"),
        p(".lead")[
            _(
                "Nobody has to say why. Leave out whatever it was, or go back a little "
                "and tell it another way."
            )
        ],
        recording is not None
        and p[_("The last recording ({length}) is kept unless you discard it.", length=recording.length)],
        div(".actions")[
            button(".primary", closes())[_("Carry on")],
            recording is not None
            and button(does("discard-recording", file=recording.file))[icon("i-trash-2"), _("Discard it")],
            (
                button(".quiet", does("discard-recording", file=earlier.file))[
                    _("Discard the one before ({length})", length=earlier.length)
                ]
                for earlier in held
            ),
        ],
        bool(skips)
        and div(".actions")[
            (button(does("move", ask=ask.id))[icon("i-square-x"), _("Put this card away")] for ask in skips)
        ],
        bool(rewordings)
        and details(".fold")[
            summary[_("Give the card in play your own words")],
            p[_("What it does stays the same.")],
            [whole_form(ask, _("Use these words")) for ask in rewordings],
        ],
        open_game.table.has_secrets
        and p[_("To reword a card that is still in your hand, use your private screen.")],
        details(".fold")[summary[_("Lines and veils")], _lines_and_veils(app)],
        class_="pause",
    )


ACTIONS: dict[str, Action] = {"tick-themes": tick_themes, "with-children": with_children}
PANELS: dict[str, Panel] = {"care": care, speaking.X_CARD: x_card}
