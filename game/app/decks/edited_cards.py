"""The cards that the editor has open: a deck's, or a setting's rewording of Regnal's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from game.app.core.app import App
from game.app.decks.own_decks import OwnDecks, layout_of
from game.app.worlds.own_settings import OwnSettings
from game.decks import files, partial
from game.decks.partial import Cells
from game.decks.problems import BadDeck
from game.decks.rows import Place, Rows
from game.language import N_, _
from game.settings.lists import CARDS, WORDING
from game.settings.rewording import Rewording
from game.table.refusal import Refusal
from game.table.setting import Row, Setting

FIRST_NAME = N_("Our cards")


class EditedCards(ABC):
    name: str
    which: dict[str, str]  # the form fields that say which deck or world this is
    cards: dict[Place, Cells]  # as they are now
    originals: dict[Place, Cells]  # as they were before any edit
    printed: dict[Place, Cells]  # the built-in deck's

    def __init__(self, game: str) -> None:
        self.layout = layout_of(game)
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
    def write(self, place: Place, cells: Cells) -> None:
        """Stores one card, or refuses it with the column at fault."""


class DeckCards(EditedCards):
    """A deck's cards. The first change to Regnal's cards copies them into a deck of the table's own."""

    def __init__(self, app: App, game: str, deck_id: str) -> None:
        super().__init__(game)
        self._decks = OwnDecks(app.device)
        self._own = own = self._decks.find(deck_id)
        if deck_id and (own is None or own.game != game):
            raise Refusal(_("That deck is no longer on this tablet."))
        self.name, self.which = own.name if own else _("Regnal’s cards"), {"game": game, "deck": deck_id}
        self.cards = partial.by_place(self.layout, self._decks.cards(own)) if own else self.printed
        # An imported deck goes back to what was imported.
        first = own and self._decks.first_cards(own)
        self.originals = self.cards | (partial.by_place(self.layout, first) if first else {})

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
            self._decks.save_edit(self._own, deck)


class SettingCards(EditedCards):
    """A world stores only the cards that it rewords, and of those only the cells that differ."""

    def __init__(self, app: App, game: str, setting_id: str) -> None:
        super().__init__(game)
        self._worlds = OwnSettings(app.device)
        self._setting = self._worlds.get(setting_id)
        self._unedited = self._worlds.unedited(self._setting)
        self._keys = tuple(column.name for column in self.layout.columns if column.key)
        self.name, self.which = self._setting.name, {"game": game, "world": setting_id}
        self.cards, self.originals = self._reworded(self._setting), self._reworded(self._unedited)

    def _rows(self, setting: Setting) -> dict[Place, Row]:
        rows = setting.rows(self.layout.game, CARDS)
        return {place: row for row in rows if (place := self.layout.place_of(partial.as_row(row)))}

    def _reworded(self, setting: Setting) -> dict[Place, Cells]:
        rows, rewording = self._rows(setting), Rewording(self.layout.game, self._keys)

        def card(cells: Cells, row: Row) -> Cells:
            words = rewording.without_stale_gist(row, str(cells["text"]))
            return {name: words.get(name, cell) if name in WORDING else cell for name, cell in cells.items()}

        return {place: card(cells, rows.get(place, {})) for place, cells in self.printed.items()}

    def allows(self, column: str) -> bool:
        return column in WORDING

    def write(self, place: Place, cells: Cells) -> None:
        now = partial.by_place(self.layout, self._deck_with(place, cells))[place]
        if now == self.cards[place]:
            return
        row = self._rows(self._unedited).get(place) if now == self.originals[place] else self._row(place, now)
        rows = {**self._rows(self._setting), place: row}
        self._worlds.save_list(self._setting, self.layout.game, CARDS, list(filter(None, rows.values())))

    def _row(self, place: Place, cells: Cells) -> Row | None:
        """The cells that name the card, and those that differ from the printed one. None if none differs."""
        changed = [name for name, cell in cells.items() if cell != self.printed[place][name]]
        explaining = [column.name for column in self.layout.columns if column.explains in changed]
        names = [*(key for key in self._keys if cells[key]), *changed, *explaining]
        return {name: str(cells[name]) for name in names} if changed else None


def opened(app: App, fields: Mapping[str, str]) -> EditedCards:
    game = fields.get("game", "")
    if world := fields.get("world"):
        return SettingCards(app, game, world)
    return DeckCards(app, game, fields.get("deck", ""))
