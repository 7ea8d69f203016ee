"""Empire's book: a chapter for each era, the legacy, the chart and who's who."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.atlas.model.map_state import Span, as_of, spans_of
from game.atlas.model.marks import Stamp
from game.chronicle.book import Block, Book, Chapter, Chart, Lapse, Plate
from game.chronicle.sentences import figure, ordinal
from game.empire.looking_back.names import empire_name
from game.empire.looking_back.stats_chart import stats_chart
from game.empire.model.events import Event
from game.empire.model.moments import date_of
from game.empire.model.state import State
from game.empire.oracle.cards import SUITS
from game.empire.prose.annals import AFTERWORD, FOUNDING, LEGACY, EntryDraft, EntryWriter
from game.empire.prose.register import Lives
from game.empire.prose.rolls import still_open, whos_who
from game.table.table import Table
from game.table.words import headline_key

SOURCE = "Jonathan Prosperi’s Empire"
_STAND_INS = {"capital": ("capital", 150), "city": ("city", 90), "landmark": ("cairn", 70)}


def _spans(table: Table[State, Event], lives: Lives) -> tuple[Span, ...]:
    """The marks, and a stamp for each place that the table put on the map and never drew."""
    drawn = spans_of(table)
    about = {span.mark.about for span in drawn}
    stand_ins = []
    for item, life in lives.items(*_STAND_INS):
        if item.spot and item.key not in about:
            (stamp, size), x, y = _STAND_INS[item.kind], item.spot.x, item.spot.y
            mark = Stamp(id="0", x=x, y=y, year=life.came, stamp=stamp, size=size, name=item.name)
            stand_ins.append(Span(mark, life.left))
    return (*drawn, *stand_ins)


def _years(first: int, last: int) -> str:
    return f"years {first} to {last}" if first < last else f"year {last}"


def _chapter(
    table: Table[State, Event], part: str, drafts: list[EntryDraft], spans: Sequence[Span]
) -> Chapter:
    entries: tuple[Block, ...] = tuple(draft.entry(table.told) for draft in drafts)
    if part in (LEGACY, AFTERWORD):
        return Chapter("The Legacy" if part == LEGACY else "Afterword", entries)
    year = drafts[-1].year
    caption = f"The map as it stood in the year {year}" if year else "The map at the founding"
    blocks = (*entries, Plate(caption, marks)) if (marks := as_of(spans, year)) else entries
    if part == FOUNDING:
        return Chapter("The Founding", blocks, new_page=True)
    era = next(era for era in table.state.oracle.eras if era.suit == part)
    kicker = f"The {ordinal(SUITS.index(era.suit) + 1)} era · {_years(drafts[0].year, year)}"
    return Chapter(era.title, blocks, kicker, era.text, tone=part)


def _appendices(table: Table[State, Event], lives: Lives) -> Iterator[Chapter]:
    if table.state.turns:
        stood = {state.year: state for state in table.states if state.founded}
        rows = ((str(year), figure(s.wealth), figure(s.happiness)) for year, s in sorted(stood.items()))
        figures = (("Year", "Wealth", "Happiness"), *rows)
        chart = Chart("Wealth and Happiness, turn by turn", lambda: stats_chart(table.states), figures)
        yield Chapter("The Empire’s Fortunes", (chart,), "Appendix", new_page=True)
    if rolls := whos_who(lives):
        yield Chapter("Who’s Who", rolls, "Appendix")


def _subtitle(state: State) -> str:
    if not state.turns:
        return "At its founding"
    return f"From its founding to the year {state.year}" + ("" if state.ending else ", and not yet ended")


def book(table: Table[State, Event]) -> Book:
    state, lives = table.state, Lives(table)
    drafts, spans = EntryWriter(table, lives).drafts, _spans(table, lives)
    chapters = tuple(
        _chapter(table, part, list(run), spans) for part, run in groupby(drafts, lambda a: a.part)
    )
    captions = {a.year: table.told.get(headline_key(a.moment)) or a.title for a in reversed(drafts)}
    marks = tuple(span.mark for span in spans if span.erased is None)
    return Book(
        title=empire_name(state),
        subtitle=_subtitle(state),
        players=state.names,
        chapters=chapters,
        appendices=tuple(_appendices(table, lives)),
        marks=marks,
        lapses=(Lapse(spans, tuple(captions.items())),) if spans else (),
        still_open=still_open(state),
        emblem=state.symbol,
        sources=(SOURCE,),
        date_of=date_of,
    )
