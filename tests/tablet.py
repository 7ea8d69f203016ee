"""The app under CPython: a device in memory, and taps by name."""

import json
import re
from dataclasses import replace
from functools import cache
from html import unescape
from itertools import islice

from game.app.core.device import NotLoaded
from game.app.dispatcher import Dispatcher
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


def in_format(number, lines):
    """The same records, marked as those of an earlier release."""
    return [json.dumps(json.loads(line) | {"v": number}) for line in lines]


class MemoryDevice:
    def __init__(self, seed="device"):
        self.logs, self.backups, self.notes, self.deleted = {}, {}, {}, {}
        self.away = set()  # the slots that are not at hand
        self._chance, self._secrets = Chance(seed), 0

    def put_away(self):
        """As after a restart: no game can be read until it is fetched."""
        self.away = set(self.logs)

    def everything(self):
        """All that is stored, as one text."""
        return repr([self.logs, self.backups, self.notes, self.deleted])

    def slots(self):
        return list(reversed(self.logs))

    def need(self, slots):
        if missing := [slot for slot in slots if slot in self.away]:
            raise NotLoaded(*missing)

    def read(self, slot):
        self.need([slot])
        return list(self.logs.get(slot, []))

    def read_backup(self, slot):
        self.need([slot])
        return list(self.backups.get(slot, []))

    def append(self, slot, first, lines):
        if slot in self.deleted or len(self.logs.get(slot, [])) != first:
            return False
        self.logs.setdefault(slot, []).extend(lines)
        self.backups.setdefault(slot, []).extend(lines)
        return True

    def rewrite(self, slot, records):
        for log in (self.logs.get(slot) or self.deleted[slot], self.backups[slot]):
            for number, line in records.items():
                log[number] = line

    def note(self, name):
        return self.notes.get(name, "")

    def keep(self, name, text):
        self.notes[name] = text

    amend = keep

    def discard(self, slot):
        self.logs.pop(slot, None)

    def remove(self, slot):
        self.deleted[slot] = self.logs.pop(slot)

    def removed(self):
        return list(reversed(self.deleted))

    def erase(self, slot):
        del self.deleted[slot], self.notes[f"summary:{slot}"]
        self.backups.pop(slot, None)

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
        self.dispatcher = Dispatcher(self.device)
        self.page = None  # as last drawn
        self.attachments = set()  # those that the page has

    @property
    def open_game(self):
        return self.dispatcher.app.open_game

    @property
    def table(self):
        return self.open_game.table

    def send(self, action, form, upload=b""):
        reply = self.dispatcher.handle(action, form, upload)
        assert not reply.fault, reply.fault
        if wanted := reply.wanted:  # The page's part.
            self.device.away -= set(wanted.slots)
            again = self.send("redraw", {}) if wanted.done else self.send(action, form, upload)
            return replace(again, notice=again.notice or reply.notice, file=again.file or reply.file)
        if action in ("import", "salvage", "continue-import") and reply.payload:
            self.device.away -= set(reply.payload.get("load", ()))
            missing = set(reply.payload.get("store") or ()) - self.attachments
            return self.tap("continue-import", stored="yes", missing=len(missing))
        self.page = reply.page or self.page
        return reply

    def type(self, moment, text, then="keep-typed", /, **fields):
        """Writes in a box of the story, and taps."""
        return self.tap(then, typed=json.dumps({"words": {moment: text}}), **fields)

    def fill(self, form, values, then="redraw", /, **fields):
        """Fills in fields that are not boxes of the story, and taps."""
        typed = {"forms": {form: {name: [value] for name, value in values.items()}}}
        return self.tap(then, typed=json.dumps(typed), **fields)

    def tap(self, action, /, upload=b"", **fields):
        form = {name: value if isinstance(value, list) else [str(value)] for name, value in fields.items()}
        return self.send(action, form, upload)

    def open(self, table):
        """Shelves a game played elsewhere, and opens it."""
        return self.tap("open", slot=self.dispatcher.app.shelf.add(table))

    def panels(self, seen):
        """The page with each panel open that this screen leads to, and that is of a kind not yet seen."""
        for tag in re.findall(r'<[^>]*data-do="panel"[^>]*>', self.page.html):
            given = re.search(r'data-with="([^"]*)"', tag)
            fields = json.loads(unescape(given[1])) if given else {}
            if fields and (kind := (fields["name"], fields.get("tab"), *sorted(fields))) not in seen:
                seen.add(kind)
                self.tap("panel", **fields)
                yield self.page
                yield from self.panels(seen)
                self.tap("panel")

    def move(self, move):
        """Lifts the curtain first, if the move is made behind it."""
        ask = self.table.open_ask(move.ask)
        if ask.secret and self.open_game.holder != ask.seat:
            if self.open_game.curtain != ask.seat:
                self.tap("peek", seat=ask.seat)
            self.tap("lift", seat=ask.seat)
        return self.send("move", {**move.form, "ask": [move.ask]})
