"""Reads the drafts that releases 1 and 2 kept beside a game, which could hold words of the story too."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.app.core.drafts import Context, Draft, Drafts, Filled
from game.table import limits
from game.table.fields import cleaned
from game.table.older.words import HEARD, VOICE, recording_in
from game.table.refusal import Refusal
from game.table.table import AnyTable
from game.table.words import Telling, aside_key

_TELLING_FORM = re.compile(r"tell/([^|]+)\|\1")
# Release 1's names for the fields that were typed in.
_TYPED = re.compile(
    r"story|words|why|text|title|name|trait|motive|belief|(leader|role|description|status)-\d"
)


def drafts_in(note: str, table: AnyTable | None) -> Drafts:
    """Of any release. Words of the story that the note holds are told at `table`."""
    if not note or note.startswith('{"all":'):
        return Drafts.read(note)
    with suppress(ValueError, TypeError, AttributeError, LookupError, Refusal):
        return _converted(json.loads(note), table)
    return Drafts()


def _converted(old: dict[str, Any], table: AnyTable | None) -> Drafts:
    forms, words = (old["forms"], old["words"]) if "forms" in old else (old, {})
    context = Context.of(table, None) if table else Context()
    drafts = Drafts(tuple(_left_behind(old.get("left", {}), table)) if table else ())
    for form, fields in forms.items():
        if telling := _TELLING_FORM.fullmatch(form):
            words[telling[1]] = fields["text"][0]
            continue
        for box in (box for ask in context.asks if ask.key == form.partition("|")[0] for box in ask.boxes):
            if box.name in fields:
                words[box.moment] = fields.pop(box.name)[0]
        if "forms" not in old and (text := _taken_out(form, fields, context)):
            words[aside_key(context.moment, f"unsent-{len(words)}")] = text
        drafts = drafts.filled_in(context, form, fields)
    if table:
        _tell(table, words)
    return drafts


def _taken_out(form: str, fields: dict[str, list[str]], context: Context) -> str:
    """Takes what was typed in a form of release 1 that today's step has no field for."""
    if not context.asks or form.startswith("tell/"):
        return ""
    step = (ask for ask in context.asks if ask.key == form.partition("|")[0] and not ask.optional)
    kept = {field.name for ask in step for field in ask.fields}
    gone = [name for name in fields if _TYPED.fullmatch(name) and name not in kept]
    return "\n".join(filter(None, ("".join(fields.pop(name)) for name in gone)))


def _left_behind(left: dict[str, Any], table: AnyTable) -> list[Draft]:
    """Release 2 kept forms by the count of steps at which play left them."""
    steps = table.play.steps
    return [
        Draft(
            form,
            tuple(Filled(name, tuple(values)) for name, values in fields.items()),
            table.rules.moment(table.states[int(at)]),
            steps[int(at)].number if form == kept.get("answered") else 0,
        )
        for at, kept in left.items()
        if int(at) < len(steps)
        for form, fields in kept["forms"].items()
    ]


def _tell(table: AnyTable, words: dict[str, str]) -> None:
    for key, text in words.items():
        told = table.told.at(key.removesuffix(VOICE))
        if not key.endswith((VOICE, HEARD)):
            table.keep(replace(told, text=cleaned(text)[: limits.TEXT]))
            table.tell(aside_key(key, "rest"), cleaned(text)[limits.TEXT :][: limits.TEXT])
        elif (recording := recording_in(text)) and not table.told.holding(recording.file):
            table.keep(told.joined(Telling(told.key, "", (recording,))))
