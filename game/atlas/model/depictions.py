"""How a site that nobody has drawn is shown. Class and field names are part of the save format."""

from dataclasses import dataclass, replace
from typing import Annotated

from game.atlas.model.marks import LARGEST, SMALLEST, MarkId, Terrain, Wash
from game.table.codec import Between, Matching
from game.table.spot import HEIGHT, WIDTH, Spot

PLAIN_MARK = "plain-mark"  # the stamp of a thing of no known kind
PLAIN_SIZE = 38
IDEA = "idea"  # the kind that has only a line in the key
MOST_PARTS = 4
Slug = Annotated[str, Matching(r"[a-z0-9-]{0,60}")]


@dataclass(frozen=True, slots=True)
class Depiction:
    """A site is shown by a stamp, by strokes of its own, or by features of the land that it has taken.

    With none of these it is only its name, which is lettered on the map, or for an idea only in the key.
    """

    spot: Spot  # where the site was. What shows it moves as far as the site has since.
    kind: Slug = ""  # what its name names: one of `KINDS`, or blank if that is not known
    stamp: Slug = ""
    strokes: Annotated[tuple[Terrain | Wash, ...], Between(0, MOST_PARTS)] = ()
    features: Annotated[tuple[MarkId, ...], Between(0, MOST_PARTS)] = ()
    land: Slug = ""  # a checksum of the sketch that it was fitted to; blank if there was none
    chosen: bool = False  # a player put it on its spot
    largest: Annotated[int, Between(0, LARGEST)] = 0  # the size of stamp that a crowded spot holds; 0 for any

    def held(self, size: int) -> int:
        """The size at which a stamp is shown here."""
        return min(size, max(SMALLEST, self.largest)) if self.largest else size

    def moved_to(self, spot: Spot) -> "Depiction":
        across, down = spot.x - self.spot.x, spot.y - self.spot.y
        strokes = tuple(
            replace(mark, x=min(max(mark.x + across, 0), WIDTH), y=min(max(mark.y + down, 0), HEIGHT))
            for mark in self.strokes
        )
        return replace(self, spot=spot, strokes=strokes)

    @property
    def is_in_key_only(self) -> bool:
        return self.kind == IDEA and not self.stamp
