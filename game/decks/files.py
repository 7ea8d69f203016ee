"""Reads and writes a deck's file. Built-in and imported decks go through the same code."""

import json
import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any, NamedTuple, TypeVar

from game.decks import jsonfile, limits, partial, remarks, spreadsheet, themed
from game.decks.guess import ASSUMPTION, HOW_TO_SAVE, Sample, samples_of
from game.decks.headings import NO_CARDS
from game.decks.layout import Layout
from game.decks.problems import BadDeck, Problem
from game.decks.rows import Row, Rows
from game.language import N_, _, grouped, spoken
from game.table.decoding import Decoded, decoded

D = TypeVar("D")

FORMATS = {"csv": "text/csv", "json": "application/json"}
_SAVE_AGAIN = N_("Save it as CSV UTF-8, and import that.")
_OTHER_FILES = {
    b"PK\x03\x04": N_("This is a spreadsheet’s own file (Excel, Numbers or OpenDocument), or a zip."),
    b"\xd0\xcf\x11\xe0": N_("This is an Excel workbook."),
    b"%PDF": N_("This is a PDF."),
    b"{\\rtf": N_("This is rich text."),
    b"\x89PNG": N_("This is a picture."),
    b"\xff\xd8\xff": N_("This is a picture."),
}


class DeckFile(NamedTuple):
    layout: Layout[Any]
    deck: Any
    samples: tuple[Sample, ...] = ()  # if there are any, a person must see them before the deck is used
    remarks: tuple[str, ...] = ()  # what the table is told of it, besides how many cards it changes


def read(data: bytes | str, layouts: Sequence[Layout[Any]]) -> DeckFile:
    """Reads CSV or JSON, or raises BadDeck. The headings say which game the deck is for."""
    if len(data) > limits.FILE_BYTES:
        raise BadDeck(
            _("This file is over {most} MB, far more than a deck.", most=limits.FILE_BYTES // 10**6)
        )
    file = Decoded(data, assumed=False) if isinstance(data, str) else _decoded(data)
    try:
        return _read(file, layouts)
    except BadDeck as bad:
        if not file.assumed:
            raise
        raise BadDeck([*bad.problems, Problem(f"{ASSUMPTION} {HOW_TO_SAVE}")], bad.of_a_game) from bad


def _decoded(data: bytes) -> Decoded:
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise BadDeck(f"{kind} {_SAVE_AGAIN}")
    if (file := decoded(data)) is None:
        what = _("This is not a text file, or is in an old encoding. Save it as UTF-8.")
        raise BadDeck(f"{what} {HOW_TO_SAVE}")
    return file


def _read(file: Decoded, layouts: Sequence[Layout[Any]]) -> DeckFile:
    text = re.sub(r"\r{1,2}\n|\r", "\n", file.text.lstrip("\ufeff").rstrip("\x00\x1a"))
    if not text.strip():
        raise BadDeck(_("This file is empty."))
    # A deck pasted from a message may come in its code fence.
    text = re.sub(r"\A```\w*+\n|\n```\s*+\Z", "\n", text)
    text = re.sub(r'\A"?sep=."?[,;\t]*\n', "", text, flags=re.IGNORECASE)
    if jsonfile.is_json(text):
        return _checked(*jsonfile.read(text, layouts), file.assumed)
    headed = [layout for layout in layouts if not layout.whole]
    headings = spreadsheet.likeness(text, headed)
    for layout in layouts:
        try:
            if layout.whole and (rows := layout.whole.read(text, headings)):
                return _checked(layout, rows, file.assumed)
        except BadDeck as bad:
            raise BadDeck(bad.problems, of_a_game=True) from bad
    return _checked(*spreadsheet.read(text, headed), file.assumed)


def _checked(layout: Layout[Any], rows: Rows, assumed: bool) -> DeckFile:
    if not rows.cards:
        raise BadDeck([*rows.found(), Problem(str(NO_CARDS))])
    samples, said = samples_of(rows) if assumed else (), []
    whole = partial.is_whole(layout, rows)
    if whole:
        themed.skip_own_notes(rows)
    inherited = list(themed.inherited(layout, rows))
    if layout.built_in and not whole:
        given, absent = len(rows.cards), [name for name in layout.names if name in rows.absent]
        emptied = partial.lay_over(layout, rows, layout.built_in())
        said = remarks.on_partial(given, len(rows.cards), absent, emptied)
    for row, cells in inherited:
        row.cells |= cells
    said += remarks.on_ignored(rows.ignored) + remarks.on_stale(partial.match_explanations(layout, rows))
    deck = deck_of(layout, rows)
    return DeckFile(layout, deck, samples, (*said, *rows.remarks))


def cards_of(layout: Layout[D], deck: D) -> list[dict[str, str]]:
    """Each card's cells, by column."""
    return [dict(zip(layout.names, map(str, cells), strict=True)) for cells in layout.cells_of(deck)]


def rows_of(details: Mapping[str, str], cards: Sequence[Mapping[str, str]]) -> Rows:
    """The rows of a whole game that is being changed, for `deck_of` to check."""
    rows = [Row(number, is_entry=True, cells=dict(cells)) for number, cells in enumerate(cards, 1)]
    return Rows(rows, details=[Row(0, cells=dict(details), label=_("The game"))])


def deck_of(layout: Layout[D], rows: Rows) -> D:
    deck = layout.deck_of(rows)
    if (size := len(stored(layout, deck))) > limits.STORED_CHARACTERS:
        raise BadDeck(
            _(
                "This deck would take {size} characters in every save, and {most} is the most. "
                "Shorten its longest cards.",
                size=grouped(size),
                most=grouped(limits.STORED_CHARACTERS),
            )
        )
    return deck


def built_in(layout: Layout[D], package: str = "") -> D:
    """Reads deck.csv in `package`, which is the game's own folder unless it is named."""
    file = spoken().file(layout.game, "deck.csv") or files(package or f"game.{layout.game}") / "deck.csv"
    text = file.read_text("utf-8-sig")
    return layout.deck_of(
        (layout.whole and layout.whole.read(text, 0)) or spreadsheet.read(text, [layout])[1]
    )


def write(layout: Layout[D], deck: D, format_: str) -> str:
    if format_ == "csv":
        return (
            layout.whole.write(deck)
            if layout.whole
            else spreadsheet.write(layout.names, layout.cells_of(deck))
        )
    return json.dumps(jsonfile.document(layout, deck), ensure_ascii=False, indent=2) + "\n"


def stored(layout: Layout[D], deck: D) -> str:
    """The deck as a tablet stores it: compact ASCII JSON, which `read` accepts."""
    return json.dumps(jsonfile.document(layout, deck), separators=(",", ":"))
