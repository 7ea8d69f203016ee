"""The fight for the throne and its end, as the poster and the playback picture them."""

from collections.abc import Sequence

from game.chronicle.book import Chapter
from game.chronicle.ending import Banner, Contest, Ending
from game.chronicle.sentences import phrased, run_in
from game.dynasty.model import moments
from game.dynasty.model.events import Event
from game.dynasty.model.state import State
from game.language import _, listed, ngettext
from game.table.table import Table
from game.table.words import headline_key


def contest(table: Table[State, Event]) -> Contest | None:
    court = table.state.court
    if not court.round:
        return None
    scores = tuple(
        (step.number, tuple(house.points for house in state.court.houses))
        for step, state in zip(table.public(), table.states[1:], strict=False)
        if len(state.court.houses) == len(court.houses)
    )
    banners = (
        Banner(house.name, house.seat, house.crest, "" if house.rival else house.player)
        for house in court.houses
    )
    return Contest(tuple(banners), scores, court.ruler)


def ending(table: Table[State, Event], chapters: Sequence[Chapter]) -> Ending | None:
    """The winner's epilogue, or else the crowning, or else what the throne cost."""
    court = table.state.court
    if court.ruler is None:
        return None
    title = phrased(_("The era of {dynasty}"), dynasty=run_in(court.houses[court.ruler].name))
    entries = {entry.headline.key: entry for chapter in chapters for entry in chapter.entries}
    for moment in (moments.speech(court, "epilogue", court.ruler), moments.crowning(court, court.round)):
        entry = entries.get(headline_key(moment))
        if entry and (told := next((it.said for it in entry.written if it.said), entry.headline.said)):
            return Ending(title, told, entry.headline.key)
    lost = sum(len(house.falls) - len(house.standing) for house in court.houses)
    costs = [ngettext("{count} conflict", "{count} conflicts", len(court.conflicts))]
    costs += [ngettext("{count} fallen leader", "{count} fallen leaders", lost)] if lost else []
    cost = phrased(_("It took {cost} to win {seat}."), cost=listed(costs), seat=run_in(court.empire.throne))
    return Ending(title, cost)
