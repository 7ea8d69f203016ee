"""What the page is told after a tap. assets/scripts/page.js reads it."""

from dataclasses import dataclass, field
from typing import Any

from game.table.attachments import Recording


@dataclass(frozen=True, slots=True)
class Page:
    html: str
    screen: str
    announcement: str = ""
    slot: str = ""
    game: str = ""
    step: int = 0
    speaker: str = ""
    mood: str = ""
    paper: str = ""
    night: bool = False  # dark in either theme
    drafts: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)  # by form, then by field


@dataclass(frozen=True, slots=True)
class Notice:
    """A passing message, with perhaps one button that sends `do`."""

    text: str
    label: str = ""
    do: str = ""
    fields: dict[str, str] = field(default_factory=dict)
    lasting: bool = False  # it stays until it is dismissed, as one with a button does


@dataclass(frozen=True, slots=True)
class File:
    name: str
    type: str
    text: str


@dataclass(frozen=True, slots=True)
class Refused:
    message: str
    field: str


@dataclass(frozen=True, slots=True)
class Wanted:
    """Games that the page must fetch. It then sends the action again or, if that is `done`, "redraw"."""

    slots: tuple[str, ...]
    done: bool


@dataclass(slots=True)
class Reply:
    page: Page | None = None  # None leaves the screen as it is
    map: dict[str, Any] | None = None
    refusal: Refused | None = None
    notice: Notice | None = None
    file: File | None = None
    fault: str = ""  # a report of a bug
    wanted: Wanted | None = None
    payload: dict[str, Any] | None = (
        None  # the answer to a script's own request, such as part of a long export
    )
    recordings: dict[str, tuple[Recording, ...]] | None = None  # the open game's, by their telling's key
    photos: list[str] | None = None  # the open game's, by their files
    tellers: tuple[str, ...] = ()  # those to whom a recording can be credited
    words_kept: bool = False  # those that came with the tap are in the save
