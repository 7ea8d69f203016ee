"""The strip above the map: the date, stats, values, conflicts and figures, and the door to the lists."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from game.atlas.stamping.stamps import glyph
from game.box.screen import Look
from game.chronicle.sentences import figure
from game.empire.looking_back.names import name_of
from game.empire.model import queries
from game.empire.model.pieces import FIGURES, Item
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.oracle.effect_words import STAT_LABELS
from game.empire.oracle.effects import STATS, Stat
from game.empire.screens.cards import suit_sign
from game.language import _, capitalised, ngettext
from game.widgets.controls import opens
from game.widgets.icon import icon
from game.widgets.teaching import hint, term

ICONS = {
    "wealth": "i-coins",
    "happiness": "i-smile",
    "resource": "i-gem",
    "value": "i-scale",
    "conflict": "i-flame",
    "character": "i-user",
    "group": "i-users",
}
MOST_IN_VIEW = 12  # of each kind; the lists have them all


def omens(state: State) -> list[tuple[str, str, str]]:
    """Lists any golden age or uprising under way: its key, its name, and the turns until it ends the game."""
    found = []
    if state.founded and not state.ending:
        if queries.in_golden_age(state):
            turns = max(0, queries.GOLDEN_TURNS - state.golden_age)
            left = ngettext("{count} turn to victory", "{count} turns to victory", turns)
            found.append(("golden-age", _("Golden age"), left * queries.can_end_by(state, "golden-age")))
        if queries.in_uprising(state):
            turns = max(0, queries.REVOLT_TURNS - state.uprising)
            left = ngettext("{count} turn to revolt", "{count} turns to revolt", turns)
            found.append(("uprising", _("Uprising"), left * queries.can_end_by(state, "revolt")))
    return found


def omen_hint(state: State) -> h.Node:
    """Says what has brought on a golden age or an uprising that can end the game."""
    why = {
        "golden-age": _("A stat at 11 or more is a golden age. If it lasts, you win."),
        "uprising": _("A stat at 0 or less is an uprising. Raise it in time, or the empire falls."),
    }
    return [hint(why[key]) for key, _name, left in omens(state) if left]


def omen_line(state: State, harmless_too: bool = False) -> h.Node:
    """A banner for each one that can end the game. `harmless_too` adds the rest, and explains them."""
    return [
        h.p(class_=["omen", key])[
            icon("i-sun" if key == "golden-age" else "i-flame"),
            term(key, name) if harmless_too else h.span[name],
            h.strong[left] if left else h.span[_("will not end this game")],
        ]
        for key, name, left in omens(state)
        if left or harmless_too
    ]


def _stat(state: State, stat: Stat) -> Markup:
    now = state.stat(stat)
    unrolled = Stage("roll-wealth" if stat == "wealth" else "roll-happiness") in state.wants and not now
    extreme = " high" if now >= queries.GOLDEN_FROM else " low" if now <= queries.UPRISING_FROM else ""
    return _figure("stat" + extreme * state.founded, "–" if unrolled else figure(now), str(STAT_LABELS[stat]))


@lru_cache(maxsize=4)
def _figure(classes: str, number: str, label: str) -> Markup:
    return Markup(h.p(class_=classes)[h.strong[number], " ", h.small[label]])


@lru_cache(maxsize=6)
def _row(kind: str, title: str, names: tuple[tuple[str, bool], ...]) -> Markup:
    """Each name comes with whether it is marked. Most taps change no row."""
    listed = [
        [" · " * bool(n), h.bdi(class_={"featured": marked})[name]] for n, (name, marked) in enumerate(names)
    ]
    return Markup(h.div(class_=kind)[h.dt[icon(ICONS[kind]), title], h.dd[listed or "–"]])


def _in_view(state: State) -> h.Element:
    """The newest of each kind come first, and those that the turn is about are marked."""
    about = state.turn.about if state.turn else ()

    def row(kind: str, title: str, items: Sequence[Item]) -> Markup:
        newest = reversed(items[-MOST_IN_VIEW:])
        return _row(kind, title, tuple((name_of(state, item), item.id in about) for item in newest))

    return h.dl(".in-view")[
        row("value", _("Values"), state.listed("value")),
        row("conflict", _("Conflicts"), state.listed("conflict")),
        row("character", _("Figures"), [item for item in state.items if item.kind in FIGURES]),
    ]


def glance(state: State, look: Look) -> h.Element:
    era = state.oracle.era(state.era).title if state.era else _("Founding")
    sign = suit_sign(state.era) if state.era else glyph(state.symbol) if state.symbol else None
    more = _("Object or edit") if look.find("object") else _("See or edit")
    return h.section("#glance.glance", aria_label=_("The empire at a glance"))[
        h.p(".year")[sign, h.span[h.strong[capitalised(state.date())], " ", h.small(dir="auto")[era]]],
        h.div(".stats")[(_stat(state, stat) for stat in STATS)],
        h.button(".to-lists", opens("lists"))[icon("i-layers"), h.span[_("Lists"), " ", h.small[more]]],
        _in_view(state),
    ]
