"""A photo on the map. Python has only its name: the page or the export gives the image its bytes."""

import re

from game.atlas.model.photos import Underlay
from game.table.spot import HEIGHT, WIDTH

PHOTO = "photo-"  # begins the name of a photo's definition
# Players' words are escaped, so they never hold this. assets/scripts/photos/showing.js looks for it too.
UNFILLED = re.compile(r'(?<=<image data-photo=")([0-9a-f]{16}\.jpg)"')


def definition(name: str) -> str:
    """The whole picture, as large as fits the paper, about the origin. `name` says if it lies on its side."""
    stem, _, sideways = name.removeprefix(PHOTO).partition("-")
    width, height = (HEIGHT, WIDTH) if sideways else (WIDTH, HEIGHT)
    box = f'x="{-width // 2}" y="{-height // 2}" width="{width}" height="{height}"'
    return f'<image data-photo="{stem}.jpg" id="~{name}" {box}/>'


def laid(mark: Underlay) -> str:
    name = PHOTO + mark.file.removesuffix(".jpg") + "-sideways" * bool(mark.turn % 180)
    return f'<use href="#~{name}" transform="translate({mark.x} {mark.y}) rotate({mark.turn})"/>'
