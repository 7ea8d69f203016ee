"""The oracle as a file: one row for each era and each prompt. deck.csv is the built-in one."""

from collections.abc import Iterator
from functools import cache
from typing import get_args

from game.decks import files, themed
from game.decks.layout import Cell, Column, Layout
from game.decks.limits import TEXT
from game.decks.problems import Problem, quoted
from game.decks.rows import Place, Row, Rows, folded
from game.empire.oracle.cards import (
    CARD_IDS,
    RANK_NAMES,
    SIDES,
    SUIT_LABELS,
    SUIT_NAMES,
    SUITS,
    Card,
    Era,
    LookBack,
    Oracle,
    Prompt,
    card_name,
    first_words,
    suit_of,
)
from game.empire.oracle.effect_words import VOCABULARY
from game.empire.oracle.effects import Effects, UnknownEffect, parse_effects, write_effects
from game.empire.oracle.placeholders import PLACEHOLDERS, first_unknown, tidy_placeholders
from game.language import ENGLISH, N_, _, capitalised, per_language, speaking
from game.table.limits import NAME

ERA = "Era"
# An effect leaves at most three things on the table, and a game has room for a thousand.
MOST_EFFECTS_A_GAME = 200

_SYMBOLS = {"H": "♥♡❤", "C": "♣♧", "D": "♦♢", "S": "♠♤"}
_SUITS = {
    folded(spelling): suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit, name, name[:-1], *_SYMBOLS[suit], f"{_SYMBOLS[suit][0]} {name}")
}
_RANKS = {folded(spelling): rank for rank, name in RANK_NAMES.items() for spelling in (rank, name)}
_RANKS |= {"era": ERA, "era effect": ERA}
_SIDES = {"": "", "a": "a", "1": "a", "left": "a", "b": "b", "2": "b", "right": "b"}
_LOOKS_BACK: dict[str, LookBack] = {
    spelling: kind for kind in get_args(LookBack) for spelling in (kind, kind.removesuffix("s"))
}

COLUMNS = (
    # Translators: the suits, ranks and other keywords that a deck must use stay in English.
    Column("suit", N_("Hearts, Clubs, Diamonds or Spades."), needed=True, key=True),
    Column(
        "rank",
        N_("2 to 10, Jack, Queen, King or Ace. Era is the row that opens a suit."),
        needed=True,
        key=True,
    ),
    Column("prompt", N_("a or b. A card has one prompt or two. Blank for an era."), key=True),
    Column("title", N_("A few words to head it. If blank, its first words stand in."), required=False),
    Column("text", N_("What is read aloud."), needed=True),
    Column(
        "effects", N_("What it does, in the phrases below, with semicolons between. Blank for story only.")
    ),
    Column(
        "looks back",
        N_(
            "What of the table’s own story to show beside it: conflicts, decisions, figures, places, "
            "resources, values."
        ),
        required=False,
    ),
    Column("stamps", N_("English words that pick which map stamps are offered."), required=False),
    Column(
        "gist", N_("The text in one plain line, shown when the table asks."), required=False, explains="text"
    ),
    Column(
        "follow-up",
        N_("A question for a waiting player to ask. Curly brackets stand for something from your own story."),
        required=False,
        explains="text",
    ),
    *themed.COLUMNS,
    Column("gentle follow-up", N_("The follow-up when one of its themes is a line."), required=False),
)
PROMPTS_ONLY = tuple(column.name for column in COLUMNS[-5:])  # an era's row leaves these blank

_Key = tuple[str, str]  # a card's id, or an era's as "EraH"; and the side, blank where the row gives none


def _deck_of(rows: Rows) -> Oracle:
    found: dict[_Key, tuple[Row, Prompt]] = {}
    all_placed = not any(row.problems for row in rows.others)
    for row in rows.cards:
        place, prompt = _key(row), prompt_of(row)
        if place and place[0].startswith(ERA):
            for column in (name for name in PROMPTS_ONLY if row.raw(name).strip()):
                row.fault(column, _("Only a prompt can have this. Leave it blank for an era."))
        all_placed &= place is not None
        if place and (first := found.setdefault(place, (row, prompt))[0]) is not row:
            row.fault("prompt", _repeated(first, *place))
    eras = [ERA + suit for suit in SUITS]
    prompts = {card: _prompts_of(card, found, all_placed) for card in (*eras, *CARD_IDS)}
    met = sum(max((len(prompt.effects) for prompt in its_own), default=0) for its_own in prompts.values())
    if met > MOST_EFFECTS_A_GAME:
        what = _(
            "One game could meet {number} effects, and its save has room for {most}.",
            number=met,
            most=MOST_EFFECTS_A_GAME,
        )
        rows.problems.append(Problem(what, _("The effects column")))
    rows.check()
    return Oracle(
        tuple(
            Era(suit, era.title, era.text, era.effects, era.gist)
            for suit in SUITS
            for era in prompts[ERA + suit]
        ),
        tuple(Card(card, prompts[card]) for card in CARD_IDS),
    )


