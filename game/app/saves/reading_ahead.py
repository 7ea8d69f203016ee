"""Replays the latest game and draws its land while Home is idle, so that a tap on it has less to wait for."""

from collections.abc import Sequence

from game.app.core.app import READ_AHEAD, Action, App, Job
from game.app.games import box_of, rules_of
from game.app.saves.refreshing import run_slice
from game.atlas.editing.map_editor import MapEditor
from game.table.fields import Form, sent
from game.table.loading import replaying


def _reading(app: App, lines: Sequence[str]) -> Job:
    for table in replaying(lines, rules_of):  # noqa: B007 - the last is the whole game
        yield
    app.read_ahead = table
    box = box_of(table.header.game)
    if view := box.map and box.map(box.view(table, None)):
        yield
        yield from MapEditor(table).warming(view)


def read_ahead(app: App, form: Form) -> bool:
    """The first call brings the records, one to a line, and each later one does a little more."""
    if records := sent(form, "records"):
        app.jobs[READ_AHEAD] = _reading(app, records.split("\n"))
    return run_slice(app, READ_AHEAD)


ACTIONS: dict[str, Action] = {READ_AHEAD: read_ahead}
