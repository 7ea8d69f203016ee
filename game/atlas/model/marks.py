"""What can be on the map, as it is stored. Class and field names are part of the save format."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.atlas.model.brushes import Brush, InkColour, Motif, WashColour
from game.table import limits
from game.table.codec import Between, Matching
from game.table.spot import HEIGHT, WIDTH, Spot

MOST_POINTS = 2_000  # in one line
LONGEST_BRUSHED = 20_000  # units of a wash or a terrain stroke; the rest of a longer one is not drawn
BLEED = 100  # how far past the paper's edge a mark may begin
SMALLEST, LARGEST = 12, 600
SKETCH = "sketch"  # what a starting sketch's marks are about
HISTORY = "history"  # what the marks that history adds are about
OLD_LAND = "old-land"  # what an earlier game's sketch and history are about in a sequel; a photo hides them
FIRST_GROWN = 90_000  # the ids of history's marks are those of step 0 from here on

MarkId = Annotated[str, Matching(r"[0-9]{1,7}(-[0-9]{1,5})?")]
Name = Annotated[str, Between(0, limits.NAME)]
Line = Annotated[str, Between(3, 3 * MOST_POINTS, 3), Matching(r"[A-Za-z0-9_-]+")]
Size = Annotated[int, Between(SMALLEST, LARGEST)]
Degrees = Annotated[int, Between(0, 359)]
Breadth = Literal[0, 1, 2]

Lettering = Literal["place", "region", "water"]


@dataclass(frozen=True, kw_only=True)
class Signed:
    """Where a mark is, who made it, in which year, and what in the game it shows."""

    id: MarkId
    x: Annotated[int, Between(-BLEED, WIDTH + BLEED)]
    y: Annotated[int, Between(-BLEED, HEIGHT + BLEED)]
    by: Name = ""
    year: int = 0
    about: Name = ""
    anchor: Spot | None = None  # where the place that it shows then was: it follows when that moves
    moment: Annotated[str, Matching(r"([0-9a-f]{8})?")] = ""  # the `Site.moment` of the place that it shows


@dataclass(frozen=True, kw_only=True)
class Ink(Signed):
    line: Line
    colour: InkColour = "black"
    breadth: Breadth = 1


@dataclass(frozen=True, kw_only=True)
class Wash(Signed):
    line: Line
    colour: WashColour = "water"
    breadth: Breadth = 1
    filled: bool = False  # the line is an outline, not the track of a brush
    motif: Motif = ""


@dataclass(frozen=True, kw_only=True)
class Terrain(Signed):
    line: Line
    brush: Brush
    breadth: Breadth = 1
    filled: bool = False
    motif: Motif = ""


@dataclass(frozen=True, kw_only=True)
class Stamp(Signed):
    stamp: Name  # looked up in the catalogue, and never written into a page
    size: Size = 72
    turn: Degrees = 0
    name: Name = ""
    emblem: Name = ""


@dataclass(frozen=True, kw_only=True)
class Label(Signed):
    name: Annotated[str, Between(1, limits.NAME)]
    lettering: Lettering = "place"
    size: Size = 28
    turn: Degrees = 0
    caption: bool = (
        False  # says where a place's or a stamp's own name was moved to, whatever that name is now
    )


@dataclass(frozen=True, slots=True)
class Erased:
    ids: tuple[MarkId, ...]
    year: int = 0


@dataclass(frozen=True, slots=True)
class Inherited:
    """This step's marks came from another game, so the map's undo stops short of it."""


@dataclass(frozen=True, slots=True)
class MovedItsSite:
    """The record before this step moved a site to where this step draws it, so one Undo takes back both."""


@dataclass(frozen=True, slots=True)
class OverBackdrop:
    """This step drew on the sketch that stands in for the land, so that sketch stays whatever is undone."""


@dataclass(frozen=True, slots=True)
class HistoryShown:
    """The table turned what history adds to the map on or off."""

    on: bool


Stroke = Ink | Wash | Terrain
Mark = Ink | Wash | Terrain | Stamp | Label
# A mark whose id is already on the map takes the earlier one's place.
Change = (
    Ink | Wash | Terrain | Stamp | Label | Erased | Inherited | MovedItsSite | OverBackdrop | HistoryShown
)


def mark_id(step: int, index: int = 0) -> str:
    return f"{step}-{index}" if index else str(step)


def is_grown(key: str) -> bool:
    """Whether this is the id of a mark that history adds."""
    return key.startswith("0-") and int(key[2:]) >= FIRST_GROWN


def order(mark: Mark) -> tuple[int, int]:
    """The key that sorts marks from the back to the front: later ones lie over earlier ones."""
    step, index, *_ = *mark.id.split("-"), 0  # A stamp's caption has a third part.
    return int(step), int(index)
