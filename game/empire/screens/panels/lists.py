"""The empire's index cards: stats, lists, projects and armies."""

from collections.abc import Iterable

import htpy as h

from game.box.screen import Look
from game.chronicle.sentences import figure
from game.empire.asks.questions import naming
from game.empire.looking_back.names import empire_name, name_of
from game.empire.looking_back.stats_chart import stats_chart
from game.empire.model.pieces import PLACES, Army, Piece, Project
from game.empire.model.state import State
from game.empire.oracle.effects import LISTS, STATS, Stat
from game.empire.screens.glance import ICONS, omen_line
from game.empire.screens.step import answering, aside_form, dice
from game.empire.view import View
from game.table.counting import counted
from game.table.fields import Choice, Number, Option, Text
from game.widgets.controls import icon_button, opens
from game.widgets.dice import die
from game.widgets.forms import ask_form, control, go, text_field
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.teaching import hint, term

_ADDABLE = (*LISTS, "city", "landmark", "project", "army")


def _stat(state: State, look: Look, stat: Stat) -> h.Element:
    ask, now, name = look.find("edit-stat"), state.stat(stat), stat.capitalize()

    def nudge(by: int, symbol: str, verb: str) -> h.Node:
        action = answering(ask, stat=stat, to=now + by, stay=1) | {"data-repeats": True} if ask else None
        return icon_button(symbol, f"{verb} {name}", action) if action else None

    return h.div(".stat-editor")[
        h.h3[icon(ICONS[stat]), " ", term(stat, name)],
        nudge(-1, "i-minus", "Lower"),
        h.strong[figure(now)],
        nudge(1, "i-plus", "Raise"),
    ]


def stats(view: View, look: Look) -> h.Node:
    state, rename = view.state, look.find("rename")
    name = Text("name", "The empire’s name", required=True, value=state.name)
    renaming = ask_form(rename, h.div(".inline")[control(name), go(rename, "Rename", "")]) if rename else None
    return modal(
        empire_name(state) or "The empire",
        h.div(".stat-editors")[(_stat(state, look, stat) for stat in STATS)],
        omen_line(state, harmless_too=True),
        bool(state.turns) and stats_chart(view.states, width=540),
        hint("Story comes before rules. Change anything you like, at any time."),
        renaming,
        h.button(".quiet", opens("conclude"))[icon("i-book-check"), "Conclude early"]
        if look.find("conclude")
        else None,
    )


def describe(state: State, piece: Piece) -> str:
    if isinstance(piece, Project):
        return f"{counted(piece.left, 'turn')} left, begun by {state.names[piece.seat]}"
    if isinstance(piece, Army):
        owner = "away being bolstered" if piece.away else "the empire’s" if piece.own else "hostile"
        return f"Strength {piece.strength}, {owner}"
    if piece.kind == "character":
        age = state.turns - piece.turn
        return f"{state.setting.turn.span(age)} in the story" if age else "New to the story"
    if piece.ruined:
        return "A ruin of an earlier age"
    since = f"Since {state.date(piece.turn)}" if piece.turn else "Since the founding"
    return f"Untapped. {since}" if piece.untapped else since


def _index_card(state: State, look: Look, kind: str, title: h.Node, pieces: Iterable[Piece]) -> h.Element:
    def row(piece: Piece) -> h.Element:
        face = piece.left if isinstance(piece, Project) else piece.strength if isinstance(piece, Army) else 0
        words = h.span(".words")[h.span(dir="auto")[name_of(state, piece)], h.small[describe(state, piece)]]
        return h.li[
            h.button(opens("place", key=piece.key))[
                bool(face) and h.span(aria_hidden="true")[die(face)], words, icon("i-chevron-right")
            ]
        ]

    rows = [row(piece) for piece in pieces]
    may_add = look.find(f"add-{kind}" if kind in ("project", "army") else "add-item") is not None
    add = may_add and icon_button(
        "i-plus", f"Add {'an' if kind == 'army' else 'a'} {kind}", opens("add", kind=kind)
    )
    return h.section(".index-card")[h.div[h.h3[title], add], h.ul[rows] if rows else h.p["None yet"]]


def lists(view: View, look: Look) -> h.Node:
    state = view.state
    cards = (
        _index_card(
            state,
            look,
            kind,
            [icon(ICONS[kind]), " ", term(kind, f"{kind.capitalize()}s")],
            state.listed(kind),
        )
        for kind in LISTS
    )
    places = _index_card(
        state, look, "city", [icon("i-map-pin"), " Places"], (e for e in state.items if e.kind in PLACES)
    )
    return modal("The empire’s lists", h.div(".index-cards")[cards, places], wide=True)


def works(view: View, look: Look) -> h.Node:
    state = view.state
    return modal(
        "Projects and armies",
        hint("Drag an army to move it, or drop it on another to fight. Or tap one here and give it orders."),
        h.div(".index-cards")[
            _index_card(
                state, look, "project", [icon("i-hammer"), " ", term("project", "Projects")], state.projects
            ),
            _index_card(state, look, "army", [icon("i-swords"), " ", term("army", "Armies")], state.armies),
        ],
    )


def add(view: View, look: Look) -> h.Node:
    kind = look.panel.get("kind", "")
    ask = look.find(f"add-{kind}" if kind in ("project", "army") else "add-item")
    if ask is None or kind not in _ADDABLE:
        return None
    rest: list[h.Node] = [
        dice(field) if isinstance(field, Number) else control(field)
        for field in ask.fields
        if field.name not in ("name", "kind")
    ]
    kinds = {
        "resource": {"resource": "Extracted", "untapped": "Untapped"},
        "city": {"city": "A city", "landmark": "A landmark"},
    }
    if kind in kinds:
        options = tuple(Option(*option) for option in kinds[kind].items())
        rest.append(control(Choice("kind", "Which?", options, kind)))
    name = text_field(naming(view.state, kind, "Name"))
    form = aside_form(ask, name, rest, go(ask, "Add it"), kind=kind)
    return modal(f"Add {'an' if kind == 'army' else 'a'} {kind}", form)
