"""Reads and writes a deck as JSON: the spreadsheet's rows, each as an object."""

import json
import re
from collections.abc import Collection, Sequence
from typing import Any

from game.decks import limits
from game.decks.hand_edits import strict
from game.decks.headings import NO_CARDS, NOT_A_DECK, ignored, positions_of
from game.decks.layout import Layout, heading_key
from game.decks.problems import BadDeck, Problem, quoted
from game.decks.rows import Row, Rows, folded
from game.language import N_, _
from game.table.limits import NESTING
from game.table.nesting import too_deep

# Python's own words for what is wrong with JSON.
_REASONS: dict[str, str] = {
    reason: reason
    for reason in (
        N_("Expecting value"),
        N_("Expecting ',' delimiter"),
        N_("Expecting ':' delimiter"),
        N_("Expecting property name enclosed in double quotes"),
        N_("Extra data"),
        N_("Invalid \\escape"),
    )
}


class _Object(tuple[tuple[str, Any], ...]):
    """A JSON object as its pairs, because a dict would hide a key that is given twice."""

    def under(self, name: str) -> Any:
        found = [value for key, value in self if heading_key(key) == heading_key(name)]
        if len(found) > 1:
            raise BadDeck(
                _("{column} is here twice, so it is unclear which to read. Remove one.", column=quoted(name))
            )
        return found[0] if found else None


def document(layout: Layout[Any], deck: Any) -> dict[str, Any]:
    cards = [dict(zip(layout.names, row, strict=True)) for row in layout.cells_of(deck)]
    return {"game": layout.game, **(layout.whole.details_of(deck) if layout.whole else {}), "cards": cards}


def is_json(text: str) -> bool:
    return bool(re.match(r"\s*+(?://[^\n]*+\s*+|/\*[^*]*+\*/\s*+)*+(?:\{|\[\s*+[\[\]{/])", text))


def read(text: str, layouts: Sequence[Layout[Any]]) -> tuple[Layout[Any], Rows]:
    whole = _parsed(text)
    game, entries = (
        (whole.under("game"), whole.under("cards")) if isinstance(whole, _Object) else (None, whole)
    )
    if isinstance(whole, _Object) and whole.under("app") == "regnal":
        raise BadDeck(_("This is a saved game, not a deck. Import it under “Your games” on the home screen."))
    if entries == []:
        raise BadDeck(str(NO_CARDS))
    if not isinstance(entries, list):
        raise BadDeck(_("This JSON is not a deck: it has no list of “cards”. Export a deck to see the form."))
    if len(entries) > limits.ROWS:
        raise BadDeck(_("This file has over {most} cards, far more than a deck.", most=limits.ROWS))
    keys = dict.fromkeys(key for entry in entries if isinstance(entry, _Object) for key, _value in entry)
    layout = _layout_of(game, keys, layouts)
    rows = Rows(ignored=ignored(keys, layout))
    for number, entry in enumerate(entries, 1):
        row = Row(number, is_entry=True)
        if isinstance(entry, _Object):
            positions = positions_of([key for key, _value in entry], layout, row)
            row.cells = {name: _cell(entry[at][1], name, row) for name, at in positions.items()}
        else:
            row.fault(
                "", _("This should be an object, in {opening} and {closing}.", opening="{", closing="}")
            )
        (rows.cards if isinstance(entry, _Object) else rows.others).append(row)
    if layout.whole and isinstance(whole, _Object):
        row = Row(0, label=_("The game"))
        row.cells = {
            each.name: _cell(whole.under(each.name), each.name, row) for each in layout.whole.details
        }
        rows.details.append(row)
    rows.absent = {column.name for column in layout.columns} - {n for row in rows.cards for n in row.cells}
    if layout.built_in is None:
        lacking = (column.name for column in layout.columns if column.required and column.name in rows.absent)
        rows.problems += [
            Problem(_("No entry has the key {column}.", column=quoted(name))) for name in lacking
        ]
    return layout, rows


def _parsed(text: str) -> object:
    text = strict(text)
    if too_deep(text):
        raise BadDeck(_("This file is nested more than {most} levels deep, which no deck is.", most=NESTING))
    try:
        # Numbers stay as they were typed, however long.
        return json.loads(
            text.rstrip(), object_pairs_hook=_Object, parse_int=str, parse_float=str, strict=False
        )
    except json.JSONDecodeError as fault:
        reason = _REASONS.get(fault.msg, fault.msg.removesuffix(" at"))
        what = _("This is not valid JSON ({reason}).", reason=reason)
        if fault.pos >= len(fault.doc) or fault.msg.startswith("Unterminated"):
            what = _("The file is cut off, or a quotation mark or bracket is never closed.")
        raise BadDeck(
            [Problem(what, _("Line {line}, column {column}", line=fault.lineno, column=fault.colno))]
        ) from fault


def _layout_of(game: object, keys: Collection[str], layouts: Sequence[Layout[Any]]) -> Layout[Any]:
    if not (fitting := [each for each in layouts if each.fit(keys) >= each.fewest]):
        raise BadDeck(str(NOT_A_DECK))
    layout = max(fitting, key=lambda each: (each.fit(keys), each.game == folded(str(game))))
    if game is not None and folded(str(game)) != layout.game:
        raise BadDeck(
            _(
                "Its “game” is {given}, but its cards are those of {game}.",
                given=quoted(str(game)),
                game=quoted(layout.game),
            )
        )
    return layout


def _cell(value: object, column: str, row: Row) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "\n".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    if value is not None and not isinstance(value, str):
        row.fault(column, _("This should be text, a number, true or false."))
    return value if isinstance(value, str) else ""
