"""Plays the sample's script through the real asks, and stops with a reason if they no longer fit it."""

from typing import Any

from game.app.games import box_of
from game.chronicle.choices import favourite_key
from game.table.asks import Ask
from game.table.fields import Choice, Choices, Text
from game.table.refusal import Refusal
from game.table.table import Table

MOST_PASSED = 8


class Drifted(Exception):
    """The rules no longer play out as the sample's script has them."""


def _decides_nothing(ask: Ask) -> bool:
    return all(isinstance(f, Text) and (f.long or f.value) and not f.required for f in ask.fields)


def _value(ask: Ask, name: str, answer: object) -> object:
    """An option may be given by its label or its detail, since a piece's id depends on all before it."""
    field = next((field for field in ask.fields if field.name == name), None)
    if field is None:
        raise Drifted(f"The ask “{ask.kind}” has no field “{name}”.")
    if not isinstance(field, Choice | Choices):
        return answer
    values = {words: option.value for option in field.options for words in (option.detail, option.label)}
    return [values.get(str(one), one) for one in (answer if isinstance(answer, list) else [answer])]


class Player:
    def __init__(self, table: Table[Any, Any]) -> None:
        self.table = table

    def reach(self, kind: str, seat: int | None = None) -> Ask:
        """Taps through any step on the way that asks for no decision."""
        for _ in range(MOST_PASSED):
            if ask := next((a for a in self.table.asks if a.kind == kind and seat in (None, a.seat)), None):
                return ask
            if self.table.over or not _decides_nothing(self.table.waiting[0]):
                break
            self.table.move(self.table.waiting[0].move())
        waiting = ", ".join(ask.key for ask in self.table.waiting) or "nothing"
        raise Drifted(f"The sample answers “{kind}” next, but the game waits for {waiting}.")

    def answer(self, kind: str, seat: int | None = None, /, **answers: object) -> int:
        """Gives the number of the step that it made."""
        ask = self.reach(kind, seat)
        try:
            self.table.move(ask.move(**{name: _value(ask, name, one) for name, one in answers.items()}))
        except Refusal as refusal:
            raise Drifted(f"The sample's answer to “{kind}”, {answers}, was refused: {refusal}") from refusal
        return self.table.play.steps[-1].number

    def remember(self, step: int, headline: str) -> None:
        """Heads the entry that this step began."""
        entries = box_of(self.table.header.game).book(self.table).entries()
        if (entry := next((entry for entry in entries if entry.step == step), None)) is None:
            raise Drifted(f"The sample's headline “{headline}” has no entry to head.")
        self.table.tell(entry.headline.key, headline)

    def pick_favourites(self, **headlines: str) -> None:
        """Each player who is named picks the entry with that headline for the poster."""
        book = box_of(self.table.header.game).book(self.table)
        keys = {entry.headline.said: entry.key for entry in book.entries()}
        for player, headline in headlines.items():
            if headline not in keys:
                raise Drifted(f"The sample's favourite “{headline}” heads no entry.")
            self.table.tell(favourite_key(book.players.index(player)), keys[headline])

    def expect(self, what: str, found: object, wanted: object) -> None:
        if found != wanted:
            raise Drifted(f"In the sample, {what} should be {wanted!r}, and is {found!r}.")
