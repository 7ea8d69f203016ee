"""The one way in and out for a deck, built in or imported."""

import json
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, TypeVar

from game.decks import jsonfile, limits, spreadsheet
from game.decks.encodings import text_of
from game.decks.layout import Layout
from game.decks.problems import BadDeck

D = TypeVar("D")

FORMATS = {"csv": "text/csv", "json": "application/json"}


def read(data: bytes, layouts: Sequence[Layout[Any]]) -> tuple[Layout[Any], Any]:
    """The file says by its headings which game it is for. Its name says nothing."""
    if len(data) > limits.FILE_BYTES:
        raise BadDeck(f"This file is over {limits.FILE_BYTES // 10**6} MB, far more than a deck.")
    text = text_of(data)
    if not text.strip():
        raise BadDeck("This file is empty.")
    # A deck pasted from a message may come in its code fence.
    text = re.sub(r"\A```\w*+\n|\n```\s*+\Z", "\n", text)
    layout, rows = (jsonfile if jsonfile.is_json(text) else spreadsheet).read(text, layouts)
    deck = layout.deck_of(rows)
    if (size := len(stored(layout, deck))) > limits.STORED_CHARACTERS:
        raise BadDeck(
            f"This deck would take {size:,} characters in every save, and {limits.STORED_CHARACTERS:,} "
            "is the most. Shorten its longest cards."
        )
    return layout, deck


def built_in(layout: Layout[D]) -> D:
    deck: D = read(files(f"game.{layout.game}").joinpath("deck.csv").read_bytes(), [layout])[1]
    return deck


def write(layout: Layout[D], deck: D, format_: str) -> str:
    if format_ == "csv":
        return spreadsheet.write(layout.names, layout.cells_of(deck))
    return json.dumps(jsonfile.document(layout, layout.cells_of(deck)), ensure_ascii=False, indent=2) + "\n"


def stored(layout: Layout[D], deck: D) -> str:
    """Compact ASCII that `read` takes back."""
    return json.dumps(jsonfile.document(layout, layout.cells_of(deck)), separators=(",", ":"))
