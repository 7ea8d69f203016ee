"""Wealth and Happiness over the years."""

from collections.abc import Sequence

from htpy import Element

from game.empire.model.queries import GOLDEN_FROM, UPRISING_FROM
from game.empire.model.state import State
from game.language import _
from game.widgets.chart import Band, Series, chart

# Each reads on paper and on night alike.
GOLD, BLUE, RED = "#b07d12", "#3f83c4", "#c8402f"


def stats_chart(states: Sequence[State], width: int = 640) -> Element:
    """Draws both stats at the end of each turn, from a table's states in order."""
    by_year = {state.year: state for state in states}
    eras = {s.era: s.year_of(max(0, s.turns - 1)) for s in reversed(by_year.values()) if s.era}
    return chart(
        list(by_year),
        [
            Series(_("Wealth"), [state.wealth for state in by_year.values()], GOLD),
            Series(_("Happiness"), [state.happiness for state in by_year.values()], BLUE, dashed=True),
        ],
        [
            Band(_("Golden age"), GOLDEN_FROM - 0.5, True, GOLD),
            Band(_("Uprising"), UPRISING_FROM + 0.5, False, RED),
        ],
        sorted((year, states[-1].oracle.era(suit).title) for suit, year in eras.items()),
        width,
    )
