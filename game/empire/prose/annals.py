"""Empire's history as dated entries: the founding, each turn, a throne won, and the ending."""

from dataclasses import dataclass, field, replace

from game.chronicle import book
from game.chronicle.book import Abridgement, Bridge, Passage
from game.chronicle.sentences import Line, Name, joined, plain, run_in, say
from game.empire.looking_back.abandoned import is_abandoned
from game.empire.looking_back.asked import asked, earlier_headlines
from game.empire.looking_back.names import UNNAMED
from game.empire.model import events as ev
from game.empire.model import moments
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.oracle.cards import card_name
from game.empire.prose.facts import FactWriter, fortunes, throne_won
from game.empire.prose.founding import founding
from game.empire.prose.phrases import ENDINGS
from game.empire.prose.register import Lives, called
from game.empire.prose.summary import News, summary, weight_of
from game.language import _, capitalised, pgettext
from game.language.jargon import in_jargon
from game.table.table import Table
from game.table.themes import ticked
from game.table.words import Words

FOUNDING, LEGACY, AFTERWORD = "founding", "legacy", "afterword"
_BOOKKEEPING = {
    ev.Awaited,
    ev.Depicted,
    ev.StatChanged,
    ev.UpkeepCounted,
    ev.TurnPassed,
    ev.Rolled,
    ev.LastDaysAsked,
}


@dataclass(slots=True)
class EntryDraft:
    """An entry as it is being gathered."""

    step: int
    moment: str
    part: str  # an era's suit, or one of the three parts above
    before: State
    after: State
    title: str = ""
    passages: dict[str, Passage] = field(default_factory=dict)  # by moment
    lines: list[Line] = field(default_factory=list)
    closing: list[Line] = field(default_factory=list)  # after the stats
    news: list[News] = field(default_factory=list)  # what the reading edition may tell of it
    note: list[Line] = field(default_factory=list)
    own_prompts: dict[str, Passage] = field(default_factory=dict)  # by side
    side: str = ""
    prompt: str = ""  # blank if it is in the table's own words, which are a passage
    asked_in: State | None = None  # the last state in which the prompt waited for its answer
    answered_at: int | None = None  # the step that answered it
    teller: str = ""
    tapped: list[str] = field(default_factory=list)  # who and where the teller said it was about
    concerned: list[str] = field(default_factory=list)  # whom its facts are about

    @property
    def year(self) -> int:
        return self.after.year

    def abridgement(self) -> Abridgement:
        if self.part == FOUNDING:
            # The last line of a finished founding gives the stats.
            world = joined(self.lines[:-1] if self.after.founded else self.lines)
            last = next(reversed(self.passages), "")
            return Abridgement((), "", bridges=(Bridge(world, after=last),) if world else ())
        prompted = bool(self.prompt or self.own_prompts)
        title = "" if self.teller else self.title  # a turn's title is its card's
        # A prompt for the last days names things that its answer may not.
        calls_back = bool(self.asked_in and self.asked_in.turn and self.asked_in.turn.last_days)
        news = joined(each.line for each in self.news if each.weight)
        return Abridgement(summary(self.news, prompted), title, keeps_prompt=calls_back, news=news)

    def entry(self, told: Words) -> book.Entry:
        headline = book.headline(told, self.moment)
        prompt = [words for side, words in self.own_prompts.items() if self.side in ("", side)]
        passages = (*prompt, *self.passages.values(), book.margin(told, self.moment))
        stats = fortunes(self.before, self.after, afterwards=self.part == LEGACY)
        facts = joined([*self.lines, stats, *self.closing])
        date = capitalised(self.after.date()) if self.year else _("At first")
        return book.Entry(
            self.step,
            date,
            self.title,
            headline,
            passages,
            facts,
            joined(self.note, " · "),
            prompt=self.prompt,
            teller=self.teller,
            year=self.year,
            about=tuple(dict.fromkeys([*self.tapped, *self.concerned])),
            abridgement=self.abridgement(),
        )


