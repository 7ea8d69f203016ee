"""Opening a file of saves. All of it is checked before anything is stored."""

from collections.abc import Sequence
from typing import Any

from game.app import troubles
from game.app.own_decks import CheckedDeck, OwnDecks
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
    try:
        file = savefile.opened(tablet.upload or sent(form, "text").encode("utf-8", "replace"))
    except savefile.NotASave as refusal:
        raise Refusal(f"{refusal} If it is a deck, import it under “Your own cards”.") from refusal
    tables, faults = _games(file.logs)
    decks, left_out = OwnDecks(tablet.device).check(file.decks)
    faults += left_out
    if faults and not (tables or decks):
        raise Refusal(" ".join(faults[:3]))
    if faults:
        tablet.leave()
        tablet.interlude = troubles.partly_read(faults, tables, decks)
    else:
        _shelve(tablet, tables, decks)


def _games(logs: Sequence[list[str]]) -> tuple[tuple[Table[Any, Any], ...], list[str]]:
    """As much of each game as can be read, and what is wrong with the rest."""
    tables, faults = [], []
    for number, lines in enumerate(logs, 1):
        try:
            tables.append(checked(lines))
        except Refusal as refusal:
            faults.append(f"Game {number} of {len(logs)}: {refusal}" if len(logs) > 1 else str(refusal))
            good = last_showable(refusal.good) if isinstance(refusal, Damaged) else None
            if good and good.play.steps:
                tables.append(good)
    return tuple(tables), faults


def salvage(tablet: Tablet, form: Form) -> None:
    """Takes what could be read. The damaged original is left as it is."""
    trouble = tablet.interlude
    if trouble is None or not (trouble.tables or trouble.decks):
        raise Stale("There is nothing to take.")
    if len(trouble.tables) == 1 and not trouble.decks:
        tablet.sit(tablet.shelf.add(trouble.tables[0]), trouble.tables[0])
    else:
        _shelve(tablet, trouble.tables, trouble.decks)


def _shelve(tablet: Tablet, tables: Sequence[Table[Any, Any]], decks: Sequence[CheckedDeck]) -> None:
    tablet.leave()
    shelf = tablet.shelf
    fresh = [table for table in tables if not shelf.holding(table)]
    beside = any(shelf.find(table.header.id) for table in fresh)
    # A file lists the latest first, and so does the shelf.
    for table in reversed(fresh):
        shelf.add(table)
    for deck in decks:
        OwnDecks(tablet.device).restore(deck)
    news = [_named(fresh)] if fresh else []
    if decks:
        news.append(f"the deck “{decks[0].name}”" if len(decks) == 1 else f"{len(decks)} decks")
    words = [f"Imported {' and '.join(news)}."] if news else []
    if known := [table for table in tables if table not in fresh]:
        words.append(f"Already here: {_named(known)}.")
    if beside:
        words.append("The copy that was here before is kept too.")
    tablet.reply.notice = Notice(" ".join(words) or "Everything in this file is already here.")


def _named(tables: Sequence[Table[Any, Any]]) -> str:
    return f"“{title_of(tables[0])}”" if len(tables) == 1 else f"{len(tables)} games"


ACTIONS: dict[str, Action] = {"import": import_file, "salvage": salvage}
