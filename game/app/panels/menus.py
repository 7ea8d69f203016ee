"""The bar above a game, and the menus behind it and the home screen."""

from htpy import (
    Attribute,
    Element,
    Node,
    button,
    div,
    form,
    header,
    input,
    label,
    nav,
    p,
    select,
    small,
    span,
)
from markupsafe import Markup

from game.app.core.app import Action, App, Panel
from game.app.core.hints import HintsMet
from game.app.core.open_game import OpenGame
from game.app.play import facing
from game.app.saves import deleted
from game.box.screen import Screen
from game.language import _, per_language, pgettext
from game.language.about import translation_credit
from game.table.attachments import is_photo
from game.table.fields import Form, Text
from game.table.words import TITLE
from game.widgets.controls import does, icon_button, opens
from game.widgets.forms import text_field
from game.widgets.icon import icon
from game.widgets.modal import modal


def _setting(name: str) -> dict[str, Attribute]:
    """The page keeps these itself, and marks the button pressed."""
    return {"type": "button", "data-setting": name, "aria-pressed": "false"}


def _item(symbol: str, words: str, action: dict[str, Attribute]) -> Element:
    return button(action)[icon(symbol), words]


def bar(open_game: OpenGame, screen: Screen) -> Element:
    table, peeking = open_game.table, open_game.peeker is not None
    alone = len(facing.people(open_game)) == 1
    tools = _tools(peeking, table.can_undo, table.can_redo and not peeking, alone)
    return header("#bar", data_kept=True)[
        p(".heading", dir="auto")[table.told.get(TITLE) or screen.heading],
        nav(aria_label=pgettext("the players", "Table"))[screen.tools, tools],
    ]


@per_language
def _tools(peeking: bool, can_undo: bool, can_redo: bool, alone: bool) -> Markup:
    """While someone speaks, shared/frame.css hides a button for whatever its `data-gives-way` names."""

    def story(gives_way: str | None = None) -> Element:
        return icon_button(
            "i-book-open", _("The story so far"), opens("story") | {"data-gives-way": gives_way}
        )

    spare: dict[str, Attribute] = {"data-gives-way": "notice"}
    turn = icon_button("i-refresh-cw", _("Turn the screen"), {"type": "button", "data-turn": True, **spare})
    redo = icon_button("i-redo-2", _("Redo the step"), does("redo") | spare)
    return Markup().join(
        [
            story("redo" if can_redo else "notice") if alone else "",
            # These share one place, so that Undo stays under a finger that taps it again.
            redo if can_redo else "" if alone else turn,
            icon_button("i-arrow-left", _("Back to the table"), does("lower"))
            if peeking
            else icon_button("i-undo-2", _("Undo the last step"), does("undo"), disabled=not can_undo),
            "" if alone else story(),
            icon_button("i-square-x", _("X-card: pause the game"), opens("x-card")),
            icon_button("i-menu", _("Menu"), opens("menu")),
        ]
    )


def _save_or_share(slot: str) -> Element:
    return _item("i-share", _("Save or share this game"), opens("export-game", of=slot))


def _export_words(attachments: list[str]) -> tuple[str, str]:
    """For an export with them, if there are any, and for one without."""
    if not attachments:
        return "", _("Export to a file")
    if not any(map(is_photo, attachments)):
        return _("Export with its voices, as a zip"), _("Export without voices")
    if all(map(is_photo, attachments)):
        return _("Export with its photos, as a zip"), _("Export without photos")
    return _("Export with its voices and photos, as a zip"), _("Export without voices or photos")


def export_game(app: App) -> Node:
    def item(symbol: str, words: str, how: str) -> Element:
        return button(type="submit", name="how", value=how)[icon(symbol), words]

    slot = app.panel.get("of", "")
    listing = app.shelf.listing(slot)
    zipped, plain = _export_words(listing.attachments.split())
    choices = form("#export-game.options", data_do="export")[
        input(type="hidden", name="of", value=slot),
        zipped and item("i-file-archive", zipped, "zip"),
        item("i-download", plain, "download"),
        item("i-share", _("Share the save"), "share"),
        item("i-clipboard-copy", _("Copy the save as text"), "copy"),
        listing.has_lines
        and label(".option")[
            input(type="checkbox", name="lines", value="yes"),
            span(".words")[_("Export the lines and veils too")],
        ],
    ]
    return modal(_("Save or share this game"), div(".menu")[choices])


def _by_table_size(open_game: OpenGame) -> Node:
    """A lone player has no edges to give, and Redo or a notice can take the story's place in their bar."""
    if len(facing.people(open_game)) > 1:
        return _item("i-armchair", _("Where people sit"), opens("edges"))
    return _item("i-book-open", _("The story so far"), opens("story"))


def menu(app: App) -> Node:
    open_game = app.open_game
    return modal(
        _("Menu"),
        div(".menu")[
            open_game is not None and _item("i-house", _("Home: this game is saved"), does("home")),
            _item("i-scroll-text", _("Rules"), opens("rules")),
            open_game is not None and _item("i-heart-handshake", _("Lines and veils"), opens("care")),
            open_game is not None and _by_table_size(open_game),
            open_game is not None
            and _item("i-tv", _("Open a second window"), {"type": "button", "data-audience": True}),
            _save_or_share(open_game.slot)
            if open_game
            else _item("i-clipboard-paste", _("Paste a save"), opens("paste")),
            label(".language")[icon("i-languages"), _("Language"), select(data_language=True)],
            (credit := translation_credit()) and p(".translation")[credit],
            _item("i-lightbulb", _("Show the hints again"), does("revive-hints"))
            if open_game
            and any(open_game.hints.has_retired(open_game.table, hint) for hint in open_game.hints_shown)
            else _item("i-lightbulb", _("Hints and examples"), _setting("hints")),
            _item("i-spell-check", _("Cards in plain words"), _setting("gists")),
            _item("i-volume-2", _("Sound"), _setting("sound")),
            button(type="button", data_scribe=True, aria_pressed="false")[
                icon("i-audio-lines"), span[_("Write down what is said"), small(data_scribe_about=True)]
            ],
            _item("i-moon", _("Dark theme"), _setting("theme")),
            _item("i-info", _("About Regnal"), opens("about")),
        ],
    )


def saved_game(app: App) -> Node:
    slot = app.panel.get("of", "")
    listing = app.shelf.listing(slot)
    title, whole = listing.title, not listing.damaged
    return modal(
        title,
        whole
        and form("#rename.inline", data_do="rename", data_draft=f"tell/title/{slot}")[
            input(type="hidden", name="slot", value=slot),
            text_field(Text("title", _("Name"), value=title)),
            button(type="submit")[_("Rename")],
        ],
        div(".menu")[
            _save_or_share(slot),
            whole and _item("i-copy", _("Duplicate"), does("duplicate", slot=slot)),
            _item("i-trash-2", _("Delete"), does("delete", slot=slot)),
        ],
    )


def paste(app: App) -> Node:
    return modal(
        _("Paste a save"),
        form("#paste.ask", data_do="import")[
            text_field(Text("text", _("The text of a save, copied from Regnal"), required=True, long=True)),
            button(".primary", type="submit")[_("Import")],
        ],
    )


def revive_hints(app: App, fields: Form) -> None:
    app.game.hints, app.panel = HintsMet(), {}


ACTIONS: dict[str, Action] = {"revive-hints": revive_hints}
PANELS: dict[str, Panel] = {
    "export-game": export_game,
    "menu": menu,
    "saved-game": saved_game,
    "paste": paste,
    **deleted.PANELS,
}
