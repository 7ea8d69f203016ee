"""The strip above the map: the date, the stats, and a card for each value, conflict and figure."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from game.atlas.stamping.stamps import glyph
from game.chronicle.sentences import figure
from game.empire.looking_back.names import KIND_LABELS, name_of
from game.empire.model import queries
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.oracle.effect_words import STAT_LABELS
from game.empire.oracle.effects import STATS, Stat
from game.empire.screens.cards import suit_sign
from game.language import _, capitalised, ngettext
from game.widgets.controls import opens
from game.widgets.icon import icon
from game.widgets.teaching import term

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


def omen_line(state: State, harmless_too: bool = False) -> h.Node:
    """A banner for each one that can end the game. `harmless_too` includes those that cannot."""
    return [
        h.p(class_=["omen", key])[
            icon("i-sun" if key == "golden-age" else "i-flame"),
            term(key, name),
            h.strong[left] if left else h.span[_("will not end this game")],
        ]
        for key, name, left in omens(state)
        if left or harmless_too
    ]


def _count(
    symbol: str, number: int | str, label: str, action: dict[str, h.Attribute], class_: str
) -> h.Element:
    return h.button(action, class_=class_)[h.span(".number")[icon(symbol), str(number)], " ", h.small[label]]


def _stat(state: State, stat: Stat) -> h.Element:
    now = state.stat(stat)
    unrolled = Stage("roll-wealth" if stat == "wealth" else "roll-happiness") in state.wants and not now
    extreme = " high" if now >= queries.GOLDEN_FROM else " low" if now <= queries.UPRISING_FROM else ""
    look = "stat" + extreme * state.founded
    return _count(ICONS[stat], "–" if unrolled else figure(now), STAT_LABELS[stat], opens("stats"), look)


@lru_cache(maxsize=256)
def _card(key: str, kind: str, label: str, name: str, featured: bool) -> Markup:
    return Markup(
        h.button(opens("place", key=key), id=f"card-{key}", class_=["card", kind, featured and "featured"])[
            icon(ICONS[kind]), h.span(".unseen")[f"{label}: "], h.span(dir="auto")[name]
        ]
    )


def _cards(state: State) -> h.Node:
    about = state.turn.about if state.turn else ()
    figures = [item for item in state.items if item.kind in ("character", "group")]
    rows = (state.listed("value"), state.listed("conflict"), figures)
    shown = [item for items in rows for item in reversed(items[-MOST_IN_VIEW:])]
    return h.div(".in-view", role="group", aria_label=_("Values, conflicts and figures"))[
        [
            _card(item.key, item.kind, str(KIND_LABELS[item.kind]), name_of(state, item), item.id in about)
            for item in shown
        ]
        or h.p[_("Your values, conflicts and figures will lie here.")]
    ]


def glance(state: State) -> h.Element:
    era = state.oracle.era(state.era).title if state.era else _("Founding")
    sign = suit_sign(state.era) if state.era else glyph(state.symbol) if state.symbol else None
    listed = sum(item.kind in ICONS for item in state.items)
    return h.section("#glance.glance", aria_label=_("The empire at a glance"))[
        h.p(".year")[sign, h.span[h.strong[capitalised(state.date())], " ", h.small(dir="auto")[era]]],
        h.div(".stats")[(_stat(state, stat) for stat in STATS)],
        _cards(state),
        _count("i-layers", listed, _("Lists"), opens("lists"), "tally"),
        _count(
            "i-dice-5", len(state.projects) + len(state.armies_in_play), _("In play"), opens("works"), "tally"
        ),
    ]
