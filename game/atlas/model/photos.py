"""A table's own pictures of its map, and whether it draws that map on paper.

Both are saved as tellings, so no undo takes them away, and a photo that is deleted leaves the log.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from game.atlas.model.depictions import PLAIN_MARK
from game.atlas.model.marks import Stamp
from game.table.attachments import Photo
from game.table.fields import whole_number
from game.table.spot import HEIGHT, WIDTH
from game.table.words import CHOICE, Telling, Words

PHOTOS = f"{CHOICE}photos"
ON_PAPER = f"{CHOICE}on-paper"  # its text is the year since which the table has drawn on paper


@dataclass(frozen=True, kw_only=True)
class Underlay(Stamp):
    """A photo, as it is shown under all other marks. It is never stored on the map's track."""

    file: str

    @staticmethod
    def of(photo: Photo) -> "Underlay":
        return Underlay(
            id="0", x=WIDTH // 2, y=HEIGHT // 2, stamp=PLAIN_MARK, size=0,
            file=photo.file, year=photo.year, turn=photo.turn,
        )  # fmt: skip

    @property
    def photo(self) -> Photo:
        return Photo(self.file, self.year, self.turn)


def photos_in(told: Words) -> tuple[Photo, ...]:
    """The earliest first. Of those from one year, the last has replaced the others."""
    return told.at(PHOTOS).photos


def telling_of(photos: Iterable[Photo]) -> Telling:
    return Telling(PHOTOS, "", photos=tuple(sorted(photos, key=lambda photo: photo.year)))


def in_use(told: Words) -> list[Photo]:
    """One for each year that has any."""
    return list({photo.year: photo for photo in photos_in(told)}.values())


def underlay_now(told: Words) -> tuple[Underlay, ...]:
    """The latest photo, if there is one."""
    return tuple(map(Underlay.of, photos_in(told)[-1:]))


def is_on_paper(told: Words) -> bool:
    return ON_PAPER in told


def own_map_since(told: Words) -> int | None:
    """The year from which the map is the table's own, as a photo or on paper. None if it is not."""
    years = [photo.year for photo in photos_in(told)[:1]]
    if is_on_paper(told):
        years.append(whole_number(told[ON_PAPER]) or 0)
    return min(years, default=None)
