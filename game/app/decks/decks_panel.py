"""Your own cards: the panel that exports, imports, chooses, renames and removes decks."""

from typing import Any

from htpy import Element, Node, bdi, button, div, form, h3, li, p, section, small, span, ul

from game.app.core.app import Action, App, Panel
from game.app.core.reply import File, Notice
from game.app.decks import deck_import, own_games
from game.app.decks.guide import guides
from game.app.decks.own_decks import OwnDeck, OwnDecks, deck_name, layout_of
from game.app.games import GAMES, box_of, layouts, rules_of
from game.app.panels import workshop
from game.app.panels.file_intake import paste_field
from game.decks import files
from game.decks.numbered_names import LONGEST_NAME
from game.decks.problems import BadDeck
from game.language import _, either, pgettext
from game.table.fields import Form, Text, sent
from game.table.refusal import Refusal, Stale
from game.widgets.controls import does, icon_button, opens
from game.widgets.forms import text_field
from game.widgets.icon import icon
from game.widgets.modal import modal


def deck_for(app: App, game: str, own_game: str = "") -> Any:
    """The cards for a new table, or None for the built-in ones. `own_game` is the id of one."""
    decks = OwnDecks(app.device)
    if own_game:
        if (own := decks.find(own_game)) is None or own.game != game:
            raise Refusal(_("That game is no longer on this tablet."))
        return decks.cards(own)
    if (own := decks.chosen(game)) is None:
        return None
    try:
        cards = decks.cards(own)
    except Refusal:
        app.reply.notice = Notice(
            _("“{name}” can no longer be read, so this game has Regnal’s cards.", name=own.name)
        )
        return None
    app.reply.notice = Notice(_("This game is played with your deck “{name}”.", name=own.name))
    return cards


def _requested_deck(app: App, form: Form) -> OwnDeck | None:
    """The deck that the form names, or None for the built-in one."""
    own = OwnDecks(app.device).find(sent(form, "deck"))
    if own is None and sent(form, "deck"):
        raise Refusal(_("That deck is no longer on this tablet."))
    return own


def export_deck(app: App, form: Form) -> bool:
    decks, own, format_ = OwnDecks(app.device), _requested_deck(app, form), sent(form, "format")
    layout = layout_of(own.game if own else sent(form, "game"))
    if format_ not in files.FORMATS:
        raise Refusal(_("A deck is exported as {formats}.", formats=either(files.FORMATS)))
    try:
        deck = decks.cards(own) if own else rules_of(layout.game).built_in_deck()
        text = files.write(layout, deck, format_)
    except BadDeck:
        if own is None:
            raise
        # What is left of it may still be mended by hand.
        text, format_ = decks.text(own), "json"
        app.reply.notice = Notice(
            _("“{name}” can no longer be read. This is the deck as it is stored.", name=own.name)
        )
    name = own.name if own else _("{game} deck", game=GAMES[layout.game].title)
    app.reply.file = File(f"{name}.{format_}", files.FORMATS[format_], text)
    return False


def choose_deck(app: App, form: Form) -> None:
    own = _requested_deck(app, form)
    OwnDecks(app.device).choose(own.game if own else layout_of(sent(form, "game")).game, own)


def rename_deck(app: App, form: Form) -> None:
    if (own := _requested_deck(app, form)) is None:
        raise Refusal(_("Regnal’s own cards keep their name."))
    name = _name_field(own).read(form)
    if len(name) > LONGEST_NAME:
        raise Refusal(
            _("That is {size} characters, and {most} fit.", size=len(name), most=LONGEST_NAME), "title"
        )
    OwnDecks(app.device).rename(own, deck_name(name))
    app.panel = {"name": "decks"}


def _name_field(own: OwnDeck) -> Text:
    return Text("title", _("The deck’s name"), required=True, value=own.name)


def remove_deck(app: App, form: Form) -> None:
    decks = OwnDecks(app.device)
    if (own := decks.find(sent(form, "deck"))) is None:
        raise Stale("That deck is gone already.")
    decks.remove(own)
    app.panel = {"name": "decks"}
    app.reply.notice = Notice(_("Removed “{name}”.", name=own.name))


