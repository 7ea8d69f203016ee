"""Dates as a book, its time-lapse and its maps show them."""

from dataclasses import dataclass

from game.language import _, pgettext
from game.table.setting import TurnLength


@dataclass(frozen=True, slots=True, kw_only=True)
class GameClock(TurnLength):
    """Dates a game's map by what the game counts, such as cards, in place of a setting's calendar."""

    length: int = 1
    pattern: str  # one date, as in "card {number}"
    counts: str  # what is counted, as in "Card"
    start: str  # the heading for date 0

    def date(self, year: int) -> str:
        return _(self.pattern, number=year)


def date_heading(turn: TurnLength, year: int) -> str:
    """As in "Year 30", or "The founding" for 0."""
    if year:
        return turn.heading(year)
    return str(turn.start) if isinstance(turn, GameClock) else _("The founding")


def when(turn: TurnLength, year: int) -> str:
    """As it follows "in", "from" or "until": "the year 30", "week 3"."""
    if not year:
        return pgettext("after a preposition", "the founding")
    match turn.unit:
        case "day":
            return pgettext("after a preposition", "day {number}", number=year)
        case "week":
            return pgettext("after a preposition", "week {number}", number=year)
        case "month":
            return pgettext("after a preposition", "month {number}", number=year)
        case "season":
            return pgettext("after a preposition", "season {number}", number=year)
        case "year":
            return pgettext("after a preposition", "the year {number}", number=year)


def period(turn: TurnLength, first: int, last: int) -> str:
    if first >= last:
        return turn.date(last)
    match turn.unit:
        case "day":
            return _("days {first} to {last}", first=first, last=last)
        case "week":
            return _("weeks {first} to {last}", first=first, last=last)
        case "month":
            return _("months {first} to {last}", first=first, last=last)
        case "season":
            return _("seasons {first} to {last}", first=first, last=last)
        case "year":
            return _("years {first} to {last}", first=first, last=last)


def unit_heading(turn: TurnLength) -> str:
    if isinstance(turn, GameClock):
        return str(turn.counts)
    return {
        "day": _("Day"),
        "week": _("Week"),
        "month": _("Month"),
        "season": _("Season"),
        "year": _("Year"),
    }[turn.unit]
