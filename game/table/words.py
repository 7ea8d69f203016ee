"""The players' words. Each telling is kept under the name of its moment in the story, whatever play does."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated

from game.table import limits
from game.table.attachments import Photo, Recording
from game.table.codec import Between
from game.table.stretch import followed

# The tellings that belong to the table and not to a moment.
TITLE, LINES, VEILS, THEMES = "title", "lines", "veils", "themes"
PRIVATE = (LINES, VEILS, THEMES)  # one game's export leaves these out
TABLES_OWN = (TITLE, *PRIVATE)
CHOICE = "choice/"  # begins the key of a telling that holds a choice about the book or map, and no words
_ASIDE = "~"


def headline_key(entry: str) -> str:
    """The key of an entry's headline. `entry` is the moment of a whole turn or scene."""
    return f"{entry}/headline"


def margin_key(entry: str) -> str:
    return f"{entry}/more"


def aside_key(moment: str, mark: int | str) -> str:
    """A key for words of that moment that no box and no entry shows."""
    return f"{moment}{_ASIDE}{mark}"


def moment_of(key: str) -> str:
    return key.partition(_ASIDE)[0]


@dataclass(frozen=True, slots=True)
class Telling:
    """All that was told at one moment. It is stored, moved, set aside and deleted as a whole."""

    key: Annotated[str, Between(1, 200)]
    text: str
    recordings: tuple[Recording, ...] = ()  # the earliest first, each with its teller and transcript
    withheld: bool = False  # an export left these lines or veils out
    asked: bool = False  # and the table has since been asked for them
    # For a headline that has been changed, the record in which it was first told.
    since: Annotated[int, Between(0, limits.RECORDS)] = field(default=0, compare=False)
    photos: tuple[Photo, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text or self.recordings or self.photos or self.withheld)

    @property
    def transcript(self) -> str:
        return " ".join(each.transcript for each in self.recordings if each.transcript)

    def joined(self, other: "Telling") -> "Telling":
        """This telling, followed by the other's text and recordings."""
        is_one_line = self.key.endswith(headline_key(""))  # and its box would drop a line break
        text = (" " if is_one_line else "\n\n").join(filter(None, (self.text, other.text)))
        shift = len(text) - len(other.text)
        theirs = tuple(
            replace(each, kept=tuple(stretch.shifted(shift) for stretch in each.kept))
            for each in other.recordings
        )
        return Telling(self.key, text, tuple(dict.fromkeys(self.recordings + theirs)))

    def with_text(self, text: str) -> "Telling":
        """With this text in place of its own. Each recording still knows which words were its transcript."""
        recordings = (replace(each, kept=followed(each.kept, self.text, text)) for each in self.recordings)
        return Telling(self.key, text, tuple(recordings))

    def with_recording(self, changed: Recording) -> "Telling":
        """With this in place of the recording of the same file."""
        recordings = (changed if each.file == changed.file else each for each in self.recordings)
        return replace(self, recordings=tuple(recordings))

    def without(self, file: str) -> "Telling":
        return replace(self, recordings=tuple(each for each in self.recordings if each.file != file))


class Words(dict[str, str]):
    """The text of each telling that has any, by its key. `at` gives the whole telling."""

    def __init__(self, tellings: Iterable[Telling] = ()) -> None:
        self.tellings: dict[str, Telling] = {}  # the latest last
        for telling in tellings:
            self.put(telling)

    def fork(self) -> "Words":
        fork = Words()
        fork.update(self)
        fork.tellings.update(self.tellings)
        return fork

    def at(self, key: str) -> Telling:
        return self.tellings.get(key) or Telling(key, "")

    def put(self, telling: Telling) -> None:
        """For the Table alone, which also writes it to the log."""
        self.pop(telling.key, None)
        self.tellings.pop(telling.key, None)
        if telling.text:
            self[telling.key] = telling.text
        if telling:
            self.tellings[telling.key] = telling

    def recordings(self) -> list[Recording]:
        """Every one in the game, set aside or not."""
        return [recording for telling in self.tellings.values() for recording in telling.recordings]

    def files(self) -> list[str]:
        """Every attachment that the game names."""
        return [each.file for it in self.tellings.values() for each in (*it.recordings, *it.photos)]

    def holding(self, file: str) -> tuple[Telling, Recording] | None:
        found = ((telling, each) for telling in self.tellings.values() for each in telling.recordings)
        return next((pair for pair in found if pair[1].file == file), None)

    def set_aside(self, shown: Iterable[str]) -> list[Telling]:
        """The tellings that are under none of these keys, the latest first."""
        placed = {*TABLES_OWN, *shown}
        latest_first = reversed(self.tellings.items())
        return [telling for key, telling in latest_first if key not in placed and not key.startswith(CHOICE)]
