"""A long export is made a piece at a time, so that the page can show progress and stop it."""

from typing import NamedTuple


class Piece(NamedTuple):
    text: str
    done: float  # the share of the whole, from 0 to 1
    path: str = ""  # in an export of many files, the one that this piece is part of
