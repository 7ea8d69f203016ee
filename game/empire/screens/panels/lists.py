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
from game.empire.oracle.effect_words import STAT_LABELS
from game.empire.oracle.effects import LISTS, STATS, Stat
from game.empire.screens.glance import ICONS, omen_line
from game.empire.screens.panels.table_talk import joining, objecting
from game.empire.screens.step import answering, dice, optional_form
from game.empire.screens.turn_end import draws_next
from game.empire.view import View
from game.language import N_, _, ngettext
from game.table.fields import Choice, Number, Option, Text
from game.widgets.controls import icon_button, opens
from game.widgets.dice import die
from game.widgets.forms import ask_form, control, go, text_field
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.teaching import hint, term

_TITLES = {
    "resource": N_("Resources"),
    "value": N_("Values"),
    "conflict": N_("Conflicts"),
    "character": N_("Characters"),
    "group": N_("Groups"),
}
_ADDING = {
    "resource": N_("Add a resource"),
    "value": N_("Add a value"),
    "conflict": N_("Add a conflict"),
    "character": N_("Add a character"),
    "group": N_("Add a group"),
    "city": N_("Add a city"),
    "landmark": N_("Add a landmark"),
    "project": N_("Add a project"),
    "army": N_("Add an army"),
}
_NUDGES = {
    "wealth": (N_("Lower Wealth"), N_("Raise Wealth")),
    "happiness": (N_("Lower Happiness"), N_("Raise Happiness")),
}


def _stat(state: State, look: Look, stat: Stat) -> h.Element:
    ask, now, name = look.find("edit-stat"), state.stat(stat), STAT_LABELS[stat]
    lower, higher = _NUDGES[stat]

    def nudge(by: int, symbol: str, label: str) -> h.Node:
        action = answering(ask, stat=stat, to=now + by, stay=1) | {"data-repeats": True} if ask else None
        return icon_button(symbol, label, action) if action else None

    return h.div(".stat-editor")[
        h.h3[icon(ICONS[stat]), " ", term(stat, name)],
        nudge(-1, "i-minus", lower),
        h.strong[figure(now)],
        nudge(1, "i-plus", higher),
    ]


def stats(view: View, look: Look) -> h.Node:
    state, rename = view.state, look.find("rename")
    name = Text("name", _("The empire’s name"), required=True, value=state.name)
    renaming = (
        ask_form(rename, h.div(".inline")[control(name), go(rename, _("Rename"), "")]) if rename else None
    )
    return modal(
        empire_name(state) or _("The empire"),
        omen_line(state, harmless_too=True),
        bool(state.turns) and stats_chart(view.states, width=540),
        renaming,
    )


def describe(state: State, piece: Piece) -> str:
    if isinstance(piece, Project):
        return ngettext(
            "{count} turn left, begun by {player}",
            "{count} turns left, begun by {player}",
            piece.left,
            player=state.names[piece.seat],
        )
    if isinstance(piece, Army):
        if piece.away:
            return _("Strength {strength}, away being bolstered", strength=piece.strength)
        if piece.own:
            return _("Strength {strength}, the empire’s", strength=piece.strength)
        return _("Strength {strength}, hostile", strength=piece.strength)
    if piece.kind == "character":
        age = state.turns - piece.turn
        return _("{span} in the story", span=state.setting.turn.span(age)) if age else _("New to the story")
    if piece.ruined:
        return _("A ruin of an earlier age")
    since = _("Since {date}", date=state.date(piece.turn)) if piece.turn else _("Since the founding")
    return ". ".join((_("Untapped"), since)) if piece.untapped else since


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
    add = may_add and icon_button("i-plus", _ADDING[kind], opens("add", kind=kind))
    return h.section(".index-card")[h.div[h.h3[title], add], h.ul[rows] if rows else h.p[_("None yet")]]


def lists(view: View, look: Look) -> h.Node:
    state = view.state
    cards = (
        _index_card(
            state,
            look,
            kind,
            [icon(ICONS[kind]), " ", term(kind, _TITLES[kind])],
            state.listed(kind),
        )
        for kind in LISTS
    )
    places = _index_card(
        state,
        look,
        "city",
        [icon("i-map-pin"), " ", _("Places")],
        (e for e in state.items if e.kind in PLACES),
    )
    works = [
        _index_card(state, look, kind, [icon(symbol), " ", term(kind, title)], pieces)
        for kind, symbol, title, pieces in (
            ("project", "i-hammer", _("Projects"), state.projects),
            ("army", "i-swords", _("Armies"), state.armies),
        )
    ]
    return modal(
        _("The empire’s lists"),
        _table_moves(state, look),
        h.div(".stat-editors")[(_stat(state, look, stat) for stat in STATS)],
        h.div(".index-cards")[works, cards, places],
        hint(_("Story comes before rules. Change anything you like, at any time.")),
        wide=True,
    )


def _table_moves(state: State, look: Look) -> h.Element:
    """What the table may do at this step besides answering it."""
    end = look.find("end") or look.find("event")
    return h.div(".table-moves")[
        objecting("primary") if look.find("object") else None,
        joining() if look.find("join") or look.find("leave") else None,
        h.button(".stacked", answering(end))[
            _("End the turn, with no card yet"), h.small[_("To join, leave or use real cards")]
        ]
        if end and draws_next(state)
        else None,
        h.button(opens("stats"))[icon("i-chart-line"), _("Chart and name")],
        h.button(opens("conclude"))[icon("i-book-check"), _("Conclude early")]
        if look.find("conclude")
        else None,
    ]


def add(view: View, look: Look) -> h.Node:
    kind = look.panel.get("kind", "")
    ask = look.find(f"add-{kind}" if kind in ("project", "army") else "add-item")
    if ask is None or kind not in _ADDING:
        return None
    rest: list[h.Node] = [
        dice(field) if isinstance(field, Number) else control(field)
        for field in ask.fields
        if field.name not in ("name", "kind")
    ]
    kinds = {
        "resource": {"resource": _("Extracted"), "untapped": _("Untapped")},
        "city": {"city": _("A city"), "landmark": _("A landmark")},
    }
    if kind in kinds:
        options = tuple(Option(*option) for option in kinds[kind].items())
        rest.append(control(Choice("kind", _("Which?"), options, kind)))
    name = text_field(naming(view.state, kind, _("Name")))
    form = optional_form(ask, name, rest, go(ask, _("Add it")), kind=kind)
    return modal(_ADDING[kind], form)
