"""The picture on each game's lid."""

from htpy import Element, svg


def cover(game: str) -> Element:
    return svg(".cover", viewBox="0 0 600 240", aria_hidden="true")
