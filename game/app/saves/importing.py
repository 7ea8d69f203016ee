"""Opening files of saves. All of them are checked before anything is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.app.core.app import Action, App, Extra, Interlude
from game.app.core.device import Device
from game.app.core.reply import Notice
from game.app.core.uploads import Upload, uploads_of
from game.app.decks.own_decks import OwnDecks
from game.app.sagas import relatives
from game.app.saves import troubles, updating
from game.app.saves.import_report import FileReport, report_screen
from game.app.saves.shelf import Shelf, title_of
from game.app.saves.soundness import checked, last_showable
from game.app.worlds.own_settings import CheckedSetting, OwnSettings, read_setting
from game.language import _, listed, ngettext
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
    extras: tuple[Extra, ...] = ()
    assumed: bool = False


def import_files(app: App, form: Form) -> None:
    found = [_read(upload, app.device) for upload in uploads_of(app.upload, form)]
    if len(found) > 1:
        _import_several(app, found)
        return
    [file] = found
    if not file.faults:
        _take(app, file)
    elif file.tables or file.extras:
        app.leave()
        warning = [str(savefile.ASSUMPTION)] if file.assumed else []
        app.interlude = troubles.partly_read([*file.faults, *warning], file.tables, file.extras)
    else:
        raise Refusal(" ".join(file.faults[:3]))


def _read(upload: Upload, device: Device) -> _Found:
    try:
        file = savefile.opened(upload.contents())
    except savefile.NotASave as refusal:
        advice = _("If it is a deck, import it under “Your own cards”.")
        return _read_setting(upload, device, f"{refusal} {advice}")
    except Refusal as refusal:
        return _Found(upload.label, [str(refusal)])
    tables, faults = _games(file.logs)
    decks, bad_decks = OwnDecks(device).check(file.decks)
    settings, bad_settings = OwnSettings(device).check(file.settings)
    return _Found(upload.label, faults + bad_decks + bad_settings, tables, (*decks, *settings), file.assumed)


def _read_setting(upload: Upload, device: Device, otherwise: str) -> _Found:
    from game.settings.reading import BadSetting, NotASetting

    try:
        setting, assumed = read_setting(upload.contents())
    except NotASetting:
        return _Found(upload.label, [otherwise])
    except BadSetting:
        return _Found(
            upload.label, [_("This world has faults. Import it under “Your own worlds” to see each.")]
        )
    fresh = () if OwnSettings(device).holding(setting) else (CheckedSetting(setting),)
    return _Found(upload.label, [], (), fresh, assumed)


def _games(logs: Sequence[list[str]]) -> tuple[tuple[Table[Any, Any], ...], list[str]]:
    """As much of each game as can be read, and what is wrong with the rest."""
    tables, faults = [], []
    for number, lines in enumerate(logs, 1):
        try:
            tables.append(checked(lines))
        except Refusal as refusal:
            faults.append(
                _("Game {number} of {total}: {fault}", number=number, total=len(logs), fault=refusal)
                if len(logs) > 1
                else str(refusal)
            )
            good = last_showable(refusal.good) if isinstance(refusal, Damaged) else None
            if good and good.play.steps:
                tables.append(good)
    return tuple(tables), faults


def salvage(app: App, form: Form) -> None:
    """Takes what could be read. The damaged original is left as it is."""
    trouble = app.interlude
    if trouble is None or not (trouble.tables or trouble.extras):
        raise Stale("There is nothing to take.")
    if len(trouble.tables) == 1 and not trouble.extras:
        app.open(app.shelf.add(trouble.tables[0]), trouble.tables[0])
    else:
        _take(app, _Found("", (), trouble.tables, trouble.extras))


def _take(app: App, file: _Found) -> None:
    _make_ready(app, [file])
    news, slots = _shelve(app, file)
    app.reply.notice = Notice(news)
    updating.offer(app, slots)


def _import_several(app: App, files: Sequence[_Found]) -> None:
    _make_ready(app, files)
    reports, slots = [], []
    for file in files:
        if file.faults:
            reports.append(FileReport(file.name, False, [_("Not imported."), *file.faults]))
        else:
            news, added = _shelve(app, file)
            reports.append(FileReport(file.name, True, [news]))
            slots += added
    tables = tuple(table for file in files if file.faults for table in file.tables)
    extras = tuple(each for file in files if file.faults for each in file.extras)
    # The offers are worked out at each drawing, so that one goes once it is taken up.
    body = report_screen(reports, bool(tables or extras), lambda: updating.offers(app.shelf, slots))
    app.interlude = Interlude("imported", body, tables, extras)


def _make_ready(app: App, files: Sequence[_Found]) -> None:
    """Reads every copy first: if one is not at hand the action is sent again, and must find nothing done."""
    shelf = app.shelf
    here = {listing.id for listing in shelf.listings().values()}
    again = [table for file in files for table in file.tables if table.header.id in here]
    shelf.need(_copies(shelf, again) + [slot for table in again for slot in relatives.family(shelf, table)])
    app.leave()


def _copies(shelf: Shelf, tables: Sequence[Table[Any, Any]]) -> list[str]:
    ids = {table.header.id for table in tables}
    return [slot for slot, listing in shelf.listings().items() if listing.id in ids]


def _shelve(app: App, file: _Found) -> tuple[str, list[str]]:
    """The news, and the slots that were added."""
    shelf = app.shelf
    fresh = [table for table in file.tables if not updating.holding(shelf, table)]
    beside = bool(_copies(shelf, fresh))
    # A file lists the latest first, and so does the shelf.
    slots = [shelf.add(table) for table in reversed(fresh)]
    kept: dict[type[Extra], list[str]] = {}
    left_out = []
    for extra in file.extras:
        try:
            extra.restore(app.device)
            kept.setdefault(type(extra), []).append(extra.name)
        except Refusal as refusal:  # There is no room for another.
            left_out.append(f"{extra.left_out()} {refusal}")
    news = [_named(fresh)] if fresh else []
    news += [kind.named(names) for kind, names in kept.items()]
    # Translators: a list such as: 3 games and the deck “Ours”.
    words = [_("Imported {things}.", things=listed(news))] if news else []
    if known := [table for table in file.tables if table not in fresh]:
        words.append(_("Already here: {games}.", games=_named(known)))
    if beside:
        words.append(_("The copy that was here before is kept too."))
    if file.assumed:
        words.append(str(savefile.ASSUMPTION))
    return " ".join(words + left_out) or _("Everything in this file is already here."), slots


def _named(tables: Sequence[Table[Any, Any]]) -> str:
    if len(tables) == 1:
        return _("“{title}”", title=title_of(tables[0]))
    return ngettext("{count} game", "{count} games", len(tables))


ACTIONS: dict[str, Action] = {"import": import_files, "salvage": salvage}
