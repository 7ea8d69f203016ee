"""The deck as a file: one row for each scheme. deck.csv is the built-in one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from game.decks import files
from game.decks.layout import Cell, Column, Layout
from game.decks.limits import TEXT
from game.decks.rows import YES_OR_NO, Place, Row, Rows
from game.dynasty.schemes.cards import ROWS, SHEETS, SUITS, Deck, Scheme, Suit
from game.table.limits import NAME

_SUITS = {str(suit): suit for suit in SUITS}
_NUMBERS = {str(number): number for number in range(1, SHEETS * ROWS + 1)}
_DEADLY = YES_OR_NO | {"deadly": True}
# Saves and decks from release 1 still hold these texts, which mean the same as today's.
_FORMER_TEXTS = {
    "When they reach for their weapons, you are already holding them.": "strength-3",
    "One of their leaders is staying with you a while. The door locks from outside.": "strength-10",
    "Lay before them the one thing they have always wanted, just within reach.": "sway-10",
    "By the time they look, the best thing they own is yours.": "subterfuge-1",
    "Rush to their side, and be precisely as useful as suits you.": "subterfuge-8",
    "Their most trusted newcomer has been yours all along.": "subterfuge-12",
    "Let the danger seem to pass. Wait for them to unbar the door.": "subterfuge-13",
}

COLUMNS = (
    Column("suit", "Strength, Sway or Subterfuge.", needed=True, key=True),
    Column(
        "number",
        "1 to 16. Without cards, 1 to 4 are the first sheet, 5 to 8 the second, and so on.",
        needed=True,
        key=True,
    ),
    Column("deadly", "Yes if the scheme costs the loser a leader. No, or nothing, if not."),
    Column("title", "The scheme’s name.", needed=True),
    Column("text", "What it asks of its holder. It may be left blank."),
    Column("gist", "The text in one plain line, shown when the table asks.", required=False, explains="text"),
    Column(
        "approach",
        "For its holder alone: how to play toward it without naming it.",
        required=False,
        explains="text",
    ),
)


def _deck_of(rows: Rows) -> Deck:
    schemes: dict[tuple[Suit, int], tuple[Row, Scheme]] = {}
    for row in rows.cards:
        key, deadly = _key(row), bool(row.keyword("deadly", _DEADLY, "yes or no"))
        title, text = row.text("title", NAME, required=True), row.text("text", TEXT)
        gist, approach = row.text("gist", TEXT), row.text("approach", TEXT)
        if key:
            first, _ = schemes.setdefault(key, (row, Scheme(*key, title, text, deadly, gist, approach)))
            if first is not row:
                row.fault("number", f"{first.name} is {_named(*key)} too. Keep one of them.")
    rows.check()
    return Deck(tuple(schemes[suit, number][1] for suit in SUITS for number in _NUMBERS.values()))


def _key(row: Row) -> tuple[Suit, int] | None:
    suit = row.keyword("suit", _SUITS, "Strength, Sway or Subterfuge")
    number = row.keyword("number", _NUMBERS, f"a number from 1 to {len(_NUMBERS)}")
    return (suit, number) if suit and number else None


def _named(suit: Suit, number: int) -> str:
    return f"{suit.capitalize()} {number}"


def _place(row: Row) -> Place | None:
    key = _key(row)
    return key and Place(_named(*key))


def _cells_of(deck: Deck) -> Iterator[tuple[Cell, ...]]:
    return (tuple(getattr(scheme, column.name) for column in COLUMNS) for scheme in deck.schemes)


@cache
def built_in_deck() -> Deck:
    return files.built_in(LAYOUT)


@cache
def _built_in_by_text() -> dict[str, Scheme]:
    deck = built_in_deck()
    return {scheme.text: scheme for scheme in deck.schemes} | {
        text: deck.scheme(scheme_id) for text, scheme_id in _FORMER_TEXTS.items()
    }


def explained(scheme: Scheme) -> Scheme:
    """With Regnal's gist and approach, where it has Regnal's text without them, as in a release-1 game."""
    regnals = _built_in_by_text().get(scheme.text)
    if regnals is None or (scheme.gist and scheme.approach):
        return scheme
    return replace(scheme, gist=scheme.gist or regnals.gist, approach=scheme.approach or regnals.approach)


LAYOUT: Layout[Deck] = Layout(
    "dynasty",
    "One row for each of the 48 schemes: sixteen in each suit.",
    COLUMNS,
    _deck_of,
    _cells_of,
    built_in=built_in_deck,
    place_of=_place,
)
