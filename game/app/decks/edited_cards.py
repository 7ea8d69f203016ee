"""The cards that the editor has open: a deck's, or a setting's rewording of Regnal's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from game.app.core.app import App
from game.app.decks.own_decks import OwnDecks, layout_of
from game.app.worlds import world_editor
from game.decks import files, partial
from game.decks.partial import Cells
from game.decks.problems import BadDeck
from game.decks.rows import Place, Rows
from game.language import N_, _
from game.settings.lists import CARDS, WORDING
from game.table.refusal import Refusal
from game.table.setting import Setting

FIRST_NAME = N_("Our cards")


class EditedCards(ABC):
    name: str
    which: dict[str, str]  # the fields that name these cards
    cards: dict[Place, Cells]
    originals: dict[Place, Cells]

    def __init__(self, app: App, game: str) -> None:
        self.app, self.layout = app, layout_of(game)
        assert self.layout.built_in
        self.printed = partial.by_place(self.layout, self.layout.built_in())

    def allows(self, column: str) -> bool:
        return True

    def _deck_with(self, place: Place, cells: Cells) -> Any:
        rows = {at: partial.as_row(each) for at, each in (self.cards | {place: cells}).items()}
        try:
            return files.deck_of(self.layout, Rows(list(rows.values())))
        except BadDeck as bad:
            column, problem = next(iter(rows[place].problems.items()), ("", bad.problems[0]))
            raise Refusal(problem.what, column) from bad

    @abstractmethod
    def write(self, place: Place, cells: Cells) -> None: ...


class DeckCards(EditedCards):
    """The first change to Regnal's own cards makes a deck of the table's."""

    def __init__(self, app: App, game: str, deck_id: str) -> None:
        super().__init__(app, game)
        self._decks = OwnDecks(app.device)
        self._own = own = self._decks.find(deck_id)
        if deck_id and (own is None or own.game != game):
            raise Refusal(_("That deck is no longer on this tablet."))
        self.name, self.which = own.name if own else _("Regnal’s cards"), {"game": game, "deck": deck_id}
        self.cards = partial.by_place(self.layout, self._decks.cards(own)) if own else self.printed
        # An imported deck goes back to what was imported.
        first = own and self._decks.first_cards(own)
        self.originals = partial.by_place(self.layout, first) if first else self.cards

    def write(self, place: Place, cells: Cells) -> None:
        deck = self._deck_with(place, cells)
        if partial.by_place(self.layout, deck) == self.cards:
            return
        if self._own is None:
            assert self.layout.built_in
            self._own = self._decks.add(self.layout, deck, str(FIRST_NAME))
            self._decks.remember_first(self._own, files.stored(self.layout, self.layout.built_in()))
            self._decks.choose(self._own.game, self._own)
            self.which["deck"] = self._own.id
        else:
            self._decks.rewrite(self._own, deck)


class SettingCards(EditedCards):
    def __init__(self, app: App, game: str, setting_id: str) -> None:
        super().__init__(app, game)
        self._setting = world_editor.edited(app, {"of": setting_id})
        self.name, self.which = self._setting.name, {"game": game, "world": setting_id}
        self.cards = self._reworded(self._setting)
        self.originals = self._reworded(world_editor.origin(self._setting))

    def _reworded(self, setting: Setting) -> dict[Place, Cells]:
        rows = (row for row in setting.own(self.layout.game, CARDS) if not isinstance(row, str))
        words = {self.layout.place_of(partial.as_row(row)): row for row in rows}
        return {
            place: cells | {name: text for name, text in words.get(place, {}).items() if name in WORDING}
            for place, cells in self.printed.items()
        }

    def allows(self, column: str) -> bool:
        return column in WORDING

    def write(self, place: Place, cells: Cells) -> None:
        keys = [column.name for column in self.layout.columns if column.key]
        rows = [
            {key: str(now[key]) for key in keys if now[key]} | changes
            for at, now in partial.by_place(self.layout, self._deck_with(place, cells)).items()
            if (changes := {name: str(cell) for name, cell in now.items() if cell != self.printed[at][name]})
        ]
        world_editor.keep_list(self.app, self._setting, self.layout.game, CARDS, rows)


def opened(app: App, fields: Mapping[str, str]) -> EditedCards:
    game = fields.get("game", "")
    if world := fields.get("world"):
        return SettingCards(app, game, world)
    return DeckCards(app, game, fields.get("deck", ""))
