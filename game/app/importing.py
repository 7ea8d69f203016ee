"""Opening files of saves. All of them are checked before anything is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.app import kin, troubles, updating
from game.app.import_report import FileReport, report_screen
from game.app.own_decks import CheckedDeck, OwnDecks
from game.app.reply import Notice
from game.app.shelf import Shelf, title_of
from game.app.tablet import Action, Interlude, Tablet
from game.app.trial import checked, last_showable
from game.app.uploads import Upload, uploads_of
from game.table import savefile
from game.table.fields import Form
from game.table.loading import Damaged
from game.table.refusal import Refusal, Stale
from game.table.table import Table


@dataclass(frozen=True, slots=True)
class _Found:
    """What can be read of one file, and what is wrong with the rest."""

    name: str
    faults: Sequence[str]
    tables: tuple[Table[Any, Any], ...] = ()
    decks: tuple[CheckedDeck, ...] = ()
    assumed: bool = False


def import_files(tablet: Tablet, form: Form) -> None:
    decks = OwnDecks(tablet.device)
    found = [_read(upload, decks) for upload in uploads_of(tablet.upload, form)]
    if len(found) > 1:
        _import_several(tablet, found)
        return
    [file] = found
    if not file.faults:
        _take(tablet, file)
    elif file.tables or file.decks:
        tablet.leave()
        warning = [savefile.ASSUMPTION] if file.assumed else []
        tablet.interlude = troubles.partly_read([*file.faults, *warning], file.tables, file.decks)
    else:
        raise Refusal(" ".join(file.faults[:3]))


def _read(upload: Upload, own: OwnDecks) -> _Found:
    try:
        file = savefile.opened(upload.contents())
    except savefile.NotASave as refusal:
        return _Found(upload.label, [f"{refusal} If it is a deck, import it under “Your own cards”."])
    except Refusal as refusal:
        return _Found(upload.label, [str(refusal)])
    tables, faults = _games(file.logs)
    decks, left_out = own.check(file.decks)
    return _Found(upload.label, faults + left_out, tables, decks, file.assumed)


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
        _take(tablet, _Found("", (), trouble.tables, trouble.decks))


def _take(tablet: Tablet, file: _Found) -> None:
    _make_ready(tablet, [file])
    news, slots = _shelve(tablet, file)
    tablet.reply.notice = Notice(news)
    updating.offer(tablet, slots)


def _import_several(tablet: Tablet, files: Sequence[_Found]) -> None:
    _make_ready(tablet, files)
    reports, slots = [], []
    for file in files:
        if file.faults:
            reports.append(FileReport(file.name, False, ["Not imported.", *file.faults]))
        else:
            news, added = _shelve(tablet, file)
            reports.append(FileReport(file.name, True, [news]))
            slots += added
    tables = tuple(table for file in files if file.faults for table in file.tables)
    decks = tuple(deck for file in files if file.faults for deck in file.decks)
    # The offers are worked out at each drawing, so that one goes once it is taken up.
    body = report_screen(reports, bool(tables or decks), lambda: updating.offers(tablet.shelf, slots))
    tablet.interlude = Interlude("imported", body, tables, decks)


def _make_ready(tablet: Tablet, files: Sequence[_Found]) -> None:
    """Reads every copy first: if one is not at hand the action is sent again, and must find nothing done."""
    shelf = tablet.shelf
    here = {listing.id for listing in shelf.listings().values()}
    again = [table for file in files for table in file.tables if table.header.id in here]
    shelf.need(_copies(shelf, again) + [slot for table in again for slot in kin.family(shelf, table)])
    tablet.leave()


def _copies(shelf: Shelf, tables: Sequence[Table[Any, Any]]) -> list[str]:
    ids = {table.header.id for table in tables}
    return [slot for slot, listing in shelf.listings().items() if listing.id in ids]


def _shelve(tablet: Tablet, file: _Found) -> tuple[str, list[str]]:
    """The news, and the slots that were added."""
    shelf = tablet.shelf
    fresh = [table for table in file.tables if not updating.holding(shelf, table)]
    beside = bool(_copies(shelf, fresh))
    # A file lists the latest first, and so does the shelf.
    slots = [shelf.add(table) for table in reversed(fresh)]
    decks, left_out = [], []
    for deck in file.decks:
        try:
            OwnDecks(tablet.device).restore(deck)
            decks.append(deck)
        except Refusal as refusal:  # An earlier file took the last place.
            left_out.append(f"The deck “{deck.name}” was left out. {refusal}")
    news = [_named(fresh)] if fresh else []
    if decks:
        news.append(f"the deck “{decks[0].name}”" if len(decks) == 1 else f"{len(decks)} decks")
    words = [f"Imported {' and '.join(news)}."] if news else []
    if known := [table for table in file.tables if table not in fresh]:
        words.append(f"Already here: {_named(known)}.")
    if beside:
        words.append("The copy that was here before is kept too.")
    if file.assumed:
        words.append(savefile.ASSUMPTION)
    return " ".join(words + left_out) or "Everything in this file is already here.", slots


def _named(tables: Sequence[Table[Any, Any]]) -> str:
    return f"“{title_of(tables[0])}”" if len(tables) == 1 else f"{len(tables)} games"


ACTIONS: dict[str, Action] = {"import": import_files, "salvage": salvage}
