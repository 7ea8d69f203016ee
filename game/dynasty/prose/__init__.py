"""Dynasty's book: the empire, its houses, each scene, the oaths, the fallen, the crown and the epilogues."""

from collections import defaultdict
from collections.abc import Iterator

from game.atlas.model.map_state import standing
from game.atlas.model.marks import Mark
from game.atlas.places.siting import shown_spans
from game.chronicle.book import PIN_WIDTH, Block, Book, Chapter, Lapse, Plate
from game.chronicle.sentences import phrased, run_in
from game.dynasty.model.court import Court
from game.dynasty.model.events import Event
from game.dynasty.model.state import State
from game.dynasty.prose.annals import CORONATION, EMPIRE, EPILOGUES, OATHS, ROUNDS, Annalist, date_of
from game.dynasty.prose.arms import arms
from game.dynasty.prose.contest import contest, ending
from game.dynasty.prose.rolls import fallen, still_open
from game.dynasty.prose.subjects import subjects
from game.language import N_, _, pgettext
from game.language.jargon import in_jargon
from game.table.spot import Spot
from game.table.table import Table

SOURCE = N_("Hayley Gordon’s Dynasty")


def _pinned(court: Court, marks: tuple[Mark, ...], round_: int) -> Iterator[Plate]:
    scenes = [(n, c.spot) for n, c in enumerate(court.conflicts, 1) if c.spot and c.round == round_]
    # Scenes at one place stand side by side.
    crowd: dict[Spot, int] = defaultdict(int)
    pins = []
    for number, spot in scenes:
        pins.append((Spot(spot.x + PIN_WIDTH * crowd[spot], spot.y), str(number)))
        crowd[spot] += 1
    if pins and marks:
        yield Plate(_("Where the scenes took place"), marks, tuple(pins))


def _chapters(table: Table[State, Event], marks: tuple[Mark, ...]) -> Iterator[Chapter]:
    court, parts = table.state.court, defaultdict[str, list[Block]](list)
    for annal in Annalist(table).annals:
        parts[annal.part].append(annal.entry(table.told))
    for round_, part in enumerate(ROUNDS, 1):
        parts[part] += _pinned(court, marks, round_)
    lost = fallen(court)
    empire, kicker = court.empire, _("The struggle for power")
    kinds = (part.name for part in court.setting.parts if empire.kinds)
    epigraph = " · ".join(filter(None, (empire.concept, *kinds, empire.own_kind, empire.tone)))
    if parts[EMPIRE]:
        yield Chapter(
            pgettext("chapter", "The Empire"),
            tuple(parts[EMPIRE]),
            kicker,
            epigraph,
            tone="court",
            new_page=True,
        )
    for title, blocks in (
        (_("The Dynasties"), [arms(house) for house in court.houses if house.dynasty.name]),
        (_("The First Round"), parts[ROUNDS[0]]),
        (_("The Oaths"), parts[OATHS]),
        (_("The Second Round"), parts[ROUNDS[1]]),
        (_("The Fallen"), [lost] if lost.rows else []),
        (_("The Winner"), parts[CORONATION]),
        (_("Epilogues"), parts[EPILOGUES]),
    ):
        if blocks:
            yield Chapter(title, tuple(blocks), kicker, tone="court", recaps=blocks[0] is lost)


def book(table: Table[State, Event]) -> Book:
    """The end of the old ruler's rule is told throughout as it was when it was recorded."""
    courts = zip(table.play.steps, (state.court for state in table.states[1:]), strict=True)
    ended = next((step.number for step, court in courts if court.empire.ruler_dead), None)
    with in_jargon(table.jargon_at(ended)):
        return _book(table)


def _book(table: Table[State, Event]) -> Book:
    court, spans = table.state.court, shown_spans(table)
    winner = None if court.ruler is None else court.houses[court.ruler]
    chapters = tuple(_chapters(table, standing(spans)))
    return Book(
        title=court.empire.name,
        subtitle=phrased(_("How {dynasty} came to rule"), dynasty=run_in(winner.name))
        if winner
        else _("A struggle for power, not yet decided"),
        players=tuple(house.player for house in court.people),
        chapters=chapters,
        ending=ending(table, chapters),
        contest=contest(table),
        marks=standing(spans),
        subjects=subjects(court),
        lapses=(Lapse(spans, borrowed=True),) if spans else (),
        still_open=still_open(court),
        emblem=winner.crest if winner else "",
        sources=(str(SOURCE),),
        date_of=date_of,
    )
