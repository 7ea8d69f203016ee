"""Empire's book: a chapter for each era, the legacy and the chart."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from game.atlas.model.map_state import Span, as_of
from game.atlas.model.marks import Stroke
from game.atlas.model.photos import Underlay, is_on_paper
from game.chronicle.book import Block, Book, Chapter, Chart, Plate
from game.chronicle.dates import period, unit_heading, when
from game.chronicle.ending import Ending
from game.chronicle.lapses import with_map
from game.chronicle.sentences import figure, phrased, plain
from game.empire.looking_back.names import empire_name
from game.empire.looking_back.stats_chart import stats_chart
from game.empire.model.events import Event
from game.empire.model.moments import date_of, ending_entry
from game.empire.model.state import State
from game.empire.oracle.cards import SUITS
from game.empire.prose.annals import AFTERWORD, FOUNDING, LEGACY, EntryDraft, EntryWriter
from game.empire.prose.maps import map_spans
from game.empire.prose.register import Lives
from game.empire.prose.still_open import still_open
from game.empire.prose.subjects import subjects
from game.language import N_, _
from game.table.setting import TurnLength
from game.table.table import Table
from game.table.words import headline_key

SOURCE = N_("Jonathan Prosperi’s Empire")
_ERAS = dict(
    zip(
        SUITS,
        (N_("The first era"), N_("The second era"), N_("The third era"), N_("The fourth era")),
        strict=True,
    )
)


def _chapter(
    table: Table[State, Event], part: str, drafts: list[EntryDraft], spans: Sequence[Span]
) -> Chapter:
    entries: tuple[Block, ...] = tuple(draft.entry(table.told) for draft in drafts)
    if part in (LEGACY, AFTERWORD):
        return Chapter(_("The Legacy") if part == LEGACY else _("Afterword"), entries)
    year, turn = drafts[-1].year, table.setting.turn
    caption = (
        phrased(_("The map as it stood in {when}"), when=when(turn, year))
        if year
        else _("The map at the founding")
    )
    marks = as_of(spans, year)
    awaits_a_photo = is_on_paper(table.told) and not any(isinstance(m, Underlay | Stroke) for m in marks)
    blocks = (*entries, Plate(caption, marks)) if marks and not awaits_a_photo else entries
    if part == FOUNDING:
        return Chapter(_("A New Age") if table.state.age else _("The Founding"), blocks, new_page=True)
    era = next(era for era in table.state.oracle.eras if era.suit == part)
    kicker = f"{_ERAS[era.suit]} · {period(turn, drafts[0].year, year)}"
    return Chapter(era.title, blocks, kicker, era.text, tone=part)


def _appendices(table: Table[State, Event]) -> Iterator[Chapter]:
    if table.state.turns:
        stood = {state.year: state for state in table.states if state.founded}
        rows = ((str(year), figure(s.wealth), figure(s.happiness)) for year, s in sorted(stood.items()))
        figures = ((unit_heading(table.setting.turn), _("Wealth"), _("Happiness")), *rows)
        chart = Chart(_("Wealth and Happiness, turn by turn"), lambda: stats_chart(table.states), figures)
        yield Chapter(_("The Empire’s Fortunes"), (chart,), _("Appendix"), new_page=True, recaps=True)


def _subtitle(state: State, turn: TurnLength) -> str:
    if not state.turns:
        return _("At its founding")
    pattern = (
        _("From its founding to {when}")
        if state.ending
        else _("From its founding to {when}, and not yet ended")
    )
    return phrased(pattern, when=when(turn, state.year))


def _ending(chapters: Sequence[Chapter], state: State) -> Ending | None:
    key = headline_key(ending_entry(state))
    entry = next((each for chapter in chapters for each in chapter.entries if each.headline.key == key), None)
    if entry is None:
        return None
    told = next((words.said for words in entry.written if words.said), entry.headline.said)
    return Ending(entry.title, told or plain(entry.abridgement.news), key)


def last_pages(table: Table[State, Event], count: int) -> Book:
    state, lives = table.state, Lives(table)
    drafts = EntryWriter(table, lives, first_turn=state.turns - count + 1).drafts[-count:]
    chapter = Chapter("", tuple(draft.entry(table.told) for draft in drafts))
    return Book("", "", (), (chapter,), still_open=still_open(state, lives))


def last_chapters(table: Table[State, Event]) -> Book:
    """From the latest era that has had more than one turn, without the plates."""
    era_of_turn = {state.turns: state.era for state in table.states if state.turns}
    eras = (list(turns) for _era, turns in groupby(era_of_turn, era_of_turn.get))
    first = max((turns[0] for turns in eras if len(turns) > 1), default=0)
    drafts = EntryWriter(table, Lives(table), first_turn=first).drafts
    wanted = (draft for draft in drafts if draft.after.turns >= first)
    parts = groupby(wanted, lambda draft: draft.part)
    return Book("", "", (), tuple(_chapter(table, part, list(run), ()) for part, run in parts))


def book(table: Table[State, Event]) -> Book:
    state, lives = table.state, Lives(table)
    drafts, spans = EntryWriter(table, lives).drafts, map_spans(table)
    chapters = tuple(
        _chapter(table, part, list(run), spans) for part, run in groupby(drafts, lambda a: a.part)
    )
    written = Book(
        title=str(empire_name(state)),
        subtitle=_subtitle(state, table.setting.turn),
        players=state.names,
        chapters=chapters,
        appendices=tuple(_appendices(table)),
        setting=table.setting,
        still_open=still_open(state, lives),
        subjects=subjects(state, lives, table.told),
        emblem=state.symbol,
        ending=_ending(chapters, state),
        sources=(str(SOURCE),),
        date_of=partial(date_of, state),
    )
    return with_map(written, spans)
