"""Questions that name things from the table's own story, as in "What will this cost {figure}?"."""

import re
from typing import Literal, get_args

Placeholder = Literal[
    "figure", "character", "group", "place", "value", "conflict", "resource", "project", "discovery",
    "breakthrough", "headline",
]  # fmt: skip
PLACEHOLDERS: tuple[Placeholder, ...] = get_args(Placeholder)
_BRACED = re.compile(r"\{([^{}]*)\}")


def wordings(cell: str) -> list[str]:
    """A cell may hold several, with a bar between. One that can be filled in is asked."""
    return [wording for part in cell.split("|") if (wording := part.strip())]


def placeholders_in(wording: str) -> list[str]:
    return _BRACED.findall(wording)


def tidy_placeholders(cell: str) -> str:
    """Turns "{ Figure }" into "{figure}"."""
    return _BRACED.sub(lambda found: f"{{{found[1].strip().lower()}}}", cell)


def first_unknown(cell: str) -> str | None:
    """The first placeholder that names nothing, or else a bracket that has no partner."""
    unknown = (f"{{{name}}}" for name in placeholders_in(cell) if name not in PLACEHOLDERS)
    return next(unknown, None) or next(iter(re.findall(r"\S*[{}]\S*", _BRACED.sub(" ", cell))), None)
