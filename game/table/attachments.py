"""Files that a save names and does not hold. The page stores them; a zip carries them beside the save."""

from dataclasses import dataclass
from typing import Annotated

from game.table.codec import Between, Matching
from game.table.stretch import Stretch

# assets/scripts/storage/file-names.js has the same.
TYPES = {"m4a": "audio/mp4", "webm": "audio/webm", "ogg": "audio/ogg", "jpg": "image/jpeg"}
FILE = rf"[0-9a-f]{{16}}\.(?:{'|'.join(TYPES)})"


@dataclass(frozen=True, slots=True)
class Attachment:
    file: Annotated[str, Matching(FILE)]

    @property
    def type(self) -> str:
        return TYPES[self.file.rpartition(".")[2]]


def is_photo(file: str) -> bool:
    return file.endswith(".jpg")


@dataclass(frozen=True, slots=True)
class Photo(Attachment):
    """A picture of the table's own map."""

    file: Annotated[str, Matching(r"[0-9a-f]{16}\.jpg")]
    year: int = 0  # on the map's time-lapse
    turn: Annotated[int, Between(0, 359)] = 0  # degrees clockwise


@dataclass(frozen=True, slots=True)
class Recording(Attachment):
    seconds: Annotated[int, Between(0, 9999)] = 0  # 0 until it has ended
    teller: str = ""
    transcript: str | None = None  # None until the scribe has heard it; blank once it has joined the text
    held: bool = False  # the X-card keeps it from the scribe until the table has chosen
    kept: tuple[Stretch, ...] = ()  # where the transcript stands in its telling's text, once it has joined it

    @property
    def length(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"
