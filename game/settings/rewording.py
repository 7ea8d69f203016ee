"""A setting's reworded cards. They are settled as a game begins and saved with it, in its language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from game.decks.partial import same_words
from game.language import ENGLISH, speaking
from game.settings.built_in import ANY, built_in
from game.settings.lists import CARDS, EXPLANATIONS, WORDING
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
        """The rows that a new game saves.

        A card that the table's own deck has rewritten is left alone. Of two settings, the first wins.
        """
        rows = (row for part in reversed(setting.parts) for row in part.own(self.game, CARDS))
        by_place = {self._place(row): row for row in rows if isinstance(row, Mapping)}
        return tuple(
            self.without_stale_gist(row, usual.text)
            for place, row in by_place.items()
            if (card := ours.get(place))
            and (usual := printed.get(place))
            and (card.title, card.text) == (usual.title, usual.text)
        )

    def without_stale_gist(self, row: Row, printed_text: str) -> Row:
        """Blanks the plain words that a row would inherit, unless its text is Regnal's for that card."""
        if "text" not in row:
            return row
        with speaking(ENGLISH):
            english = built_in(ANY)
        # The built-in settings reword a few cards without changing their meaning.
        regnals = (each for any_ in (built_in(ANY), english) for each in any_.rows(self.game, CARDS))
        texts = [
            printed_text,
            *(each.get("text", "") for each in regnals if self._place(each) == self._place(row)),
        ]
        if any(same_words(row["text"], text) for text in texts):
            return row
        return {**dict.fromkeys(EXPLANATIONS, ""), **row}

    def saved(self, carried: Sequence[Carried]) -> dict[Place, Row]:
        """The rows that a game saved when it began."""
        return {self._place(row): row for row in map(dict, carried[0].cards)}


def reworded(card: C, row: Row | None) -> C:
    """The card with the row's words in place of its own."""
    if row is None:
        return card
    ours: Any = card
    result: C = replace(ours, **{name: row[name] for name in WORDING if name in row and hasattr(ours, name)})
    return result
