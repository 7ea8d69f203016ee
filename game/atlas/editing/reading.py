"""Reads a mark from the fields that the page sends."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import fields as fields_of

from game.atlas.editing.patches import Json
from game.atlas.model.marks import Label, Mark
from game.language import _
from game.table.codec import Malformed, decode
from game.table.fields import cleaned, sent
from game.table.refusal import Refusal

Fields = Mapping[str, Sequence[str]]

NUMBERS = ("x", "y", "breadth", "size", "turn")


def read_mark(kind: type[Mark], start: Json, fields: Fields, names: Sequence[str]) -> Mark:
    """Takes the fields in `names` over the values in `start`, and checks them as strictly as a save's."""
    values = dict(start)
    for name in (f.name for f in fields_of(kind) if f.name in names and f.name in fields):
        text = cleaned(sent(fields, name))
        values[name] = int(text) if name in NUMBERS and re.fullmatch("-?[0-9]{1,6}", text) else text
    if kind is Label and not values.get("name"):
        raise Refusal(_("A label needs a name."))
    try:
        mark: Mark = decode(kind, values)
    except Malformed as fault:
        raise Refusal(_("That cannot go on the map.")) from fault
    return mark
