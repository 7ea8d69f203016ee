"""The file of an own game: its columns and details, and how its rows become a Game and back."""

import re
from collections.abc import Iterator
from itertools import groupby

from game.decks import files, limits
from game.decks.layout import Cell, Column, Layout, WholeGame
from game.decks.problems import Problem, quoted
from game.decks.rows import Row, Rows, folded, tidied
from game.language import N_, _, listed, ngettext, per_language
from game.prompts import markup
from game.prompts.cards import INSTRUCTIONS, LAST_CARD, Card, Game
from game.prompts.lid import LID
from game.prompts.names import unnamed
from game.prompts.reading import plain_list, story_synth
from game.table.limits import NAME

LONGEST_HEADING, LONGEST_TEXT = 500, 4_000
COLUMNS = (
    Column("deck", N_("Deck: 0 for instructions, then 1, 2, 3…")),
    Column("heading", N_("Heading"), required=False),
    Column("text", N_("Text"), long=True),
    Column("back", N_("Back of the card"), required=False, long=True),
)
DETAILS = (
    Column("title", N_("Title")),
    Column("byline", N_("Byline")),
    Column("blurb", N_("What it is about"), long=True),
    Column("license", N_("Licence"), long=True),
    Column("draws", N_("Cards to draw from each deck, such as 3,5,2")),
    Column("last card", N_("With one deck, end after this many cards")),
)


def _read(text: str, headings: int) -> Rows | None:
    if separator := story_synth.separator_of(text, headed=headings >= 3):
        return story_synth.read(text, separator)
    return plain_list.read(text) if headings < 2 else None


def _game_of(rows: Rows) -> Game:
    def given(name: str) -> Row:
        return next((row for row in reversed(rows.details) if name in row.cells), Row(0))

    read = [card for row in rows.cards if (card := _card(row))]
    cards = tuple(card for card in read if _has_words(card.heading) or _has_words(card.text))
    game = Game(
        cards,
        given("title").text("title", NAME),
        given("byline").text("byline", LONGEST_HEADING),
        given("blurb").paragraphs("blurb", LONGEST_TEXT),
        given("license").paragraphs("license", LONGEST_TEXT),
        _draws(given("draws")),
        _last_card(given("last card")),
    )
    if len(cards) > limits.ROWS:
        what = _("This file has over {most} cards, far more than a deck.", most=limits.ROWS)
        rows.problems.append(Problem(what))
    if not game.decks and not rows.found():
        rows.problems.append(Problem(_("A game needs a card with words in deck 1 or a later deck.")))
    elif game.decks and not any(map(game.drawn_from, game.decks)):
        given("draws").fault("draws", _("With these numbers no card would be drawn."))
    rows.check()
    rows.remarks += _remarks(game, len(read) - len(cards))
    return game


def _card(row: Row) -> Card | None:
    deck = folded(row.raw("deck"))
    heading = row.text("heading", LONGEST_HEADING)
    text, back = (row.paragraphs(side, LONGEST_TEXT) for side in ("text", "back"))
    if not re.fullmatch("[0-9]{1,3}", deck) or int(deck) > limits.ROWS:
        what = _(
            "{given} is not a deck. Write 0 for instructions, or a number from 1 to {most}.",
            given=quoted(row.raw("deck")),
            most=limits.ROWS,
        )
        row.fault("deck", what)
    if back and not (heading or text):
        row.fault("text", _("This is empty, and a card needs it."))
    return None if row.problems else Card(int(deck), heading, text, back)


def _has_words(source: str) -> bool:
    return bool(markup.as_text(source) if re.search(r"<|!\[", source) else source)


def _draws(row: Row) -> tuple[int, ...]:
    # A spreadsheet may have taken 3,2 for a number, and written it as 3.2.
    written = re.sub(r"\A(\d+)\.0+\Z", r"\1", tidied(row.raw("draws")).strip("'").rstrip(" ,;."))
    counts = re.split(" ?[,;.] ?| ", written) if written else []
    if len(counts) <= limits.ROWS and all(re.fullmatch("[0-9]{1,4}", count) for count in counts):
        return tuple(map(int, counts))
    given = quoted(row.raw("draws"))
    row.fault(
        "draws", _("{given} is not understood. Write a number for each deck, such as 3,5,2.", given=given)
    )
    return ()


def _last_card(row: Row) -> str:
    word = folded(row.raw("last card")).replace("−", "-")
    if word in ("", "0"):
        return ""
    if found := re.fullmatch(r"(-?[0-9]{0,4}(?:[.,][0-9]{1,20})?)(?<=[0-9]) ?(%?)", word):
        number = float(found[1].replace(",", ".")) / (100 if found[2] else 1)
        if re.fullmatch(LAST_CARD, written := f"{round(number, 4):g}") and (not found[2] or 0 < number < 1):
            return written
    what = _(
        "{given} is not understood. Write a whole number such as 10 or -3, or a fraction such as 0.25.",
        given=quoted(row.raw("last card")),
    )
    row.fault("last card", what)
    return ""


def _remarks(game: Game, wordless: int) -> Iterator[str]:
    sources = "\n".join((game.blurb, game.licence, *(f"{c.heading} {c.text} {c.back}" for c in game.cards)))
    if re.search(r"(?i)!\[|<(img|svg|video|audio|iframe|embed|object|script|style)\b", sources):
        yield _("Pictures, styles and scripts inside its texts are not shown.")
    if wordless:
        yield ngettext(
            "{count} card has no words, and was left out.",
            "{count} cards have no words, and were left out.",
            wordless,
        )
    if game.last_card and not game.has_one_deck:
        yield _("The place of its last card is not used, since it has several decks.")


def _cells_of(game: Game) -> list[tuple[Cell, ...]]:
    return [(card.deck, card.heading, card.text, card.back) for card in game.cards]


def _details_of(game: Game) -> dict[str, str]:
    values = game.title, game.byline, game.blurb, game.licence, ",".join(map(str, game.draws)), game.last_card
    return {detail.name: value for detail, value in zip(DETAILS, values, strict=True)}


def _summary(game: Game) -> str:
    parts = []
    for deck, cards in groupby(sorted(card.deck for card in game.cards)):
        size, drawn = len(list(cards)), game.drawn_from(deck)
        if deck == INSTRUCTIONS:
            parts.append(ngettext("{count} instruction card", "{count} instruction cards", size))
        elif game.of_deck(deck) == [game.ending]:
            parts.append(_("an ending"))
        elif drawn < size:
            parts.append(
                ngettext("{drawn} of {count} question", "{drawn} of {count} questions", size, drawn=drawn)
            )
        else:
            parts.append(ngettext("{count} question", "{count} questions", size))
    if len(parts) > 6:
        parts = [ngettext("{count} card", "{count} cards", len(game.cards))]
    return _("It plays {parts}.", parts=listed(parts))


LAYOUT: Layout[Game] = Layout(
    LID.name,
    "",
    COLUMNS,
    _game_of,
    _cells_of,
    whole=WholeGame(
        DETAILS,
        _details_of,
        read=_read,
        write=lambda game: story_synth.write(_details_of(game), _cells_of(game)),
        summary=_summary,
        plain=lambda source: markup.on_one_line(source, unnamed),
    ),
)


@per_language
def example() -> Game:
    return files.built_in(LAYOUT)
