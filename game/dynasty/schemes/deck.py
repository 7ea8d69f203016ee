"""The deck as a file: one row for each scheme. deck.csv is the built-in one."""

from collections.abc import Iterator
from functools import cache

from game.decks import files
from game.decks.layout import Cell, Column, Layout
from game.decks.limits import TEXT
from game.decks.rows import YES_OR_NO, Row, Rows
from game.dynasty.schemes.cards import ROWS, SHEETS, SUITS, Deck, Scheme
from game.table.limits import NAME

_SUITS = {str(suit): suit for suit in SUITS}
_NUMBERS = {str(number): number for number in range(1, SHEETS * ROWS + 1)}
_DEADLY = YES_OR_NO | {"deadly": True}

COLUMNS = (
    Column("suit", "Strength, Sway or Subterfuge."),
    Column("number", "1 to 16. Without cards, 1 to 4 are the first sheet, 5 to 8 the second, and so on."),
    Column("deadly", "Yes if the scheme costs the loser a leader. No, or nothing, if not."),
    Column("title", "The scheme’s name."),
    Column("text", "What it asks of its holder. It may be left blank."),
)


def _deck_of(rows: Rows) -> Deck:
    schemes: dict[tuple[str, int], tuple[Row, Scheme]] = {}
    for row in rows.cards:
        suit = row.keyword("suit", _SUITS, "Strength, Sway or Subterfuge")
        number = row.keyword("number", _NUMBERS, f"a number from 1 to {len(_NUMBERS)}")
        deadly = row.keyword("deadly", _DEADLY, "yes or no")
        title, text = row.text("title", NAME, required=True), row.text("text", TEXT)
        if suit and number:
            first, _ = schemes.setdefault(
                (suit, number), (row, Scheme(suit, number, title, text, bool(deadly)))
            )
            if first is not row:
                row.fault("number", f"{first.name} is {suit.capitalize()} {number} too. Keep one of them.")
    wanted = [(suit, number) for suit in SUITS for number in _NUMBERS.values()]
    if not rows.absent & {"suit", "number"}:
        rows.lacks(
            [f"{suit.capitalize()} {number}" for suit, number in wanted if (suit, number) not in schemes]
        )
    rows.check()
    return Deck(tuple(schemes[each][1] for each in wanted))


def _cells_of(deck: Deck) -> Iterator[tuple[Cell, ...]]:
    return ((scheme.suit, scheme.number, scheme.deadly, scheme.title, scheme.text) for scheme in deck.schemes)


LAYOUT = Layout(
    "dynasty", "One row for each of the 48 schemes: sixteen in each suit.", COLUMNS, _deck_of, _cells_of
)


@cache
def built_in_deck() -> Deck:
    return files.built_in(LAYOUT)
