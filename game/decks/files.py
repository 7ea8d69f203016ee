"""Reads and writes a deck's file. Built-in and imported decks go through the same code."""

import json
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, NamedTuple, TypeVar

from game.decks import jsonfile, limits, partial, remarks, spreadsheet, themed
from game.decks.guess import ASSUMPTION, HOW_TO_SAVE, Sample, samples_of
from game.decks.headings import NO_CARDS
from game.decks.layout import Layout
from game.decks.problems import BadDeck, Problem
from game.decks.rows import Rows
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
        raise BadDeck([*bad.problems, Problem(f"{ASSUMPTION} {HOW_TO_SAVE}")]) from bad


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
    layout, rows = (jsonfile if jsonfile.is_json(text) else spreadsheet).read(text, layouts)
    if not rows.cards:
        raise BadDeck([*rows.found(), Problem(str(NO_CARDS))])
    samples, said = samples_of(rows) if file.assumed else (), []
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
    return DeckFile(layout, deck_of(layout, rows), samples, tuple(said))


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
    return layout.deck_of(spreadsheet.read(file.read_text("utf-8-sig"), [layout])[1])


def write(layout: Layout[D], deck: D, format_: str) -> str:
    if format_ == "csv":
        return spreadsheet.write(layout.names, layout.cells_of(deck))
    return json.dumps(jsonfile.document(layout, layout.cells_of(deck)), ensure_ascii=False, indent=2) + "\n"


def stored(layout: Layout[D], deck: D) -> str:
    """The deck as a tablet stores it: compact ASCII JSON, which `read` accepts."""
    return json.dumps(jsonfile.document(layout, layout.cells_of(deck)), separators=(",", ":"))
