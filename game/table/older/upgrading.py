"""Rewrites a log of format 1 or 2 so that it holds each telling once, as it ended up, and no earlier draft.

Every record keeps its number. Only the header and the records with words in them change.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from hashlib import blake2b
from typing import Annotated, Any

from game.table import limits
from game.table.codec import Between, decode, encode
from game.table.history import respelt
from game.table.older.words import OldTelling, OldWords
from game.table.records import FORMAT, UPGRADED, Record, parsed, written
from game.table.rules import Rules
from game.table.words import Telling

_CHECK = 4  # hex digits that are kept of each old digest


@dataclass(frozen=True, slots=True)
class Upgraded:
    """What must still be known of a log as it was."""

    began_in: Annotated[int, Between(1, FORMAT)] = FORMAT  # the format of the header's deck
    format_one: int = 0  # how many of its first records were of format 1, the header included
    # A format-2 sequel names its earlier game by a digest of records with words in them. This has the first
    # digits of that digest after each record.
    digests: Annotated[str, Between(0, _CHECK * limits.RECORDS, _CHECK)] = ""

    @property
    def length(self) -> int:
        """How many records it had. 0 for a log that was never upgraded."""
        return len(self.digests) // _CHECK

    @property
    def exempts_map(self) -> bool:
        """Format 1 had no limit on what a map costs to draw, so its maps open whatever they cost."""
        return self.began_in == 1

    def had_digest(self, records: int, digest: str) -> bool:
        return self.digests[(records - 1) * _CHECK : records * _CHECK] == digest[:_CHECK]


def upgrade_of(header: Record) -> Upgraded:
    upgrade: Upgraded = decode(Upgraded, header.get(UPGRADED, {}))
    return upgrade


def as_far_as_it_holds(upgrade: Upgraded, lines: Sequence[str]) -> Upgraded:
    """For a log that may have been cut short after its upgrade, and played on from there."""
    length = min(len(lines), upgrade.length)
    for number in range(1, length):
        signature = f'"by":"{upgrade.digests[number * _CHECK : (number + 1) * _CHECK]}"'
        if f'"v":{FORMAT}' in lines[number] and signature not in lines[number]:
            length = number
            break
    return Upgraded(upgrade.began_in, min(upgrade.format_one, length), upgrade.digests[: length * _CHECK])


def deck_of(header: Record, rules: Rules[Any, Any]) -> Any:
    as_stored = {**header, "v": min(header["v"], upgrade_of(header).began_in)}
    return decode(rules.deck_type, rules.older.migrated(as_stored).get("deck"))


def upgraded(lines: Sequence[str], rules: Rules[Any, Any]) -> list[str]:
    """A damaged record is left as it is, for the loader to find."""
    log = OldLog(lines, rules)
    digests = list(_running_digests(lines[: log.length]))
    before = Upgraded(log.header["v"], log.format_one, "".join(digests))
    result = [written({**log.header, "v": FORMAT, UPGRADED: encode(Upgraded, before)}), *lines[1:]]
    tellings = log.words.by_record()
    for number, rest in log.had_words.items():
        told = encode(tuple[Telling, ...], tellings.get(number, ()))
        result[number] = written({"v": FORMAT, **rest, "tell": told, "by": digests[number]})
    return result


def _running_digests(lines: Sequence[str]) -> Iterator[str]:
    running = blake2b(digest_size=8)
    for number, line in enumerate(lines):
        if number:
            running.update((("\n" if number > 1 else "") + respelt(line)).encode())
        yield running.hexdigest()[:_CHECK]


class OldLog:
    """Reads a log for its words, as far as it is of an older format."""

    def __init__(self, lines: Sequence[str], rules: Rules[Any, Any]) -> None:
        self.header = parsed(lines[0])
        self.words = OldWords()
        self.had_words: dict[int, Record] = {}  # what is left of each such record without them
        self.length, self.format_one = 1, int(self.header["v"] == 1)
        self._rules = rules
        self._states: dict[int, Any] = {}  # after each format-1 step in force, by its number
        for line in lines[1 : limits.RECORDS]:
            with suppress(Exception):
                if (record := parsed(line))["v"] == FORMAT:
                    break
                self._take(record)
            self.length += 1

    def _take(self, record: Record) -> None:
        self.words.record = number = self.length
        [(name, value)] = self._rules.older.migrated(record).items()
        if name == "tell":
            self.words.tell(decode(tuple[OldTelling, ...], value))
            self.had_words[number] = {}
        elif name == "undo" and self.words.undo_telling(decode(int, value)):
            self.had_words[number] = {}
        elif record["v"] == 1 and name == "undo" and value == next(reversed(self._states), None):
            del self._states[value]
            self.words.undo_step(value)
            self.had_words[number] = {"undo": value}
        elif record["v"] == 1 and name == "play":
            self._take_step(record["play"], value)
        elif name == "play" and (bare := self._rules.older.without_copies(value, self.words.texts)) != value:
            self.had_words[number] = {"play": bare}
        if record["v"] == 1:
            self.format_one = number + 1

    def _take_step(self, as_written: list[Record], migrated: list[Record]) -> None:
        rules = self._rules
        events = [decode(rules.event_type, event) for event in migrated]
        before = (
            next(reversed(self._states.values()))
            if self._states
            else rules.begin(deck_of(self.header, rules))
        )
        after = reduce(rules.evolve, events, before)
        public = [pair for pair in zip(events, as_written, strict=True) if not rules.secret(pair[0])]
        found = rules.older.format_one(before, public, after)
        self._states[self.length] = after
        self.words.take_step(found)
        if any(telling.text for telling in found.passages.values()):
            self.had_words[self.length] = {"play": migrated}
