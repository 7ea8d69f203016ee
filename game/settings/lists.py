"""What a game reads from a setting. The reader checks a file by these, and the editor draws them."""

from dataclasses import dataclass

from game.table import limits

CARDS = "cards"  # the key of a game's reworded cards: the rows of a partial deck
# The columns that a setting may reword.
WORDING = (
    "title", "text", "gist", "approach", "stamps", "follow-up",
    "themes", "gentle title", "gentle text", "gentle approach", "gentle follow-up",
)  # fmt: skip
EXPLANATIONS = ("gist", "approach")  # those that put a card's text in other words


@dataclass(frozen=True, slots=True)
class Part:
    """One cell of a list whose entries are rows."""

    key: str
    label: str
    choices: tuple[str, ...] = ()  # if there are any, the cell is one of them, or is left out
    optional: bool = False

    @property
    def needed(self) -> bool:
        return not (self.choices or self.optional)


@dataclass(frozen=True, slots=True)
class WordList:
    key: str
    label: str
    help: str
    group: str  # the heading that it stands under
    parts: tuple[Part, ...] = ()  # with none, each entry is a text
    least: int = 1  # the fewest different entries that a game needs
    longest: int = limits.NAME  # characters in one text
    themed: bool = False  # an entry may be a row with `text` and `themes`
