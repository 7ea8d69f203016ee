"""A setting's reworded cards. They are settled as a game begins and saved with it, in its language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from game.settings.lists import CARDS, WORDING
from game.table.setting import Carried, Row, Setting

C = TypeVar("C")
Place = tuple[str, ...]  # the cells that name a card, in lower case


@dataclass(frozen=True, slots=True)
class Rewording:
    game: str
    columns: tuple[str, ...]  # those that name a card

    def _place(self, row: Row) -> Place:
        return tuple(row.get(column, "").lower() for column in self.columns)

    def settled(
        self, setting: Setting, ours: Mapping[Place, Any], printed: Mapping[Place, Any]
    ) -> tuple[Row, ...]:
        """A card that the table has rewritten stays so. Of two settings, the first has the last word."""
        rows = (row for part in reversed(setting.parts) for row in part.own(self.game, CARDS))
        by_place = {self._place(row): row for row in rows if isinstance(row, Mapping)}
        return tuple(
            row
            for place, row in by_place.items()
            if (card := ours.get(place))
            and (usual := printed.get(place))
            and (card.title, card.text) == (usual.title, usual.text)
        )

    def saved(self, carried: Sequence[Carried]) -> dict[Place, Row]:
        return {self._place(row): row for row in map(dict, carried[0].cards)}


def reworded(card: C, row: Row | None) -> C:
    if row is None:
        return card
    ours: Any = card
    result: C = replace(ours, **{name: row[name] for name in WORDING if name in row and hasattr(ours, name)})
    return result
