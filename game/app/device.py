"""What the app needs of the tablet. The page's scripts provide it; tests provide their own."""

from collections.abc import Sequence
from typing import Protocol


class Device(Protocol):
    """A game lies in a slot as numbered records. Notes are small named texts; a missing one is blank."""

    def slots(self) -> list[str]:
        """The latest first."""

    def read(self, slot: str) -> list[str]: ...

    def read_backup(self, slot: str) -> list[str]: ...

    def append(self, slot: str, first: int, lines: Sequence[str]) -> bool:
        """False, with nothing written, if record number `first` already exists."""

    def note(self, name: str) -> str: ...

    def keep(self, name: str, text: str) -> None: ...

    def discard(self, slot: str) -> None: ...

    def remove(self, slot: str) -> None:
        """Like `discard`, but `restore` brings the game back."""

    def restore(self, slot: str) -> None: ...

    def secret(self) -> str:
        """32 hex digits from the platform's secure source."""

    def today(self) -> str: ...
