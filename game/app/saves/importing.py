"""Opens files of saves. All are checked before anything is stored, and only what is stored is announced.

An import is a job that assets/scripts/storage/importing.js runs in slices, so that the page stays alive.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from json import JSONDecodeError
from time import monotonic
from typing import Any, TypeVar

from game.app.core.app import Action, App, Extra, Interlude, Job
from game.app.core.device import Device, NotLoaded
from game.app.core.reply import Notice
from game.app.core.uploads import Upload, uploads_of
from game.app.decks import deck_import
from game.app.decks.own_decks import OwnDecks, read_deck
from game.app.panels import update_offer
from game.app.sagas import relatives
from game.app.saves import troubles, updating
from game.app.saves.import_report import FileReport, Outcome, report_screen
from game.app.saves.soundness import checked, last_showable
from game.app.worlds.own_settings import CheckedSetting, OwnSettings, read_setting
from game.decks.problems import BadDeck
from game.language import _
from game.table import savefile
from game.table.fields import Form, sent, whole_number
from game.table.loading import Damaged
from game.table.refusal import Refusal, Stale
from game.table.table import AnyTable

T = TypeVar("T")
SLICE = 0.05  # seconds of work between two chances for the page to answer a tap
BATCH = 10  # games that are stored at a time
_JOB = "import"


@dataclass(frozen=True, slots=True)
class _Progress:
    done: float  # from 0 to 1
    # Has the page store these attachments too, and answer whether all is `stored` and how many are `missing`.
    to_store: Sequence[str] | None = None


_Work = Generator[_Progress | NotLoaded, Form, T]


@dataclass(slots=True)
class _Found:
    """What can be read of one file, and what is wrong with the rest."""

    name: str
    faults: list[str] = field(default_factory=list)
    tables: list[AnyTable] = field(default_factory=list)
    extras: tuple[Extra, ...] = ()
    assumed: bool = False
    foreign: bool = False  # neither a save nor a world


def begin(app: App, form: Form) -> bool:
    app.jobs[_JOB] = _importing(app, uploads_of(app.upload, form))
    return _run(app, None)


def salvage(app: App, form: Form) -> bool:
    """Takes what could be read. The damaged original is left as it is."""
    trouble = app.interlude
    if trouble is None or not (trouble.tables or trouble.extras):
        raise Stale("There is nothing to take.")
    app.jobs[_JOB] = _salvaging(app, _Found("", [], list(trouble.tables), trouble.extras))
    return _run(app, None)


def go_on(app: App, form: Form) -> bool:
    if _JOB not in app.jobs:
        raise Stale("No import is under way.")
    return _run(app, form)


def _run(app: App, answer: Any) -> bool:
    """Runs one slice. The screen is redrawn after the last."""
    job, until = app.jobs.pop(_JOB), monotonic() + SLICE
    try:
        while (
            isinstance(step := job.send(answer), _Progress) and step.to_store is None and monotonic() < until
        ):
            pass
    except StopIteration:
        return True
    app.jobs[_JOB] = job
    if isinstance(step, NotLoaded):
        app.reply.payload = {"load": step.slots}
    else:
        app.reply.payload = {"done": step.done, "store": step.to_store}
    return False


def _once_loaded(work: Callable[[], T]) -> _Work[T]:
    """A job cannot be sent again as an action is, so it waits for the games that it needs."""
    while True:
        try:
            return work()
        except NotLoaded as missing:
            yield missing


def _importing(app: App, uploads: Sequence[Upload]) -> Job:
    files = []
    for number, upload in enumerate(uploads):
        files.append((yield from _read(upload, app.device, number / len(uploads), 1 / len(uploads))))
    if all(file.foreign for file in files) and any(map(_is_a_deck, uploads)):
        app.leave()
        deck_import.import_uploads(app, uploads)
    elif len(files) > 1:
        yield from _import_several(app, files)
    elif not (file := files[0]).faults:
        yield from _take(app, file)
    elif file.tables or file.extras:
        app.leave()
        warning = [str(savefile.ASSUMPTION)] if file.assumed else []
        app.interlude = troubles.partly_read([*file.faults, *warning], tuple(file.tables), file.extras)
    else:
        raise Refusal(" ".join(file.faults[:3]))


def _is_a_deck(upload: Upload) -> bool:
    """Or an own game. One with faults in its cards counts too, so that the table is shown them."""
    try:
        read_deck(upload.contents())
    except BadDeck as bad:
        is_placed = any(each.where for each in bad.problems)
        return bad.of_a_game or (is_placed and not isinstance(bad.__cause__, JSONDecodeError))
    return True


def _salvaging(app: App, file: _Found) -> Job:
    if len(file.tables) > 1 or file.extras:
        yield from _take(app, file)
        return
    [table] = file.tables
    slot = app.shelf.add(table)
    app.interlude = None
    yield _Progress(1, _attachments(table))
    app.open(slot, table)


def _read(upload: Upload, device: Device, start: float, share: float) -> _Work[_Found]:
    """Checking is the first half of the progress, and this file has `share` of it."""
    try:
        file = savefile.opened(upload.contents())
    except savefile.NotASave as refusal:
        advice = _("If it is a deck or a game of questions, import it under “Your own cards and worlds”.")
        return _read_setting(upload, device, f"{refusal} {advice}")
    except Refusal as refusal:
        return _Found(upload.label, [str(refusal)])
    found = _Found(upload.label, assumed=file.assumed)
    for number, lines in enumerate(file.logs, 1):
        if number > 1:
            yield _Progress((start + share * number / len(file.logs)) / 2)
        if fault := _check(lines, found.tables):
            numbered = _(
                "Game {number} of {total}: {fault}", number=number, total=len(file.logs), fault=fault
            )
            found.faults.append(numbered if len(file.logs) > 1 else fault)
    decks, bad_decks = OwnDecks(device).check(file.decks)
    settings, bad_settings = OwnSettings(device).check(file.settings)
    found.faults += bad_decks + bad_settings
    found.extras = (*decks, *settings)
    return found


def _check(lines: list[str], tables: list[AnyTable]) -> str:
    """Adds as much of the game as can be read to `tables`, and says what is wrong with the rest."""
    try:
        tables.append(checked(lines))
    except Refusal as refusal:
        good = last_showable(refusal.good) if isinstance(refusal, Damaged) else None
        if good and good.play.steps:
            tables.append(good)
        return str(refusal)
    return ""


def _read_setting(upload: Upload, device: Device, otherwise: str) -> _Found:
    from game.settings.reading import BadSetting, NotASetting

    try:
        setting, assumed = read_setting(upload.contents())
    except NotASetting:
        return _Found(upload.label, [otherwise], foreign=True)
    except BadSetting:
        return _Found(
            upload.label, [_("This world has faults. Import it under “Your own worlds” to see each.")]
        )
    fresh = () if OwnSettings(device).holding(setting) else (CheckedSetting(setting),)
    return _Found(upload.label, [], [], fresh, assumed)


def _take(app: App, file: _Found) -> _Work[None]:
    outcome = yield from _store(app, file)
    # The table may have opened a game while it waited.
    if app.open_game is None:
        app.leave()
        yield from _once_loaded(lambda: updating.offer(app, outcome.slots))
    yield from _restore_extras(app, file, outcome)
    app.reply.notice = Notice(outcome.in_words(), lasting=outcome.fell_short)


def _import_several(app: App, files: Sequence[_Found]) -> _Work[None]:
    outcomes = {}
    for number, file in enumerate(files):
        if not file.faults:
            outcomes[number] = yield from _store(app, file)
    app.leave()
    reports = []
    for number, file in enumerate(files):
        if outcome := outcomes.get(number):
            yield from _restore_extras(app, file, outcome)
            reports.append(FileReport(file.name, not outcome.unstored, [outcome.in_words()]))
        else:
            reports.append(FileReport(file.name, False, [_("Not imported."), *file.faults]))
    slots = [slot for outcome in outcomes.values() for slot in outcome.slots]
    tables = tuple(table for file in files if file.faults for table in file.tables)
    extras = tuple(each for file in files if file.faults for each in file.extras)
    # The offers are worked out at each drawing, so that one goes once it is taken up.
    body = report_screen(reports, bool(tables or extras), lambda: updating.offers(app.shelf, slots))
    app.interlude = Interlude("imported", body, tables, extras)


def _store(app: App, file: _Found) -> _Work[Outcome]:
    """Stores the games in batches, and stops at the first that the browser does not take."""
    shelf, outcome = app.shelf, Outcome(assumed=file.assumed)
    here = {listing.id for listing in (yield from _once_loaded(shelf.listings)).values()}
    fresh, named = [], []
    for table in file.tables:
        if table.header.id in here and (copy := (yield from _copy_here(app, table))):
            outcome.known.append(table)
            named += _attachments(copy)
        else:
            fresh.append(table)
            outcome.beside |= table.header.id in here
    # A file lists the latest first, and so does the shelf.
    fresh.reverse()
    for start in range(0, len(fresh) or 1, BATCH):
        batch, slots = fresh[start : start + BATCH], []
        done = 0.5 + start / (2 * len(fresh) or 1)
        for table in batch:
            slots.append(shelf.add(table))
            named += _attachments(table)
            yield _Progress(done)
        answer = yield _Progress(done, list(dict.fromkeys(named)))
        named = []
        if not sent(answer, "stored"):
            outcome.unstored = len(fresh) - start or len(outcome.known)
            break
        outcome.added += batch
        outcome.slots += slots
        outcome.missing += whole_number(sent(answer, "missing")) or 0
        outcome.missing_photos += whole_number(sent(answer, "missing-photos")) or 0
    return outcome


def _copy_here(app: App, table: AnyTable) -> _Work[AnyTable | None]:
    """Finds a copy on the shelf that has all of this game, and gives it any lines and veils that it lacks."""
    shelf = app.shelf
    yield _Progress(0.5)
    yield from _once_loaded(lambda: shelf.need(relatives.family(shelf, table)))
    if (copy := (yield from _once_loaded(lambda: updating.holding(shelf, table)))) is None:
        return None
    if lines := updating.withheld_from(copy.table, table):
        saved = len(copy.table.lines)
        copy.table.keep(*lines)
        shelf.extend(copy.slot, copy.table, saved)
    return copy.table


def _restore_extras(app: App, file: _Found, outcome: Outcome) -> _Work[None]:
    extras, outcome.left_out = update_offer.ask_first(app, file.extras)
    if app.open_game and outcome.left_out:
        app.open_game.lay_flat()
    for extra in extras:
        try:
            name = extra.restore(app.device)
            outcome.extras.setdefault(type(extra), []).append(name)
        except Refusal as refusal:  # There is no room for another.
            outcome.left_out.append(f"{extra.left_out()} {refusal}")
    if outcome.extras and not sent((yield _Progress(1, [])), "stored"):
        outcome.unstored += len(outcome.extras)
        outcome.extras = {}


def _attachments(table: AnyTable) -> list[str]:
    return table.told.files()


ACTIONS: dict[str, Action] = {"import": begin, "salvage": salvage, "continue-import": go_on}
