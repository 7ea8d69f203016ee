"""Opening a file of saves. All of it is checked before anything is stored."""

from collections.abc import Sequence
from typing import Any

from game.app import troubles
from game.app.reply import Notice
from game.app.shelf import title_of
from game.app.tablet import Action, Tablet
from game.app.trial import checked, last_showable
from game.table import savefile
from game.table.fields import Form, sent
from game.table.loading import Damaged
from game.table.refusal import Refusal, Stale
from game.table.table import Table


def import_file(tablet: Tablet, form: Form) -> None:
    pasted = sent(form, "text").encode("utf-8", "replace")
    logs = savefile.read(tablet.upload or pasted)
    tables, faults = [], []
    for number, lines in enumerate(logs, 1):
        try:
            tables.append(checked(lines))
        except Refusal as refusal:
            faults.append(f"Game {number} of {len(logs)}: {refusal}" if len(logs) > 1 else str(refusal))
            good = last_showable(refusal.good) if isinstance(refusal, Damaged) else None
            if good and good.play.steps:
                tables.append(good)
    if faults and not tables:
        raise Refusal(" ".join(faults[:3]))
    if faults:
        tablet.leave()
        tablet.interlude = troubles.partly_read(faults, tuple(tables))
    else:
        _shelve(tablet, tables)


def salvage(tablet: Tablet, form: Form) -> None:
    """Takes what could be read. The damaged original is left as it is."""
    if tablet.interlude is None or not tablet.interlude.tables:
        raise Stale("There is nothing to take.")
    tables = tablet.interlude.tables
    if len(tables) == 1:
        tablet.sit(tablet.shelf.add(tables[0]), tables[0])
    else:
        _shelve(tablet, tables)


def _shelve(tablet: Tablet, tables: Sequence[Table[Any, Any]]) -> None:
    tablet.leave()
    shelf = tablet.shelf
    fresh = [table for table in tables if not shelf.holding(table)]
    beside = any(shelf.find(table.header.id) for table in fresh)
    # A file lists the latest first, and so does the shelf.
    for table in reversed(fresh):
        shelf.add(table)
    words = [f"Imported {_named(fresh)}."] if fresh else []
    if known := [table for table in tables if table not in fresh]:
        words.append(f"Already here: {_named(known)}.")
    if beside:
        words.append("The copy that was here before is kept too.")
    tablet.reply.notice = Notice(" ".join(words))


def _named(tables: Sequence[Table[Any, Any]]) -> str:
    return f"“{title_of(tables[0])}”" if len(tables) == 1 else f"{len(tables)} games"


ACTIONS: dict[str, Action] = {"import": import_file, "salvage": salvage}