def _title_of_box(state: State) -> str:
    """The title of the open box, if it is a main one. Only those show blank when an entry is edited."""
    if state.ending:
        return _("The legacy")
    if state.wants[:1] == (Stage("tell"),):
        return _("The answer to the card") if state.prompt else _("The last days")
    return (
        _("The event")
        if state.wants[:1] == (Stage("end"),) and state.turn and state.turn.ends_on_an_event
        else ""
    )


class EntryWriter:
    def __init__(self, table: Table[State, ev.Event], lives: Lives, first_turn: int = 0) -> None:
        """Drafts every entry. Those before `first_turn` get no words, but use up their turns of phrase."""
        self.drafts: list[EntryDraft] = []
        self._first_turn = first_turn
        self._table = table
        self._writer = FactWriter(lives)
        self._open: EntryDraft | None = None  # where an event goes unless it begins an entry
        for step, before, after in zip(table.public(), table.states, table.states[1:], strict=False):
            self._step, self._before, self._after = step.number, before, after
            wanted = after.turns >= first_turn
            self._writer.phrases.is_silent = not wanted
            # A theme that is ticked later changes no fact.
            with in_jargon(table.jargon_at(step.number) if wanted else ()):
                self._take(step.events, wanted)
        if self._open and not moments.opens_next_turn(moment := moments.open_box(table.state)):
            self._box(self._open, moment, table.state, ())
        for draft in self.drafts:
            self._word_prompt(draft)

    def _word_prompt(self, draft: EntryDraft) -> None:
        """Gives the prompt as it was asked: with the lines and the headlines that the table had then."""
        table, state, step = self._table, draft.asked_in, draft.answered_at
        if state is None or state.turn is None or state.turns < self._first_turn:
            return
        headlines = []
        if state.turn.last_days:
            told = table.told.items()
            then = {key: text for key, text in told if not step or table.first_told_in(key) < step}
            headlines = earlier_headlines(state, then)
        if (draft.side or "a") in draft.own_prompts:
            draft.title = ""
        elif prompt := asked(state, ticked(table.told, step), headlines):
            draft.title, draft.prompt = prompt.title, plain(prompt.text)

    def _begin(self, moment: str, part: str, title: str = "", before: State | None = None) -> EntryDraft:
        self.drafts.append(EntryDraft(self._step, moment, part, before or self._after, self._after, title))
        return self.drafts[-1]

    def _take(self, events: tuple[ev.Event, ...], wanted: bool) -> None:
        before, after = self._before, self._after
        turn = self._open = self._open or self._begin(moments.FOUNDING, FOUNDING)
        box = moments.open_box(before) if wanted else ""
        if is_abandoned(before, events):
            turn.passages.pop(box, None)
        elif not moments.opens_next_turn(box):
            self._box(turn, box, before, events)
        draft = turn
        for event in events:
            if type(event) in _BOOKKEEPING:
                continue
            if isinstance(event, ev.TurnBegan):
                draft = turn = self._open = self._begin(
                    moments.turn_entry(after), after.era or "H", before=before
                )
                draft.teller = after.names[event.seat]
                draft.title = "" if after.turn and after.turn.card else _("The last days")
                self._box(draft, box, before, events)
            elif isinstance(event, ev.Ended):
                draft = self._open = self._ending(event)
            elif isinstance(event, ev.ThroneWon):
                part = AFTERWORD if before.ending else draft.part
                draft = self._begin(moments.throne_entry(event.contest), part, _("Power is won"))
                draft.lines.append(throne_won(event))
                draft.news.append(News(draft.lines[-1], 3))
            if wanted:
                self._words(draft, event)
                self._about(draft, event)
            if before.founded:
                self._facts(draft, event)
            else:
                self._writer.note(event)
        if not before.founded:
            turn.before = turn.after = after
            if wanted and (after.founded or after is self._table.state):
                turn.lines = founding(after, self._writer.lives)
        else:
            turn.after = after
        if turn.answered_at is None and after.turn and (after.turn.side or after.turn.last_days):
            turn.side, waits = after.turn.side or "", Stage("tell") in after.wants
            turn.asked_in = after if waits else turn.asked_in or after
            turn.answered_at = None if waits else self._step

    def _ending(self, ended: ev.Ended) -> EntryDraft:
        draft = self._begin(moments.ending_entry(self._after), LEGACY, str(ENDINGS[ended.ending]))
        draft.lines.append(
            self._writer.say(f"end {ended.ending}", name=called(self._table.state.name, UNNAMED["empire"]))
        )
        draft.news.append(News(draft.lines[-1], 3))
        return draft

    def _subject(self, events: tuple[ev.Event, ...]) -> str:
        """The project that a step ended, or the thing that it brought in."""
        about = (e for e in events if isinstance(e, ev.ProjectEnded | ev.Added))
        ids = (e.piece.id if isinstance(e, ev.Added) else e.id for e in about)
        return next(map(self._writer.lives.subject, ids), "")

    def _box(self, draft: EntryDraft, moment: str, state: State, events: tuple[ev.Event, ...]) -> None:
        """Adds the box open in that state, blank or not. The last step from there says what it is about."""
        if moment:
            title = _title_of_box(state)
            subject = "" if title else self._subject(events)
            label = title or subject or _("What was told")
            draft.passages[moment] = book.words_at(self._table.told, moment, label, subject, bool(title))

    def _words(self, draft: EntryDraft, event: ev.Event) -> None:
        told = self._table.told
        match event:
            case ev.Reworded(side):
                moment = moments.own_prompt(self._after, side)
                asked = book.words_at(told, moment, _("The table’s own prompt"), _("The table asked"))
                draft.own_prompts[side] = replace(asked, asks=True)
            case ev.LegacyTold(keeper):
                draft.lines.append(
                    say(_("The map stays with {player}."), player=Name(self._after.names[keeper]))
                )
            case ev.ThroneWon(contest):
                moment = moments.throne_words(contest)
                draft.passages[moment] = book.words_at(told, moment, _("How the empire remembers it"))

    def _about(self, draft: EntryDraft, event: ev.Event) -> None:
        lives = self._writer.lives
        match event:
            case ev.Featured(piece_id, False):
                draft.tapped = [key for key in draft.tapped if key not in lives.concerned(piece_id)]
            case ev.Featured(piece_id) | ev.ThreadTaken(piece_id):
                draft.tapped += lives.concerned(piece_id)
            case ev.Changed(piece, "edit"):
                pass  # a correction
            case ev.Added(piece) | ev.Changed(piece):
                draft.concerned += lives.concerned(piece.id)
            case ev.Removed(gone) | ev.ProjectEnded(gone):
                draft.concerned += lives.concerned(gone)
            case ev.Objected(value=value) if value:
                draft.concerned += [item.key for item in self._before.listed("value") if item.name == value]

    def _facts(self, draft: EntryDraft, event: ev.Event) -> None:
        before, phrase = self._before, self._writer.say
        draft.lines.append(self._writer.tell(event))
        draft.news.append(News(self._writer.without_figures(event) or draft.lines[-1], weight_of(event)))
        match event:
            case ev.CardDrawn(card):
                draft.note.insert(0, (str(card_name(card)),))
            case ev.Named(name) if before.name not in (name, ""):
                draft.lines.append(phrase("renamed", name=run_in(name), former=Name(before.name)))
            case ev.SeatJoined():
                draft.note.append(
                    say(
                        pgettext("in the book", "{player} joined the table"),
                        player=Name(self._after.names[-1]),
                    )
                )
            case ev.SeatLeft(seat):
                draft.note.append(
                    say(
                        pgettext("in the book", "{player} left the table"),
                        player=Name(self._after.names[seat]),
                    )
                )
            case ev.PlayedOn():
                draft.closing.append(draft.lines.pop())
            case ev.TurnEnded(golden_age, uprising):
                spells = (
                    ("golden age", before.golden_age, golden_age),
                    ("uprising", before.uprising, uprising),
                )
                turns = [
                    phrase(spell if now else f"{spell} over")
                    for spell, was, now in spells
                    if bool(was) != bool(now)
                ]
                draft.closing += turns
                draft.news += (News(line, weight_of(event)) for line in turns)
