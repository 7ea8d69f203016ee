"""Themes that a table can tick as lines, and the tags that cards and ideas carry.

What is ticked is a telling, like the written lines, so an export leaves it out and no rule may read it.
Its text holds the records of the log between which each theme was a line, as in `war 12-40; disease 12-`.
"""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple, cast, get_args

from game.language import N_
from game.table.words import THEMES, Telling, Words

if TYPE_CHECKING:
    from game.table.table import AnyTable

Theme = Literal["war", "killing", "persecution", "cruelty", "disease", "death", "disaster", "horror", "vice"]
ALL_THEMES: tuple[Theme, ...] = get_args(Theme)  # a file's keywords, in every language
Lines = frozenset[Theme]
NO_LINES: Lines = frozenset()

THEME_LABELS: dict[Theme, str] = {
    "war": N_("War"),
    "killing": N_("Killing"),
    "persecution": N_("Persecution"),
    "cruelty": N_("Cruelty"),
    "disease": N_("Disease"),
    "death": N_("Death"),
    "disaster": N_("Disaster"),
    "horror": N_("Horror"),
    "vice": N_("Drink, drugs and sex"),
}


def tags_in(cell: str) -> list[str]:
    """The words of a `themes` cell, such as "War; killing", whether or not they are themes."""
    return re.findall(r"[^\s;,./|–—-]+", cell.lower())


def as_cell(tags: Iterable[str]) -> str:
    """The themes among `tags`, as a card stores them."""
    given = set(tags)
    return "; ".join(theme for theme in ALL_THEMES if theme in given)


def crosses(cell: str, lines: Lines) -> bool:
    """Whether words with this `themes` cell must give way to gentler ones. A killing is a death too."""
    tags = tags_in(cell) if lines else []
    return not lines.isdisjoint(tags) or ("killing" in tags and "death" in lines)


class _Span(NamedTuple):
    theme: Theme
    first: int
    end: int | None  # the first record after it was unticked


_SPAN = re.compile(rf"\b({'|'.join(ALL_THEMES)}) ([0-9]{{1,9}})-([0-9]{{0,9}})")


def _spans(told: Words) -> list[_Span]:
    if (telling := told.tellings.get(THEMES)) is None:
        return []
    if telling.withheld:  # The file does not say which were lines, so all are until the table does.
        return [_Span(theme, 0, None) for theme in ALL_THEMES]
    found = _SPAN.findall(telling.text)
    return [_Span(cast(Theme, theme), int(first), int(end) if end else None) for theme, first, end in found]


def ticked(told: Words, at: int | None = None) -> Lines:
    """The themes that are lines now, or that were when the step with the number `at` was played."""
    return frozenset(
        theme
        for theme, first, end in _spans(told)
        if (end is None if at is None else first <= at and (end is None or at < end))
    )


def tick(table: "AnyTable", lines: Lines) -> None:
    """Makes just these themes lines from now on. One that was a line for no step of play leaves no trace."""
    told, now, played = table.told, table.next_number, [step.number for step in table.play.steps]
    if told.at(THEMES).withheld:
        spans = [_Span(theme, 0, None) for theme in lines]
    else:
        spans = [s if s.end is not None or s.theme in lines else s._replace(end=now) for s in _spans(told)]
        spans = [s for s in spans if s.end is None or any(s.first <= step < s.end for step in played)]
        spans += [_Span(theme, now if played else 0, None) for theme in lines - ticked(told)]
    spans.sort(key=lambda span: (ALL_THEMES.index(span.theme), span.first))
    table.keep(Telling(THEMES, "; ".join(f"{theme} {first}-{end or ''}" for theme, first, end in spans)))
