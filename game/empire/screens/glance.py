"""The strip above the map: the year, the stats and the lists at a glance, each one tap from its editor."""

import htpy as h

from game.atlas.stamping.stamps import glyph
from game.chronicle.sentences import figure
from game.empire.model import queries
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.oracle.effects import STATS, Stat
from game.empire.screens.cards import suit_sign
from game.table.counting import counted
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


def omens(state: State) -> list[tuple[str, str, str]]:
    """A golden age or an uprising: its key, its name, and how long until it ends the game."""
    found = []
    if state.founded and not state.ending:
        if queries.in_golden_age(state):
            left = counted(max(0, queries.GOLDEN_TURNS - state.golden_age), "turn")
            found.append(
                ("golden-age", "Golden age", f"{left} to victory" * queries.can_end_by(state, "golden-age"))
            )
        if queries.in_uprising(state):
            left = counted(max(0, queries.REVOLT_TURNS - state.uprising), "turn")
            found.append(("uprising", "Uprising", f"{left} to revolt" * queries.can_end_by(state, "revolt")))
    return found


def omen_line(state: State) -> h.Node:
    return [
        h.p(class_=["omen", key])[
            icon("i-sun" if key == "golden-age" else "i-flame"),
            term(key, name),
            h.strong[left] if left else h.span["will not end this game"],
        ]
        for key, name, left in omens(state)
    ]


def _count(
    symbol: str, number: int | str, label: str, action: dict[str, h.Attribute], class_: str
) -> h.Element:
    return h.button(action, class_=class_)[h.span(".number")[icon(symbol), str(number)], " ", h.small[label]]


def _stat(state: State, stat: Stat) -> str:
    unrolled = Stage("roll-wealth" if stat == "wealth" else "roll-happiness") in state.wants
    return "–" if unrolled and not state.stat(stat) else figure(state.stat(stat))


def glance(state: State) -> h.Element:
    era = state.oracle.era(state.era).title if state.era else "Founding"
    sign = suit_sign(state.era) if state.era else glyph(state.symbol) if state.symbol else None
    figures = state.counted("character") + state.counted("group")
    return h.section("#glance.glance", aria_label="The empire at a glance")[
        h.p(".year")[sign, h.span[h.strong[f"Year {state.year}"], " ", h.small(dir="auto")[era]]],
        (_count(ICONS[s], _stat(state, s), s.capitalize(), opens("stats"), "stat") for s in STATS),
        h.div(".tallies")[
            (
                _count(
                    ICONS[kind],
                    state.counted(kind),
                    f"{kind.capitalize()}s",
                    opens("lists", first=kind),
                    "tally",
                )
                for kind in ("resource", "value", "conflict")
            ),
            _count(ICONS["group"], figures, "Figures", opens("lists", first="character"), "tally"),
            _count(
                "i-dice-5",
                len(state.projects) + len(state.armies_in_play),
                "In play",
                opens("works"),
                "tally",
            ),
        ],
    ]
