"""Upgrades a stored game and lists it afresh, between taps. assets/scripts/page/refreshing.js says which."""

from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from game.app.core.app import Action, App, Job
from game.app.games import rules_of
from game.app.saves.shelf import Shelf
from game.table.fields import Form, sent
from game.table.loading import Damaged, replaying
from game.table.older.upgrading import upgraded
from game.table.records import FORMAT, parsed

SLICE = 0.008  # seconds of work between two chances for the page to answer a tap
_JOB = "refresh"
_FLUSH = "flush"  # asks the page to go on only once all that is queued is on disk


def _refreshing(shelf: Shelf, slot: str, lines: Sequence[str]) -> Job:
    before = shelf.listing(slot)
    if before.damaged:
        shelf.set_apart(slot)
        return
    try:
        for table in replaying(lines, rules_of):  # noqa: B007 - the last is the whole game
            yield
    except Damaged:
        shelf.set_apart(slot)
        return

    def is_untouched() -> bool:
        """It may have been played or deleted for good meanwhile."""
        if shelf.listing(slot) != before:
            return False
        return bool(before.id) or slot in (*shelf.device.slots(), *shelf.device.removed())

    if is_untouched():
        shelf.store(slot, table, len(lines))
    # Listed as upgraded before the disk has it, an old log would keep its deleted words for good.
    if before.format < FORMAT:
        yield _FLUSH
    if is_untouched():
        shelf.describe(slot, table, picture=not before.id, played=False)


def begin(app: App, form: Form) -> bool:
    app.jobs[_JOB] = _refreshing(app.shelf, sent(form, "of"), form.get("records", []))
    return go_on(app, form)


def go_on(app: App, form: Form) -> bool:
    until, done, step = monotonic() + SLICE, True, None
    with suppress(Exception):  # A log can fail in any way. Opening the game will say how.
        for step in app.jobs[_JOB]:
            if step == _FLUSH or monotonic() >= until:
                done = False
                break
    if done:
        app.jobs.pop(_JOB, None)
    app.reply.payload = {"done": done, "flush": step == _FLUSH}
    return False


def upgrade_for_export(app: App, form: Form) -> bool:
    """Upgrades a copy of a log that must stay as it is stored: it is damaged, or an old tab has it open."""
    records = form.get("records", [])
    with suppress(Exception):  # Its header may be unreadable.
        app.reply.payload = {"records": upgraded(records, rules_of(parsed(records[0])["game"]))}
    return False


ACTIONS: dict[str, Action] = {
    "begin-refresh": begin,
    "continue-refresh": go_on,
    "upgrade-for-export": upgrade_for_export,
}