def panel(app: App) -> Node:
    decks = OwnDecks(app.device)
    if outcomes := deck_import.outcomes_of(app):
        return deck_import.report(outcomes, app.panel.get("back", ""))
    if own := decks.find(app.panel.get("rename", "")):
        return _rename_modal(own)
    if own := decks.find(app.panel.get("remove", "")):
        return _remove_modal(own)
    return modal(
        _("Your own cards"),
        workshop.tabs("decks"),
        p(".lead")[
            _("Play with the wording of your own books, in another language, or in another world."),
            " ",
            _("A game keeps the deck it began with."),
        ],
        div(".deck-import")[
            deck_import.picker(_("Import a deck")),
            paste_field(
                f"deck-paste-{len(decks.all())}",
                "import-deck",
                _("Or paste the cells here"),
                _("Import pasted cells"),
            ),
        ],
        div(".deck-games", data_keeps_place="decks")[(_decks_of(game, decks) for game in layouts())],
        guides(),
        wide=True,
    )


def _decks_of(game: str, decks: OwnDecks) -> Element:
    chosen = decks.chosen(game)
    return section(aria_labelledby=f"decks-{game}")[
        h3(id=f"decks-{game}")[GAMES[game].title],
        ul[
            _deck_row(game, None, chosen is None),
            (_deck_row(game, own, own == chosen) for own in decks.all() if own.game == game),
        ],
    ]


def _deck_row(game: str, own: OwnDeck | None, chosen: bool) -> Element:
    name, which = own.name if own else _("Regnal’s cards"), {"game": game, "deck": own.id if own else ""}
    said = f"{name}, {GAMES[game].title}"
    return li(".own-deck", id=f"deck-{own.id if own else game}")[
        button(".pick", does("choose-deck", **which), aria_pressed=str(chosen).lower())[
            icon("i-circle-check" if chosen else "i-circle"),
            span(".words")[
                bdi[name],
                small[
                    _("New games use this")
                    if chosen
                    else _("Added {date}", date=own.imported)
                    if own
                    else pgettext("deck", "Built in")
                ],
            ],
        ],
        div(".exports")[
            box_of(game).card_editing is not None
            and button(opens("cards", **which), aria_label=_("Edit cards: {deck}", deck=said))[
                icon("i-layers"), pgettext("cards", "Edit")
            ],
            (
                button(
                    does("export-deck", **which, format=kind),
                    aria_label=_("Export {format}: {deck}", format=kind.upper(), deck=said),
                )[icon("i-download"), kind.upper()]
                for kind in files.FORMATS
            ),
            own is not None
            and icon_button("i-pencil", _("Rename {name}", name=said), opens("decks", rename=own.id)),
            own is not None
            and icon_button("i-trash-2", _("Remove {name}", name=said), opens("decks", remove=own.id)),
        ],
    ]


def _rename_modal(own: OwnDeck) -> Node:
    return modal(
        _("Rename this deck"),
        form("#rename-deck.ask", data_do="rename-deck")[
            text_field(_name_field(own)),
            div(".actions")[
                button(".primary", type="submit", name="deck", value=own.id)[pgettext("deck", "Rename it")],
                button(".quiet", opens("decks"))[_("Back to the decks")],
            ],
        ],
    )


def _remove_modal(own: OwnDeck) -> Node:
    return modal(
        _("Remove “{name}”?", name=own.name),
        p[_("Games that began with it keep their cards. To play new ones with it, you will need its file.")],
        div(".actions")[
            button(".primary", does("remove-deck", deck=own.id))[pgettext("deck", "Remove it")],
            button(does("export-deck", deck=own.id, format="csv"))[
                icon("i-download"), pgettext("deck", "Export it first")
            ],
            button(".quiet", opens("decks"))[pgettext("deck", "Keep it")],
        ],
    )


ACTIONS: dict[str, Action] = {
    "import-deck": deck_import.import_decks,
    "approve-deck": deck_import.approve_deck,
    "rename-deck": rename_deck,
    "export-deck": export_deck,
    "choose-deck": choose_deck,
    "remove-deck": remove_deck,
    **own_games.ACTIONS,
}
PANELS: dict[str, Panel] = {"decks": panel, **own_games.PANELS}
