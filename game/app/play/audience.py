"""Draws the second window. assets/scripts/audience/leading.js asks for it, and only while one is open."""

import re
from dataclasses import replace
from typing import Any

from htpy import Element, Node, div, footer, fragment, h1, header, p, section
from markupsafe import Markup

from game.app.core.app import Action, App
from game.app.core.open_game import OpenGame
from game.app.play.speaking import X_CARD
from game.app.story import ending, reading
from game.atlas.editing.map_editor import MapEditor
from game.atlas.model.view import MapView
from game.box.audience import Audience
from game.box.screen import Look
from game.language import _
from game.language.jargon import in_jargon
from game.table.fields import Form
from game.table.words import TITLE
from game.widgets.icon import icon

# A prompt that is words alone. It is shown wherever a game gives the window nothing else.
_PASSAGE = re.compile(r"<(p|blockquote) [^>]*data-prompt[^>]*>(.*?)</\1>", re.DOTALL)


def audience(app: App, form: Form) -> bool:
    """Answers with the window's markup and a patch for its map. With `afresh`, the patch is the whole map."""
    open_game = app.game
    if "afresh" in form:
        open_game.audience_map = None
    with in_jargon(open_game.table.jargon):
        markup, mood, map_view = (None, "", None) if app.panel.get("name") == X_CARD else _view(app)
        html = str(markup or "")
    app.reply.payload = {
        "html": html,
        "mood": mood,
        "step": len(open_game.table.play.steps),
        "map": _map_patch(open_game, map_view),
    }
    return False


def _view(app: App) -> tuple[Element, str, MapView | None]:
    open_game = app.game
    table, view = open_game.table, open_game.public_view()
    if (seat := open_game.wanted) is not None:
        player = open_game.box.summary(view).players[seat]
        words = (
            _("{player} is choosing", player=player)
            if open_game.peeker is None
            else _("{player} has the tablet", player=player)
        )
        return div(".audience-waiting")[icon("i-eye-off"), h1(dir="auto")[words]], "", None
    if table.over and app.panel.get("name") in ending.PANELS:
        return _ending(open_game, app.panel["name"]), "", None
    # Nobody holds the tablet, so the asks and the panel are the whole table's.
    look = Look(open_game.visible_asks(), panel=app.panel, told=table.told, setting=table.setting)
    screen = open_game.box.screen(view, look)
    shown = open_game.box.audience(view, look, screen)
    if shown.prompt is None and shown.body is None and (found := _PASSAGE.search(str(fragment[screen.body]))):
        passage = Markup(found[2])  # The window gives each paragraph a row, so loose words need one.
        shown = replace(shown, prompt=p[passage] if found[1] == "p" else passage)
    return _markup(table.told.get(TITLE) or screen.heading, shown), screen.mood, screen.map


def _ending(open_game: OpenGame, panel: str) -> Element:
    """The playback, and then the poster. Both are made from the book, which reads public events only."""
    from game.chronicle.playback import playback
    from game.chronicle.poster.layout import in_page

    book = reading.own_book(open_game)
    shown = playback(book) if panel == "playback" else div(".poster-mount")[in_page(book)]
    return div(".audience-ending.playing-back.night")[h1(dir="auto")[book.title], shown]


def _markup(heading: str, shown: Audience) -> Element:
    # scripts/stage/show.js lets the dice of a new `.stage` land, and holds back what would give them away.
    spoiler = {"data-after-roll": True}
    title: Node = [
        shown.over and p(".audience-over", dir="auto")[shown.over],
        h1(dir="auto")[shown.title],
    ]
    return div(".audience", data_seat=None if shown.colour is None else str(shown.colour))[
        header[p(".audience-who", spoiler, dir="auto")[shown.who], p(".audience-game", dir="auto")[heading]],
        section(".stage", id=f"scene-{shown.scene}")[
            div(".audience-title", spoiler)[shown.emblem, div[title]],
            shown.prompt and div(".audience-prompt", data_prompt=True, dir="auto")[shown.prompt],
            shown.body,
        ],
        shown.standing and footer(spoiler)[shown.standing],
    ]


def _map_patch(open_game: OpenGame, view: MapView | None) -> dict[str, Any] | None:
    """The window has a map editor of its own, which remembers what that window has been sent."""
    if view is None:
        open_game.audience_map = None
        return None
    editor = open_game.audience_map or MapEditor(open_game.table)
    if editor.table is not open_game.table:  # The last move was worked out on a fork.
        editor = editor.fork(open_game.table)
    open_game.audience_map = editor
    tokens = tuple(replace(token, tap=None, drop=None, meet=None) for token in view.tokens)
    return editor.patch(replace(view, tokens=tokens, offers=(), drawable=False))


ACTIONS: dict[str, Action] = {"audience": audience}
