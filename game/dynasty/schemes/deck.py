"""The deck as a file: one row for each scheme. deck.csv is the built-in one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from game.decks import files, themed
from game.decks.layout import Cell, Column, Layout
from game.decks.limits import TEXT
from game.decks.rows import YES_OR_NO, Place, Row, Rows
from game.dynasty.schemes.cards import PER_SUIT, SUITS, Deck, Scheme, Suit, suit_name
from game.language import ENGLISH, N_, _, per_language, speaking
from game.table.limits import NAME

_SUITS = {str(suit): suit for suit in SUITS}
_NUMBERS = {str(number): number for number in range(1, PER_SUIT + 1)}
_DEADLY = YES_OR_NO | {"deadly": True}
# Other wordings of these schemes, which mean the same. A table's own deck may hold them.
_OTHER_WORDINGS = {
    "When they reach for their weapons, you are already holding them.": "strength-3",
    "One of their leaders is staying with you a while. The door locks from outside.": "strength-10",
    "Lay before them the one thing they have always wanted, just within reach.": "sway-10",
    "By the time they look, the best thing they own is yours.": "subterfuge-1",
    "Rush to their side, and be precisely as useful as suits you.": "subterfuge-8",
    "Their most trusted newcomer has been yours all along.": "subterfuge-12",
    "Let the danger seem to pass. Wait for them to unbar the door.": "subterfuge-13",
}

COLUMNS = (
    Column("suit", N_("Strength, Sway or Subterfuge."), needed=True, key=True),
    Column(
        "number",
        N_("1 to 16. Without cards, 1 to 4 make the first set of schemes, 5 to 8 the second, and so on."),
        needed=True,
        key=True,
    ),
    Column("deadly", N_("Yes if the scheme costs the loser a leader. No, or nothing, if not.")),
    Column("title", N_("The scheme’s name."), needed=True),
    Column("text", N_("What it asks of its holder. It may be left blank.")),
    Column(
        "gist", N_("The text in one plain line, shown when the table asks."), required=False, explains="text"
    ),
    Column(
        "approach",
        N_("For its holder alone: how to play toward it without naming it."),
        required=False,
        explains="text",
    ),
    *themed.COLUMNS,
    Column("gentle approach", N_("The approach when one of its themes is a line."), required=False),
)


def _deck_of(rows: Rows) -> Deck:
    schemes: dict[tuple[Suit, int], tuple[Row, Scheme]] = {}
    for row in rows.cards:
        key, deadly = _key(row), bool(row.keyword("deadly", _DEADLY, _("yes or no")))
        title, text = row.text("title", NAME, required=True), row.text("text", TEXT)
        gist, approach = row.text("gist", TEXT), row.text("approach", TEXT)
        gentle = (
            row.text("gentle title", NAME),
            row.text("gentle text", TEXT),
            row.text("gentle approach", TEXT),
        )
        themes = themed.themes_of(row)
        if key:
            scheme = Scheme(*key, title, text, deadly, gist, approach, themes, *gentle)
            first = schemes.setdefault(key, (row, scheme))[0]
            if first is not row:
                row.fault(
                    "number", _("{row} is {card} too. Keep one of them.", row=first.name, card=_named(*key))
                )
    rows.check()
    return Deck(tuple(schemes[suit, number][1] for suit in SUITS for number in _NUMBERS.values()))


def _key(row: Row) -> tuple[Suit, int] | None:
    # Translators: these are the file's keywords, which stay English.
    suit = row.keyword("suit", _SUITS, _("Strength, Sway or Subterfuge"))
    number = row.keyword("number", _NUMBERS, _("a number from 1 to {most}", most=len(_NUMBERS)))
    return (suit, number) if suit and number else None


def _named(suit: Suit, number: int) -> str:
    return f"{suit_name(suit)} {number}"


def _place(row: Row) -> Place | None:
    key = _key(row)
    return key and Place(_named(*key))


def _cells_of(deck: Deck) -> Iterator[tuple[Cell, ...]]:
    fields = [column.name.replace(" ", "_") for column in COLUMNS]
    return (tuple(getattr(scheme, field) for field in fields) for scheme in deck.schemes)


@per_language
def built_in_deck() -> Deck:
    return files.built_in(LAYOUT)


@cache
def _built_in_by_text() -> dict[str, Scheme]:
    with speaking(ENGLISH):
        deck = built_in_deck()
    return {scheme.text: scheme for scheme in deck.schemes} | {
        text: deck.scheme(scheme_id) for text, scheme_id in _OTHER_WORDINGS.items()
    }


def explained(scheme: Scheme) -> Scheme:
    """Adds Regnal's gist and approach to a scheme that has one of Regnal's texts and lacks them."""
    regnals = _built_in_by_text().get(scheme.text)
    if regnals is None or (scheme.gist and scheme.approach):
        return scheme
    return replace(scheme, gist=scheme.gist or regnals.gist, approach=scheme.approach or regnals.approach)


LAYOUT: Layout[Deck] = Layout(
    "dynasty",
    N_("One row for each of the 48 schemes: sixteen in each suit."),
    COLUMNS,
    _deck_of,
    _cells_of,
    built_in=built_in_deck,
    place_of=_place,
)
