"""Words a game's listing afresh after the language has changed. assets/scripts/page/rewording.js asks.

The page brings the records and stores the answer, so the game keeps its date and its place on the shelf.
"""

import json
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import Any
from weakref import WeakKeyDictionary

from game.app.core.app import Action, App
from game.app.core.device import Device
from game.app.games import box_of, rules_of
from game.app.saves.listing import Listing
from game.app.saves.shelf import damaged_wording, wording_of
from game.table.fields import Form, sent
from game.table.loading import load

SLICE = 0.008  # seconds of work between two chances for the page to answer a tap

_Work = Iterator[dict[str, Any] | None]  # None until the wording is ready
_under_way: WeakKeyDictionary[Device, _Work] = WeakKeyDictionary()


def _reworded(listing: Listing, lines: Sequence[str]) -> _Work:
    if listing.damaged:
        yield damaged_wording(listing)
        return
    table = load(lines[:1], rules_of)
    if table.began_in_format_one:
        table.enter_format_one()
    for line in lines[1:]:
        yield None
        table.replay(json.loads(line), line)
    table.leave_format_one()
    box = box_of(table.header.game)
    yield wording_of(table, box.summary(box.view(table, None)))


def begin(app: App, form: Form) -> bool:
    _under_way[app.device] = _reworded(app.shelf.listing(sent(form, "of")), form.get("records", []))
    return go_on(app, form)


def go_on(app: App, form: Form) -> bool:
    """Answers with the fields to change, or with none if there is more to do."""
    until, wording = monotonic() + SLICE, None
    try:
        while (wording := next(_under_way[app.device])) is None and monotonic() < until:
            pass
    except Exception:  # A log can fail in any way. Opening the game will say how.
        wording = {}
    if wording is not None:
        _under_way.pop(app.device, None)
    app.reply.piece = {"wording": wording}
    return False


ACTIONS: dict[str, Action] = {"reword-listing": begin, "go-on-rewording": go_on}
