"""A game's places. The game holds the one record of each, and the map shows it."""

from dataclasses import dataclass

from game.atlas.model.marks import Label, Mark, Stamp
from game.table.spot import Spot

SITE = "entry-"  # starts a site's key; its number follows


@dataclass(frozen=True, slots=True)
class Site:
    key: str
    name: str
    # A number is given out again after an undo, so only marks made after this record are of this site.
    since: int
    spot: Spot | None  # None until somebody gives it one
    year: int = 0
    gone: int | None = None  # the year
    kind: str = ""
    words: str = ""  # find stamps for its kind
    size: int = 0  # of the stamp that stands in until it is drawn; 0 for none
    emblem: str = ""
    ruined: bool = False
    fields: tuple[tuple[str, str], ...] | None = None  # that name it in an edit; None if it cannot be edited

    @property
    def number(self) -> int:
        return int(self.key.removeprefix(SITE))


@dataclass(frozen=True, slots=True)
class Backdrop:
    """The sketch that stands in for the land, if nobody drew any before record number `since`."""

    geography: str
    since: int


@dataclass(frozen=True, kw_only=True)
class Caption(Label):
    """The name of a site or a stamp, as it is shown. It is never stored."""

    of: Spot  # the middle of what it names
    reach: complex = 0  # half of that thing's width and height
    pinned: bool = False  # a player put it there
    number: int = 0  # shown in place of a name that has no room
    kind: str = ""


def is_loose(mark: Mark) -> bool:
    """Whether it is shown just as it is stored, and has no bearing on any name."""
    return not isinstance(mark, Stamp | Label) and not mark.about.startswith(SITE)
