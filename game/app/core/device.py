"""What the app needs of the tablet. The page's scripts provide it; tests provide their own."""

from collections.abc import Mapping, Sequence
from typing import Protocol


class NotLoaded(Exception):
    """These games, or the list of all games, are not in memory yet. Do not catch.

    The page loads them and sends the action again, so an action must read before it writes.
    """

    def __init__(self, *slots: str) -> None:
        super().__init__(*slots)
        self.slots = slots


class Device(Protocol):
    """A game lies in a slot as numbered records. Notes are small named texts; a missing one is blank."""

    def slots(self) -> list[str]:
        """The latest first. May raise NotLoaded."""

    def need(self, slots: Sequence[str]) -> None:
        """Raises one NotLoaded for all of these that cannot be read yet."""

    def read(self, slot: str) -> list[str]:
        """All of a game, or nothing if it is deleted or was never here. May raise NotLoaded."""

    def read_backup(self, slot: str) -> list[str]:
        """The second store's own copy, for when the game is damaged. May raise NotLoaded."""

    def append(self, slot: str, first: int, lines: Sequence[str]) -> bool:
        """False, with nothing written, unless the game is known to have just `first` records."""

    def rewrite(self, slot: str, records: Mapping[int, str]) -> None:
        """Replaces records, by number, with versions that words have left."""

    def note(self, name: str) -> str: ...

    def keep(self, name: str, text: str) -> None:
        """Stores a note. Games are listed in the order in which their summaries were last kept."""

    def amend(self, name: str, text: str) -> None:
        """Stores a note, and leaves its place in that order."""

    def discard(self, slot: str) -> None:
        """For a game in which there is nothing to lose."""

    def remove(self, slot: str) -> None:
        """Takes a game off the shelf, and keeps it for a time."""

    def removed(self) -> list[str]:
        """The games that can be restored, the latest removed first."""

    def restore(self, slot: str) -> None: ...

    def erase(self, slot: str) -> None:
        """Deletes a removed game for good."""

    def secret(self) -> str:
        """32 hex digits from the platform's secure source."""

    def today(self) -> str: ...
