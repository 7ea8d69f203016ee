"""What the page is told after a tap. assets/scripts/page.js reads it."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Page:
    html: str
    screen: str
    announcement: str = ""
    slot: str = ""
    game: str = ""
    step: int = 0
    mood: str = ""
    paper: str = ""
    teller: str = ""  # whose name a recording made now goes under
    night: bool = False  # dark in either theme
    asks: tuple[str, ...] = ()  # the keys of the asks that play waits for, whose drafts the page keeps


@dataclass(frozen=True, slots=True)
class Notice:
    """A passing message, with perhaps one button that sends `do`."""

    text: str
    label: str = ""
    do: str = ""
    fields: dict[str, str] = field(default_factory=dict)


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
    slots: list[str] | None = None  # the saved games of a saga, for an export
    piece: dict[str, Any] | None = None  # for a script that asked, such as part of a long export
    voices: dict[str, Any] | None = None  # of the open game
    words_kept: bool = False  # those that came with the tap are in the save
