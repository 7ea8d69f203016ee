"""A setting's reworded cards. They are settled as a game begins and saved with it, in its language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from game.decks.partial import same_words
from game.language import ENGLISH, per_language, speaking
from game.settings.built_in import built_ins
from game.settings.lists import CARDS, EXPLANATIONS, WORDING
from game.table.setting import Carried, Row, Setting

C = TypeVar("C")
Place = tuple[str, ...]  # the cells that name a card, in lower case


@dataclass(frozen=True, slots=True)
class Rewording:
    game: str
    columns: tuple[str, ...]  # those that name a card

    def place(self, row: Row) -> Place:
        return tuple(row.get(column, "").lower() for column in self.columns)

    def settled(
        self, setting: Setting, ours: Mapping[Place, Any], printed: Mapping[Place, Any]
    ) -> tuple[Row, ...]:
        """The rows that a new game saves.

        A card that the table's own deck has rewritten is left alone. Of two settings, the first wins.
        """
        rows = (row for part in reversed(setting.parts) for row in part.own(self.game, CARDS))
        by_place = {self.place(row): row for row in rows if isinstance(row, Mapping)}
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
        place, text = self.place(row), row["text"]
        if text in _built_in_texts(self).get(place, ()):
            return row
        with speaking(ENGLISH):
            english = _built_in_texts(self)
        regnals = (printed_text, *_built_in_texts(self).get(place, ()), *english.get(place, ()))
        if any(same_words(text, each) for each in regnals):
            return row
        return {**dict.fromkeys(EXPLANATIONS, ""), **row}

    def saved(self, carried: Sequence[Carried]) -> dict[Place, Row]:
        """The rows that a game saved when it began."""
        return {self.place(row): row for row in map(dict, carried[0].cards)}


@per_language
def _built_in_texts(rewording: Rewording) -> dict[Place, set[str]]:
    """The built-in settings' texts. Each gives new plain words only where the printed card's do not suit."""
    texts: dict[Place, set[str]] = {}
    for row in (row for setting in built_ins() for row in setting.rows(rewording.game, CARDS)):
        if "text" in row:
            texts.setdefault(rewording.place(row), set()).add(row["text"])
    return texts


def reworded(card: C, row: Row | None) -> C:
    """The card with the row's words in place of its own."""
    if row is None:
        return card
    ours: Any = card
    words = {re.sub("[ -]", "_", name): row[name] for name in WORDING if name in row}
    result: C = replace(ours, **{name: cell for name, cell in words.items() if hasattr(ours, name)})
    return result
