"""What the players chose about their book: favourite moments, and links that they removed.

Each choice is saved as a telling whose text is only keys, so it holds no copy of anybody's words.
"""

from dataclasses import dataclass, field

from game.table.words import CHOICE, Words

_FAVOURITE, _UNLINKED = f"{CHOICE}favourite/", f"{CHOICE}unlinked/"


def favourite_key(player: int) -> str:
    """`player` is a place in `Book.players`. The telling's text is the key of an entry."""
    return f"{_FAVOURITE}{player}"


def unlinked_key(words: str) -> str:
    """`words` is the key of an entry or a description. The telling has a subject's key on each line."""
    return f"{_UNLINKED}{words}"


@dataclass(frozen=True, slots=True)
class Choices:
    texts: dict[str, str] = field(default_factory=dict, hash=False)

    @staticmethod
    def of(told: Words) -> "Choices":
        return Choices({key: text for key, text in told.items() if key.startswith(CHOICE)})

    def favourite(self, player: int) -> str:
        return self.texts.get(favourite_key(player), "")

    def unlinked(self, words: str) -> list[str]:
        return self.texts.get(unlinked_key(words), "").splitlines()