def _repeated(first: Row, card: str, side: str) -> str:
    if card.startswith(ERA):
        return _("{row} is {card} too. Keep one of them.", row=first.name, card=_named(card))
    which = f"{_named(card)} {side}".rstrip()
    return _("{row} is {card} too. A card has one a and at most one b.", row=first.name, card=which)


def _named(card: str) -> str:
    if card.startswith(ERA):
        return _("the era of {suit}", suit=SUIT_LABELS[suit_of(card)])
    # Translators: a playing card in mid-sentence, as in "the Queen of Hearts".
    return _("the {card}", card=card_name(card))


def _place(row: Row) -> Place | None:
    if (key := _key(row)) is None:
        return None
    card, side = key
    if card.startswith(ERA):
        return Place(_("era of {suit}", suit=SUIT_LABELS[suit_of(card)]), side)
    return Place(card_name(card), side)


def _key(row: Row) -> _Key | None:
    suit = row.keyword("suit", _SUITS, _("Hearts, Clubs, Diamonds or Spades"))
    rank = row.keyword("rank", _RANKS, _("2 to 10, Jack, Queen, King, Ace or Era"))
    side = row.keyword("prompt", _SIDES, _("a or b"))
    if suit is None or rank is None or side is None:
        return None
    return rank + suit, "" if rank == ERA else side


def _prompts_of(card: str, found: dict[_Key, tuple[Row, Prompt]], all_placed: bool) -> tuple[Prompt, ...]:
    """A card's prompts, in order. A missing a is reported only if every row could be placed."""
    its_own = {side: found[card, side] for side in ("", *SIDES) if (card, side) in found}
    if "" in its_own and len(its_own) > 1:
        its_own[""][0].fault(
            "prompt", _("This is empty, but {card} has another row. Write a or b.", card=_named(card))
        )
    elif all_placed and list(its_own) == ["b"]:
        its_own["b"][0].fault("prompt", _("This is b, but {card} has no a.", card=_named(card)))
    return tuple(prompt for _row, prompt in its_own.values())


def prompt_of(row: Row) -> Prompt:
    title, text = row.text("title", NAME), row.text("text", TEXT, required=True)
    recalled = ", ".join(filter(None, get_args(LookBack)))
    return Prompt(
        title or first_words(text),
        text,
        _effects(row),
        row.keyword("looks back", _LOOKS_BACK, _("nothing, or one of {keywords}", keywords=recalled)) or "",
        row.text("stamps", NAME),
        row.text("gist", TEXT),
        _follow_up(row, "follow-up"),
        themed.themes_of(row),
        row.text("gentle title", NAME),
        row.text("gentle text", TEXT),
        _follow_up(row, "gentle follow-up"),
    )


def _follow_up(row: Row, column: str) -> str:
    question = tidy_placeholders(row.text(column, TEXT))
    if unknown := first_unknown(question):
        what = _(
            "{given} is not something that a question can name. Write one of these: {placeholders}.",
            given=quoted(unknown),
            placeholders=", ".join(f"{{{name}}}" for name in PLACEHOLDERS),
        )
        row.fault(column, what)
    return question


def _effects(row: Row) -> Effects:
    if not row.text("effects", TEXT):
        return ()
    try:
        return parse_effects("\n".join(map(folded, row.raw("effects").splitlines())))
    except UnknownEffect as fault:
        row.fault("effects", f"{capitalised(str(fault))}.")
        return ()


def _cells_of(oracle: Oracle) -> Iterator[tuple[Cell, ...]]:
    for era in oracle.eras:
        suit = SUIT_NAMES[era.suit]
        blanks = ("",) * len(PROMPTS_ONLY)
        yield suit, ERA, "", era.title, era.text, write_effects(era.effects), "", "", era.gist, *blanks
        for card in oracle.cards:
            for side, prompt in zip(
                SIDES, card.prompts if suit_of(card.id) == era.suit else (), strict=False
            ):
                words = prompt.title, prompt.text, write_effects(prompt.effects)
                yield (
                    suit,
                    RANK_NAMES[card.id[:-1]],
                    side,
                    *words,
                    prompt.looks_back,
                    prompt.stamps,
                    prompt.gist,
                    prompt.follow_up,
                    prompt.themes,
                    prompt.gentle_title,
                    prompt.gentle_text,
                    prompt.gentle_follow_up,
                )


@per_language
def built_in_deck() -> Oracle:
    return files.built_in(LAYOUT)


@cache
def built_in_gists() -> dict[str, str]:
    """The gist of each English card and era, by its text."""
    with speaking(ENGLISH):
        deck = built_in_deck()
    prompts = (prompt for card in deck.cards for prompt in card.prompts)
    return {era.text: era.gist for era in deck.eras} | {prompt.text: prompt.gist for prompt in prompts}


LAYOUT: Layout[Oracle] = Layout(
    "empire",
    N_("One row for each of the four eras, and one for each prompt of the 52 cards."),
    COLUMNS,
    _deck_of,
    _cells_of,
    VOCABULARY,
    built_in_deck,
    _place,
)
