"""Your own games: the panel that takes them in, and edits, shares and deletes one.

An own game is a deck whose layout is a `WholeGame`, and is stored like any other. Home lists them.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from htpy import Element, Node, b, bdi, button, details, div, form, h3, input, li, p, small, span, summary, ul

from game.app.core.app import Action, App, Panel
from game.app.core.drafts import Drafts
from game.app.core.reply import Notice
from game.app.decks import deck_import
from game.app.decks.own_decks import OwnDeck, OwnDecks, layout_of
from game.app.games import GAMES, rules_of
from game.app.panels import workshop
from game.app.panels.file_intake import paste_field
from game.decks import files
from game.decks.layout import Column, Layout, WholeGame
from game.decks.problems import BadDeck
from game.language import N_, _, pgettext
from game.table.fields import Form, Text, cleaned, sent, whole_number
from game.table.refusal import Refusal, Stale
from game.widgets.controls import does, opens
from game.widgets.forms import text_field
from game.widgets.icon import icon
from game.widgets.modal import modal

PANEL = deck_import.OWN_GAMES
NEW = "new"  # in place of a card's number
ORDER = Column("order", N_("Its place among the instructions"))
_Cells = dict[str, str]


@dataclass(frozen=True)
class _Opened:
    own: OwnDeck
    layout: Layout[Any]
    whole: WholeGame[Any]
    details: _Cells
    cards: list[_Cells]


def _opened(app: App, deck_id: str) -> _Opened:
    decks = OwnDecks(app.device)
    if (own := decks.find(deck_id)) is None or (whole := (layout := layout_of(own.game)).whole) is None:
        raise Refusal(_("That game is no longer on this tablet."))
    deck = decks.cards(own)
    return _Opened(own, layout, whole, whole.details_of(deck), files.cards_of(layout, deck))


def _save(
    app: App, game: _Opened, details: _Cells, cards: Sequence[_Cells], edited: int | None = None
) -> None:
    """Checks it as an import would. A refusal names a field of the `edited` card, or of the details."""
    rows = files.rows_of(details, cards)
    try:
        deck = files.deck_of(game.layout, rows)
    except BadDeck as bad:
        row = rows.details[0] if edited is None else rows.cards[edited]
        column, problem = next(iter(row.problems.items()), ("", bad.problems[0]))
        raise Refusal(problem.what, column) from bad
    if len(files.cards_of(game.layout, deck)) < len(cards):
        raise Refusal(_("This is empty, and a card needs it."), "text")
    OwnDecks(app.device).overwrite(game.own, deck)
    app.panel = {"name": PANEL, "of": game.own.id}


def _read(fields: Form, columns: Sequence[Column]) -> _Cells:
    return {column.name: cleaned(sent(fields, column.name)) for column in columns}


def edit_details(app: App, fields: Form) -> None:
    game = _opened(app, sent(fields, "of"))
    if not (details := _read(fields, game.whole.details))["title"]:
        raise Refusal(_("This needs a few words: {label}", label=_("Title")), "title")
    _save(app, game, details, game.cards)
    app.reply.notice = Notice(_("The changes are saved."))


def _open_card(app: App, fields: Form) -> tuple[_Opened, int]:
    """The place of the card whose modal is open. A second tap would reach the card that has taken it."""
    if any(app.panel.get(name) != sent(fields, name) for name in ("of", "card")):
        raise Stale("That card is not open.")
    game = _opened(app, sent(fields, "of"))
    return game, _place(game, sent(fields, "card"))


def _place(game: _Opened, card: str) -> int:
    """A new card comes last."""
    place = whole_number(card)
    return place if place is not None and 0 <= place < len(game.cards) else len(game.cards)


def edit_card(app: App, fields: Form) -> None:
    game, place = _open_card(app, fields)
    cards = [*game.cards[:place], _read(fields, game.layout.columns), *game.cards[place + 1 :]]
    moved_to = _new_place(game, place, sent(fields, ORDER.name).strip())
    cards.insert(moved_to, cards.pop(place))
    _save(app, game, game.details, cards, moved_to)
    if moved_to != place:
        _forget_drafts(app, game.own)


def _instructions(game: _Opened) -> list[int]:
    """The places of the only cards that are not shuffled."""
    return [place for place, cells in enumerate(game.cards) if not int(cells["deck"])]


def _new_place(game: _Opened, place: int, order: str) -> int:
    places = _instructions(game)
    if not order or place not in places:
        return place
    if (number := whole_number(order)) is None or not 1 <= number <= len(places):
        raise Refusal(_("Write a number from 1 to {most}.", most=len(places)), ORDER.name)
    return places[number - 1]


def delete_card(app: App, fields: Form) -> None:
    game, place = _open_card(app, fields)
    if place == len(game.cards):
        raise Stale("There is no such card.")
    _save(app, game, game.details, game.cards[:place] + game.cards[place + 1 :])
    _forget_drafts(app, game.own)
    back = {"of": game.own.id, "card": str(place), "cells": json.dumps(game.cards[place])}
    app.reply.notice = Notice(_("The card is deleted."), _("Undo"), "restore-own-card", back)


def restore_card(app: App, fields: Form) -> None:
    game, panel = _opened(app, sent(fields, "of")), app.panel
    place = _place(game, sent(fields, "card"))
    _save(
        app, game, game.details, [*game.cards[:place], json.loads(sent(fields, "cells")), *game.cards[place:]]
    )
    _forget_drafts(app, game.own)
    if panel.get("name") != PANEL:
        app.panel = panel


def delete_game(app: App, fields: Form) -> None:
    decks = OwnDecks(app.device)
    if (own := decks.find(sent(fields, "of"))) is None:
        raise Stale("That game is gone already.")
    decks.remove(own)
    _forget_drafts(app, own)
    app.panel = {}
    app.reply.notice = Notice(_("Removed “{name}”.", name=own.name))


def _forget_drafts(app: App, own: OwnDeck) -> None:
    """A draft knows its card by its place, so it must go when the cards move."""
    app.drafts = Drafts(tuple(draft for draft in app.drafts.all if own.id not in draft.form))


def panel(app: App) -> Node:
    own = OwnDecks(app.device).find(app.panel.get("of", ""))
    if own is None:
        return _door(app)
    if "delete" in app.panel:
        return _delete_modal(own)
    try:
        game = _opened(app, own.id)
    except Refusal as refusal:
        return modal(own.name, p[str(refusal)], div(".actions")[_share(own), _delete(own)])
    return _card_modal(game, app.panel["card"]) if "card" in app.panel else _editor(game)


def _door(app: App) -> Node:
    games = [own for own in OwnDecks(app.device).all() if own.is_a_game]
    return modal(
        _("Your own games"),
        workshop.tabs(PANEL),
        p(".lead")[
            _(
                "Any list of questions can be a game, with the map, the voices and the book. "
                "Paste one question on each line, to be shuffled, or import a Story Synth spreadsheet as CSV."
            )
        ],
        div(".deck-import.own-game-import")[
            paste_field(
                f"questions-paste-{len(games)}",
                "import-deck",
                _("Paste your questions here"),
                _("Make a game"),
            ),
            deck_import.picker(_("Import a game"), primary=False),
        ],
        ul(".examples")[(_example(name) for name, lid in GAMES.items() if lid.from_file)],
        wide=True,
    )


def _example(game: str) -> Element:
    whole = layout_of(game).whole
    assert whole
    about = whole.details_of(rules_of(game).built_in_deck())
    return li(".own-game")[
        button(".open", does("new", game=game), data_new=game)[
            icon("i-play"),
            span(".words")[
                span(".title")[whole.plain(about["title"])],
                small[whole.plain(about["byline"]), ". ", whole.plain(about.get("blurb", ""))],
            ],
        ],
        button(".quiet", does("export-deck", game=game, format="csv"))[icon("i-download"), "CSV"],
    ]


def _share(own: OwnDeck) -> Element:
    return button(does("export-deck", deck=own.id, format="csv"))[icon("i-share"), _("Share as a file")]


def _delete(own: OwnDeck) -> Element:
    return button(".quiet", opens(PANEL, of=own.id, delete="yes"))[icon("i-trash-2"), _("Delete")]


def _form(
    action: str, which: Mapping[str, str], columns: Sequence[Column], cells: _Cells, *more: Node
) -> Node:
    fields = (
        Text(each.name, each.meaning, long=each.long, value=cells.get(each.name, "")) for each in columns
    )
    return form(".ask", id=action, data_do=action, data_draft=action, autocomplete="off")[
        (input(type="hidden", name=name, value=value) for name, value in which.items()),
        map(text_field, fields),
        div(".actions.editor-actions")[button(".primary", type="submit")[pgettext("changes", "Save")], more],
    ]


def _editor(game: _Opened) -> Node:
    own, plain = game.own, game.whole.plain

    def tile(place: int, cells: _Cells) -> Element:
        return button(".browsed", opens(PANEL, of=own.id, card=place), id=f"card-{place}")[
            b(dir="auto")[plain(cells["heading"])],
            span(dir="auto")[plain(cells["text"])],
            cells["back"] and small(dir="auto")[plain(cells["back"])],
        ]

    in_order = sorted(enumerate(game.cards), key=lambda each: int(each[1]["deck"]))
    return modal(
        own.name,
        div(".actions", data_keeps_place=f"own-game-{own.id}")[
            button(".primary", opens(PANEL, of=own.id, card=NEW))[icon("i-plus"), _("Add a card")],
            _share(own),
            _delete(own),
        ],
        details(".fold")[
            summary[_("Title, credits and length")],
            _form("edit-own-game", {"of": own.id}, game.whole.details, game.details),
        ],
        (
            [
                h3[_("Deck {number}", number=deck) if int(deck) else _("Instructions")],
                div(".browser")[(tile(*each) for each in cards)],
            ]
            for deck, cards in groupby(in_order, lambda each: each[1]["deck"])
        ),
        wide=True,
    )


def _card_modal(game: _Opened, card: str) -> Node:
    place, which = _place(game, card), {"of": game.own.id, "card": card}
    is_new, ordered = place == len(game.cards), _instructions(game)
    order = {ORDER.name: str(ordered.index(place) + 1)} if place in ordered and len(ordered) > 1 else {}
    return modal(
        _("Add a card") if is_new else _("Edit this card"),
        _form(
            "edit-own-card",
            which,
            (*game.layout.columns, *[ORDER] * bool(order)),
            {"deck": "1"} if is_new else game.cards[place] | order,
            button(".quiet", opens(PANEL, of=game.own.id))[_("Back to the cards")],
            not is_new and button(".quiet", does("delete-own-card", **which))[icon("i-trash-2"), _("Delete")],
        ),
    )


def _delete_modal(own: OwnDeck) -> Node:
    return modal(
        _("Delete this game for good?"),
        p[b[bdi[own.name]]],
        p[_("Games that began with it keep their cards. To play new ones with it, you will need its file.")],
        div(".actions")[
            button(".primary", does("delete-own-game", of=own.id))[_("Delete for good")],
            _share(own),
            button(".quiet", opens(PANEL, of=own.id))[pgettext("deck", "Keep it")],
        ],
    )


ACTIONS: dict[str, Action] = {
    "edit-own-game": edit_details,
    "edit-own-card": edit_card,
    "delete-own-card": delete_card,
    "restore-own-card": restore_card,
    "delete-own-game": delete_game,
}
PANELS: dict[str, Panel] = {PANEL: panel}
