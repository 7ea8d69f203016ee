"""The players' words. Each passage is kept under the name of its moment in the story, whatever play does."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field

from game.table.records import Step, Told
from game.table.voices import HEARD, VOICE

# The tellings that belong to the table and not to a moment.
TITLE, LINES, VEILS = "title", "lines", "veils"
_ASIDE = "~"


def headline_key(entry: str) -> str:
    """`entry` is the moment of a whole turn or scene."""
    return f"{entry}/headline"


def margin_key(entry: str) -> str:
    return f"{entry}/more"


def aside_key(moment: str, mark: int | str) -> str:
    """For words of that moment that no box and no entry shows."""
    return f"{moment}{_ASIDE}{mark}"


def moment_of(key: str) -> str:
    return key.partition(_ASIDE)[0]


@dataclass(frozen=True, slots=True)
class FormatOneWords:
    """Where the words of one format-1 step belong. That format kept them in events, and by step number."""

    entry: str = ""  # the moment of the entry that the step began, if it began one
    passages: Mapping[int, Told] = field(default_factory=dict)  # by the event's place among the public ones


class Words:
    def __init__(self) -> None:
        self.told: dict[str, str] = {}  # the latest telling of each key
        self._replaced: list[list[Told]] = []  # by each telling in force
        self._renamed: dict[str, str] = {}  # format 1's keys
        self._old_keys: dict[int, list[str]] = {}  # the same, by their step
        self._parts: dict[str, dict[str, str]] = {}  # it could have several passages for one moment

    def fork(self) -> "Words":
        fork = copy(self)
        fork.told, fork._replaced, fork._parts = dict(self.told), self._replaced[:], dict(self._parts)
        return fork

    def key_of(self, key: str) -> str:
        """Today's name for a key of any format."""
        return self._renamed.get(key, key)

    def take(self, tellings: Iterable[Told]) -> None:
        self._replaced.append([])
        for telling in tellings:
            key = self.key_of(telling.key)
            self._replaced[-1].append(Told(telling.key, self.told.get(key, "")))
            if telling.key in self._parts.get(key, ()):
                self._put_part(key, telling.key, telling.text)
            else:
                self._put(key, telling.text)

    def take_back(self, step: Step[Told]) -> None:
        """What it said is set aside."""
        for earlier in reversed(self._replaced.pop()):
            key = self.key_of(earlier.key)
            if key not in (TITLE, LINES, VEILS) and moment_of(key) == key:
                self._put(aside_key(key, step.number), self.told.get(key, ""))
            self._put(key, earlier.text)

    def take_format_one(self, step: int, words: FormatOneWords) -> None:
        names = {f"told-{step}-{index}": telling.key for index, telling in words.passages.items()}
        if words.entry:
            names |= {f"headline-{step}": headline_key(words.entry), f"entry-{step}": margin_key(words.entry)}
        self._renamed |= names
        self._old_keys[step] = list(names)
        for index, telling in words.passages.items():
            self._put_part(telling.key, f"told-{step}-{index}", telling.text)

    def strike_format_one(self, step: int) -> None:
        """Format 1 stopped showing an undone step's words, so they must not slip back into its book."""
        for old in self._old_keys.get(step, ()):
            key = self._renamed[old]
            self._renamed[old] = aside_key(key, step)
            if old in self._parts.get(key, ()):
                self._put(self._renamed[old], self._parts[key][old])
                self._put_part(key, old, "")
            elif key in self.told:
                self._put(self._renamed[old], self.told.pop(key))

    def set_aside(self, shown: Iterable[str]) -> list[Told]:
        """The words that are under none of these keys, the latest first."""
        placed = {TITLE, LINES, VEILS, *(key + end for key in shown for end in ("", VOICE, HEARD))}
        loose = (Told(key, text) for key, text in reversed(self.told.items()) if key not in placed)
        # Words that were taken back and then told again are not missing.
        return [t for t in loose if moment_of(t.key) == t.key or t.text not in self._at(moment_of(t.key))]

    def _at(self, key: str) -> str:
        return self.told.get(key, "")

    def _put_part(self, key: str, old: str, text: str) -> None:
        self._parts[key] = {**self._parts.get(key, {}), old: text}
        self._put(key, "\n\n".join(dict.fromkeys(filter(None, self._parts[key].values()))))

    def _put(self, key: str, text: str) -> None:
        self.told.pop(key, None)
        if text:
            self.told[key] = text
