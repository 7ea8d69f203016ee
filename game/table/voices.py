"""What a save says of a recording. The sound itself is a file beside the save, and the page keeps it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

# Each ends the key of a telling, after its moment.
VOICE, HEARD = "#voice", "#heard"
TYPES = {"m4a": "audio/mp4", "webm": "audio/webm", "ogg": "audio/ogg"}
FILE = rf"[0-9a-f]{{16}}\.(?:{'|'.join(TYPES)})"
_TOLD = re.compile(rf"({FILE}) ([0-9]{{1,4}}) ([01]) ?(.{{0,200}})")


@dataclass(frozen=True, slots=True)
class Voice:
    file: str
    seconds: int
    scribed: bool = False  # the scribe has listened to it, whatever came of that
    teller: str = ""

    @property
    def type(self) -> str:
        return TYPES[self.file.rpartition(".")[2]]

    @property
    def length(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"

    def as_told(self) -> str:
        """assets/scripts/voice/recorder.js writes the same."""
        return f"{self.file} {self.seconds} {int(self.scribed)} {self.teller}".strip()


def read_voice(text: str) -> Voice | None:
    found = _TOLD.fullmatch(text)
    return Voice(found[1], int(found[2]), found[3] == "1", found[4]) if found else None


def voice_at(told: Mapping[str, str], moment: str) -> Voice | None:
    return read_voice(told.get(moment + VOICE, ""))


def voices_in(told: Mapping[str, str]) -> dict[str, Voice]:
    """By their keys, the latest last. Those that are set aside are among them."""
    return {key: voice for key, text in told.items() if VOICE in key and (voice := read_voice(text))}
