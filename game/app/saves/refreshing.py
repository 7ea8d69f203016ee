"""Upgrades a stored game and lists it afresh, between taps. assets/scripts/page/refreshing.js says which."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from time import monotonic

from game.app.core.app import Action, App, Job
from game.app.games import rules_of
from game.app.saves import older_damaged
from game.app.saves.shelf import Shelf
from game.table.fields import Form, sent
from game.table.loading import Damaged, replaying
from game.table.records import FORMAT
from game.table.table import AnyTable

SLICE = 0.008  # seconds of work between two chances for the page to answer a tap
_JOB = "refresh"
_FLUSH = "flush"  # asks the page to go on only once all that is queued is on disk


def _replayed(lines: Sequence[str]) -> Generator[None, None, AnyTable | None]:
    """Returns the whole game, or None if it is damaged."""
    try:
        for table in replaying(lines, rules_of):  # noqa: B007 - the last is the whole game
            yield
    except Damaged:
        return None
    return table


def _refreshing(shelf: Shelf, slot: str, lines: Sequence[str], backup: Sequence[str]) -> Job:
    before = shelf.listing(slot)
    table = None if before.damaged else (yield from _replayed(lines))

    def is_untouched() -> bool:
        """It may have been played or deleted for good meanwhile."""
        if shelf.listing(slot) != before:
            return False
        return bool(before.id) or slot in (*shelf.device.slots(), *shelf.device.removed())

    if not is_untouched():
        return
    if table:
        shelf.store(slot, table, len(lines))
    elif before.format < FORMAT:
        shelf.device.rewrite(slot, older_damaged.rewrites(lines, backup, before.kind or before.game.lower()))
    # Listed as upgraded before the disk has it, an old log would keep its deleted words for good.
    if before.format < FORMAT:
        yield _FLUSH
    if not is_untouched():
        return
    if table:
        shelf.describe(slot, table, picture=not before.id, played=False)
    else:
        shelf.set_apart(slot, upgraded=True)


def begin(app: App, form: Form) -> bool:
    lines, backup = form.get("records", []), form.get("backup", [])
    app.jobs[_JOB] = _refreshing(app.shelf, sent(form, "of"), lines, backup)
    return go_on(app, form)


def go_on(app: App, form: Form) -> bool:
    return run_slice(app, _JOB)


def run_slice(app: App, job: str) -> bool:
    until, done, step = monotonic() + SLICE, True, None
    with suppress(Exception):  # A log can fail in any way. Opening the game will say how.
        for step in app.jobs[job]:
            if step == _FLUSH or monotonic() >= until:
                done = False
                break
    if done:
        app.jobs.pop(job, None)
    app.reply.payload = {"done": done, "flush": step == _FLUSH}
    return False


def upgrade_for_export(app: App, form: Form) -> bool:
    """Upgrades a copy of a log that must stay as it is stored, because an old tab has it open."""
    records = form.get("records", [])
    changed = older_damaged.rewrites(records)
    app.reply.payload = {"records": [changed.get(number, line) for number, line in enumerate(records)]}
    return False


ACTIONS: dict[str, Action] = {
    "begin-refresh": begin,
    "continue-refresh": go_on,
    "upgrade-for-export": upgrade_for_export,
}
