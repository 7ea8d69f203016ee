"""What the app needs of the tablet. The page's scripts provide it; tests provide their own."""

from collections.abc import Sequence
from typing import Protocol


class NotAtHand(Exception):
    """What was asked for is not yet known, which is not to say that it is missing. Let this pass.

    The page fetches these games, and the list of all games, then sends the action again. So an action reads
    before it writes.
    """

    def __init__(self, *slots: str) -> None:
        super().__init__(*slots)
        self.slots = slots


class Device(Protocol):
    """A game lies in a slot as numbered records. Notes are small named texts; a missing one is blank."""

    def slots(self) -> list[str]:
        """The latest first. May raise NotAtHand."""

    def need(self, slots: Sequence[str]) -> None:
        """Raises one NotAtHand for all of these that cannot be read yet."""

    def read(self, slot: str) -> list[str]:
        """All of a game, or nothing if it is deleted or was never here. May raise NotAtHand."""

    def read_backup(self, slot: str) -> list[str]:
        """The second store's own copy, for when the game is damaged. May raise NotAtHand."""

    def append(self, slot: str, first: int, lines: Sequence[str]) -> bool:
        """False, with nothing written, unless the game is known to have just `first` records."""

    def note(self, name: str) -> str: ...

    def keep(self, name: str, text: str) -> None: ...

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
