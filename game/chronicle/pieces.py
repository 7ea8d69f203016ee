"""A long export is made a piece at a time, so that the page can show progress and stop it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Edition = Literal["reading", "full"]


@dataclass(frozen=True, slots=True)
class Wishes:
    """An export's options."""

    voices: frozenset[str] = frozenset()  # the recordings to put in, by their files
    year: int | None = None  # of a map; None is now
    labels: bool = True
    edition: Edition = "reading"  # of a book
    photos: frozenset[str] = frozenset()  # those of the map's that are at hand, by their files


class Piece(NamedTuple):
    text: str
    done: float  # the share of the whole, from 0 to 1
    path: str = ""  # in an export of many files, the one that this piece is part of
    recording: str = ""  # a recording's file, whose bytes go here: as they are with a path, else in base64
    photo: str = ""  # a photo's file, whose bytes go here in base64
