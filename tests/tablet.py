"""The app under CPython: a device in memory, and taps by name."""

from functools import cache
from itertools import islice

from game.app.app import App
from game.app.games import rules_of
from game.table.chance import Chance
from game.table.loading import load
from game.table.random_play import random_steps, seated_table


@cache
def _half_played(game, steps, seed):
    table = seated_table(rules_of(game), 4, seed)
    list(islice(random_steps(table), steps))
    return table.lines


def half_played(game, steps=30, seed="keeping"):
    return load(_half_played(game, steps, seed), rules_of)


class MemoryDevice:
    def __init__(self, seed="device"):
        self.logs, self.backups, self.notes, self.deleted = {}, {}, {}, {}
        self._chance, self._secrets = Chance(seed), 0

    def slots(self):
        return list(reversed(self.logs))

    def read(self, slot):
        return list(self.logs.get(slot, []))

    def read_backup(self, slot):
        return list(self.backups.get(slot, []))

    def append(self, slot, first, lines):
        if len(self.logs.setdefault(slot, [])) != first:
            return False
        self.logs[slot] += lines
        self.backups.setdefault(slot, []).extend(lines)
        return True

    def note(self, name):
        return self.notes.get(name, "")

    def keep(self, name, text):
        self.notes[name] = text

    def discard(self, slot):
        self.logs.pop(slot, None)

    def remove(self, slot):
        self.deleted[slot] = self.logs.pop(slot)

    def restore(self, slot):
        self.logs[slot] = self.deleted.pop(slot)

    def secret(self):
        self._secrets += 1
        return f"{self._chance.number(self._secrets):032x}"

    def today(self):
        return "2026-01-01"


class Tester:
    """Taps the app. A bug in it fails the test, where the page would show a report."""

    __test__ = False

    def __init__(self, device=None):
        self.device = device or MemoryDevice()
        self.app = App(self.device)
        self.page = None  # as last drawn

    @property
    def sitting(self):
        return self.app.tablet.sitting

    @property
    def table(self):
        return self.sitting.table

    def send(self, action, form, upload=b""):
        reply = self.app.handle(action, form, upload)
        assert not reply.fault, reply.fault
        self.page = reply.page or self.page
        return reply

    def tap(self, action, /, upload=b"", **fields):
        return self.send(action, {name: [str(value)] for name, value in fields.items()}, upload)

    def open(self, table):
        """Shelves a game played elsewhere, and opens it."""
        return self.tap("open", slot=self.app.tablet.shelf.add(table))

    def move(self, move):
        """Lifts the curtain first, if the move is made behind it."""
        ask = self.table.open_ask(move.ask)
        if ask.secret and self.sitting.holder != ask.seat:
            if self.sitting.curtain != ask.seat:
                self.tap("peek", seat=ask.seat)
            self.tap("lift", seat=ask.seat)
        return self.send("move", {**move.form, "ask": [move.ask]})
