"""Works out the tellings that a log of format 1 or 2 adds up to.

Those formats kept every draft, and let an undo record bring one back. Format 1 kept words in events and under
step numbers. Format 2 kept a recording as a string under `KEY#voice`, and its transcript under `KEY#heard`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from game.table import limits
from game.table.attachments import FILE, Recording
from game.table.codec import Between
from game.table.older.hooks import FormatOneWords
from game.table.words import TABLES_OWN, Telling, aside_key, headline_key, margin_key, moment_of

VOICE, HEARD = "#voice", "#heard"
_RECORDING = re.compile(rf"({FILE}) ([0-9]{{1,4}}) ([01]) ?(.{{0,200}})")


@dataclass(frozen=True, slots=True)
class OldTelling:
    key: Annotated[str, Between(1, 200)]
    text: str


def recording_in(text: str) -> Recording | None:
    found = _RECORDING.fullmatch(text)
    return found and Recording(found[1], int(found[2]), found[4], "" if found[3] == "1" else None)


class OldWords:
    """Is given the records in order. Set `record` to each one's number first."""

    def __init__(self) -> None:
        self.record = 0
        self.renamed: dict[str, str] = {}  # today's key for each of format 1's
        self.texts: dict[str, str] = {}  # the latest of each key
        self._changed_by: dict[str, int] = {}  # the record that last changed each key
        self._replaced: list[tuple[int, list[OldTelling]]] = []  # by each `tell` record in force
        self._step_keys: dict[int, list[str]] = {}  # format 1's keys, by their step
        self._parts: dict[str, dict[str, str]] = {}  # format 1 could have several passages for one moment
        self._transcribed: dict[str, str] = {}  # the file behind each transcript's key
        self._deleted: set[str] = set()  # the files that a player deleted or moved, and did not bring back

    def tell(self, tellings: Iterable[OldTelling]) -> None:
        replaced = []
        for telling in tellings:
            key = self.renamed.get(telling.key, telling.key)
            replaced.append(OldTelling(telling.key, self.texts.get(key, "")))
            if not telling.text and (recording := self._recording_at(key)):
                self._deleted.add(recording.file)
            if telling.key in self._parts.get(key, ()):
                self._put_part(key, telling.key, telling.text)
            else:
                self._put(key, telling.text)
            self._note_return(key)
        self._replaced.append((self.record, replaced))

    def undo_telling(self, number: int) -> bool:
        """Brings back the earlier draft, and sets the later aside. False unless `number` was told last."""
        if not self._replaced or self._replaced[-1][0] != number:
            return False
        earlier = self._replaced.pop()[1]
        # The log cannot tell "Discard it" from Delete, so neither's transcript comes back. If the sound is
        # still on the tablet, the scribe hears it again.
        revived = any(VOICE in each.key and each.text and each.key not in self.texts for each in earlier)
        for each in reversed(earlier):
            key, text = self.renamed.get(each.key, each.key), each.text
            if key not in TABLES_OWN and moment_of(key) == key:
                self._put(aside_key(key, number), self.texts.get(key, ""))
            if revived and HEARD in key:
                text = ""
            elif revived and VOICE in key:
                text = re.sub(r"^(\S+ \d+) 1", r"\1 0", text)
            self._put(key, text)
            self._note_return(key)
        return True

    def _note_return(self, key: str) -> None:
        """A recording that was put back no longer counts as deleted, even if it is later set aside."""
        if recording := self._recording_at(key):
            self._deleted.discard(recording.file)

    def take_step(self, words: FormatOneWords) -> None:
        step = self.record
        names = {f"told-{step}-{index}": telling.key for index, telling in words.passages.items()}
        if words.entry:
            names |= {f"headline-{step}": headline_key(words.entry), f"entry-{step}": margin_key(words.entry)}
        self.renamed |= names
        self._step_keys[step] = list(names)
        for index, telling in words.passages.items():
            if telling.text:
                self._put_part(telling.key, f"told-{step}-{index}", telling.text)
            else:
                self._parts.setdefault(telling.key, {})[f"told-{step}-{index}"] = ""

    def undo_step(self, step: int) -> None:
        """Sets a format-1 step's words aside, since that format stopped showing them once it was undone."""
        for old in self._step_keys.get(step, ()):
            key = self.renamed[old]
            self.renamed[old] = aside_key(key, step)
            if old in self._parts.get(key, ()):
                self._put(self.renamed[old], self._parts[key][old])
                self._put_part(key, old, "")
            elif key in self.texts:
                self._put(self.renamed[old], self.texts[key])
                self._put(key, "")

    def by_record(self) -> dict[int, list[Telling]]:
        """Each telling as it ended up, under the number of the record that last changed it.

        A deleted one is there too, blank, so that a copy of the game which still has it is seen to differ.
        """
        tellings: dict[str, Telling] = {}
        numbers: dict[str, int] = {}
        for old, number in self._changed_by.items():
            key = _key_today(old)
            tellings[key], numbers[key] = Telling(key, ""), max(number, numbers.get(key, 0))
        for part in self._kept_parts():
            whole = tellings[part.key].joined(part)
            if len(whole.text) <= limits.TEXT:
                tellings[part.key] = whole
            else:
                extra = replace(part, key=aside_key(moment_of(part.key), f"rest-{len(tellings)}"))
                tellings[extra.key], numbers[extra.key] = extra, numbers[part.key]
        placed: dict[int, list[Telling]] = {}
        for key, telling in tellings.items():
            placed.setdefault(numbers[key], []).append(telling)
        return placed

    def _kept_parts(self) -> Iterator[Telling]:
        """Yields the texts, the recordings, and any transcript whose recording is gone. No stray copies."""
        in_place_first = sorted(self.texts, key=lambda key: moment_of(key) != key)
        transcripts: dict[str, str] = {}  # by file
        for key in in_place_first:
            if HEARD in key:
                transcripts.setdefault(self._transcribed[key], self.texts[key])
            elif not self._recording_at(key) and not self._is_told_again(key):
                yield Telling(_key_today(key), self.texts[key])
        kept = set()
        for key in in_place_first:
            recording, in_place = self._recording_at(key), moment_of(key) == key
            if recording and recording.file not in kept and (in_place or recording.file not in self._deleted):
                kept.add(recording.file)
                transcript = transcripts.get(recording.file, recording.transcript)
                yield Telling(_key_today(key), "", (replace(recording, transcript=transcript),))
        for key in in_place_first:
            file = self._transcribed.get(key)
            if file and file not in kept and (moment_of(key) == key or file not in self._deleted):
                yield Telling(_key_today(key), self.texts[key])

    def _is_told_again(self, key: str) -> bool:
        """Whether these set-aside words are also in their moment, in which case they were never shown."""
        return moment_of(key) != key and self.texts[key] in self.texts.get(moment_of(key), "")

    def _recording_at(self, key: str) -> Recording | None:
        return recording_in(self.texts.get(key, "")) if VOICE in key else None

    def _put_part(self, key: str, old: str, text: str) -> None:
        self._parts[key] = {**self._parts.get(key, {}), old: text}
        self._put(key, "\n\n".join(dict.fromkeys(filter(None, self._parts[key].values()))))

    def _put(self, key: str, text: str) -> None:
        if text != self.texts.get(key, ""):
            self._changed_by[key] = self.record
        self.texts.pop(key, None)
        if text:
            self.texts[key] = text
        if text and HEARD in key:
            recording = self._recording_at(moment_of(key).replace(HEARD, VOICE))
            self._transcribed[key] = recording.file if recording else self._transcribed.get(key, key)


def _key_today(key: str) -> str:
    return key.replace(VOICE, "").replace(HEARD, "") or key
