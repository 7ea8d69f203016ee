"""Dynasty's history as entries: the empire, each scene, the reckonings and the speeches."""

from dataclasses import dataclass, field, replace

from game.chronicle import book
from game.chronicle.book import Abridgement, Bridge, Card, Passage
from game.chronicle.sentences import (
    Line,
    Name,
    Phrasebook,
    joined,
    listed,
    number,
    opened,
    phrased,
    run_in,
    say,
)
from game.dynasty.model import events as e
from game.dynasty.model import moments
from game.dynasty.model.court import Court
from game.dynasty.model.state import State
from game.dynasty.prose import facts, passages, scenes
from game.dynasty.prose.fates import FATES
from game.dynasty.prose.phrases import PHRASES
from game.dynasty.prose.subjects import RULER, house_key, in_scene
from game.dynasty.schemes.gentle import as_shown
from game.dynasty.suggestions import frames
from game.language import N_, _, ngettext, pgettext
from game.language.jargon import in_jargon
from game.table.table import Table
from game.table.themes import ticked
from game.table.words import THEMES, Words

EMPIRE, OATHS, CORONATION, EPILOGUES = "empire", "oaths", "coronation", "epilogues"
ROUNDS = ("round-1", "round-2")
_RANKS = {
    "successor": N_("The successor is named"),
    "crowned": N_("In power, for now"),
    "ruler": N_("A new ruler"),
}


@dataclass(slots=True)
class Annal:
    """An entry as it is being gathered."""

    step: int
    moment: str
    part: str  # one of those above
    date: str
    title: str
    crests: tuple[tuple[int, str], ...] = ()
    passages: list[Passage] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    note: Line = ()
    cards: tuple[Card, ...] = ()
    prompt: str = ""
    teller: str = ""
    about: tuple[str, ...] = ()
    headline: Passage | None = None  # if it is not kept under `moment`
    untold: Line = ()  # said only if the players wrote nothing
    # For the reading edition.
    is_scene: bool = False
    summary: Line = ()
    bridges: list[Bridge] = field(default_factory=list)
    news: Line = ()

    def entry(self, told: Words) -> book.Entry:
        words = (*self.passages, book.margin(told, self.moment))
        lines = joined([*self.lines, () if any(passage.said for passage in words) else self.untold])
        headline = self.headline or book.headline(told, self.moment)
        title = "" if self.is_scene else self.title  # a scene's first bridge names its sides
        return book.Entry(
            self.step,
            self.date,
            self.title,
            headline,
            words,
            lines,
            self.note,
            self.cards,
            self.crests,
            prompt=self.prompt,
            teller=self.teller,
            about=self.about,
            abridgement=Abridgement(self.summary, title, bridges=tuple(self.bridges), news=self.news),
        )


class Annalist:
    """Turns the public history into entries. It uses the latest names and results, corrections included."""

    def __init__(self, table: Table[State, e.Event]) -> None:
        self.annals: list[Annal] = []
        self._sight, self._court = replace(table.state.seen_by(None), told=table.told), table.state.court
        self._table = table
        self._offered = passages.offered(state.court for state in table.states)
        self._phrases = Phrasebook(PHRASES)
        self._scenes: list[Annal] = []
        self._tolled: set[int] = set()  # the scenes whose fall has been told
        self._ceremony: list[Annal] = []  # the latest crowning, and the speeches made at it
        for step, before, after in zip(table.public(), table.states, table.states[1:], strict=False):
            self._step, self._before, self._then = step.number, before.court, after.court
            if not self.annals:
                first = self._begin(moments.EMPIRE, EMPIRE, _("At first"), "")
                first.lines, first.about = _setting(self._court), (RULER,)
                first.bridges = [Bridge(joined(first.lines))]
                first.passages = passages.of_the_empire(self._sight, self._offered)
            with in_jargon(table.jargon_at(step.number)):  # A theme that is ticked later changes no fact.
                for event in step.events:
                    self._take(event)

    def _begin(self, moment: str, part: str, date: str, title: str, *seats: int) -> Annal:
        crests = tuple((seat, self._court.houses[seat].crest) for seat in seats)
        self.annals.append(
            Annal(self._step, moment, part, date, title, crests, about=tuple(map(house_key, seats)))
        )
        return self.annals[-1]

    def _box(self, annal: Annal, label: str) -> None:
        annal.passages = [book.words_at(self._sight.told, moments.words(annal.moment), label)]

    def _house(self, seat: int) -> Name:
        return facts.house_name(self._court, seat)

    def _leader(self, seat: int, leader: int) -> Name:
        return run_in(self._court.houses[seat].dynasty.leaders[leader].name, personal=True)

    def _take(self, event: e.Event) -> None:
        match event:
            case e.ConflictBegan():
                self._scene()
            case e.LeaderFell():
                self._fall(event)
            case e.RulerDied():
                line = say(
                    _("Here ended the rule of {ruler}."),
                    ruler=run_in(self._court.empire.ruler, personal=True),
                )
                death = self._meanwhile(moments.DEATH, _("The ruler is dead"), line)
                death.summary = line
                self._box(death, _("What was told"))
            case e.ScoreCorrected(seat, was, points):
                pattern = _("The points of {dynasty} were put at {now}, and not {was}.")
                line = say(pattern, dynasty=self._house(seat), now=str(points), was=str(was))
                self._correction("score", seat, line)
            case e.FateCorrected(seat, leader, fate):
                truth = str(FATES[fate].corrected) if fate else _("In truth {leader} still stood.")
                line = say(truth, leader=self._leader(seat, leader))
                self._correction("fate", seat, line).bridges = [Bridge(line)]
            case e.PoolsCorrected(index):
                line = (_("The bids or support of scene {number} were put right.", number=index + 1),)
                self._meanwhile(moments.correction(self._before, "pools"), _("The record is corrected"), line)
            case e.HiddenDiceCorrected(seat):
                line = say(_("The hidden dice of {dynasty} were counted again."), dynasty=self._house(seat))
                moment = moments.correction(self._before, "dice", seat)
                self._meanwhile(moment, _("The record is corrected"), line)
            case e.ResultCorrected(result) if result.rolls is None:
                recount = _(
                    "Scene {number} had been miscounted. The successes were {active} to {opposing}.",
                    number=self._before.decided.number,
                    active=result.successes[0],
                    opposing=result.successes[1],
                )
                self._meanwhile(
                    moments.correction(self._before, "result"), _("The record is corrected"), (recount,)
                )
            case e.Named():
                self._name(event)
            case e.RoundRecounted(verdict=e.Named() as named):
                self._tell_verdict(self._ceremony[0], named)
            case e.RoundReopened() | e.SecondRoundAgreed() if self._before.verdict:
                self.annals = [annal for annal in self.annals if annal not in self._ceremony]
            case e.Spoke(seat, occasion) if occasion != "proclaim":
                self._speech(seat, occasion)

    def _decided_at(self, index: int) -> int | None:
        """The step that decided that scene, if any theme was ever ticked. The book goes by the lines then."""
        table = self._table
        courts = zip(table.play.steps, (state.court for state in table.states[1:]), strict=True)
        decided = (step.number for step, court in courts if any(c.result for c in court.conflicts[index:]))
        return next(decided, None) if table.told.at(THEMES) else None

    def _scene(self) -> None:
        conflict = self._court.conflicts[len(self._scenes)]
        active, opposing = conflict.sides
        title = phrased(
            _("{active} against {opposing}"),
            active=Name(self._court.houses[active].name),
            opposing=self._house(opposing),
        )
        part, date = ROUNDS[conflict.round - 1], _("Scene {number}", number=conflict.number)
        annal = self._begin(moments.scene(conflict), part, date, title, *conflict.sides)
        annal.lines = facts.scene(self._court, conflict, self._phrases)
        step = self._decided_at(len(self._scenes))
        sight = replace(self._sight, deck=as_shown(self._sight.deck, ticked(self._sight.told, step)))
        with in_jargon(self._table.jargon_at(step)):
            annal.cards, annal.note = facts.cards(sight, conflict), facts.dice(conflict)
        annal.passages = passages.of_a_scene(sight, conflict, self._offered)
        annal.headline = passages.headline_of(self._sight.told, conflict)
        annal.prompt = frames.in_words(conflict.frame, self._court, self._sight.told)
        annal.about = in_scene(conflict)
        annal.is_scene, annal.bridges = True, scenes.bridges(sight, conflict, self._phrases)
        annal.news = scenes.news(self._court, conflict)
        self._scenes.append(annal)

    def _fall(self, fell: e.LeaderFell) -> None:
        """Adds a fall to its scene, once, unless it has been withdrawn."""
        index = self._then.last_rolled or 0
        toll = self._court.conflicts[index].toll
        if toll is None or (toll.seat, toll.leader) != (fell.seat, fell.leader) or index in self._tolled:
            return
        self._tolled.add(index)
        scene, house = self._scenes[index], self._house(fell.seat)
        lines = [self._phrases.say(toll.fate, leader=self._leader(fell.seat, fell.leader), dynasty=house)]
        if self._then.houses[fell.seat].out:
            lines.append(self._phrases.say("out", dynasty=house))
        scene.lines += lines
        scene.news = joined([scene.news, *lines])
        scene.bridges[-1] = replace(scene.bridges[-1], line=joined([scene.bridges[-1].line, *lines]))

    def _meanwhile(self, moment: str, title: str, line: Line) -> Annal:
        part = self.annals[-1].part if self._before.verdict else ROUNDS[self._before.round - 1]
        annal = self._begin(moment, part, _("Meanwhile"), title)
        annal.lines.append(line)
        return annal

    def _correction(self, of: str, seat: int, line: Line) -> Annal:
        annal = self._meanwhile(
            moments.correction(self._before, of, seat), _("The record is corrected"), line
        )
        self._box(annal, _("What was told"))
        return annal

    def _name(self, named: e.Named) -> None:
        part, date = (CORONATION, _("At last")) if named.rank == "ruler" else (OATHS, _("Midway"))
        annal = self._begin(moments.crowning(self._then, self._then.round), part, date, "", named.seat)
        self._ceremony = [annal]
        self._box(annal, _("Their words"))
        self._tell_verdict(annal, named)

    def _tell_verdict(self, annal: Annal, named: e.Named) -> None:
        ranked = sorted(self._then.houses, key=lambda house: -house.points)
        scores = listed(
            say(
                _("{points} for {dynasty}"), points=facts.score(house.points), dynasty=self._house(house.seat)
            )
            for house in ranked
        )
        annal.title = str(_RANKS[named.rank])
        annal.lines = [say(_("The points stood at {scores}."), scores=scores)]
        if named.by == "showdown" and self._then.showdowns:
            tied = listed(self._house(one.seat) for one in self._then.showdowns[0].contenders)
            annal.lines.append(say(_("It came to a showdown between {dynasties}."), dynasties=tied))
        annal.lines.append(self._phrases.say(f"{named.rank} {named.by}", dynasty=self._house(named.seat)))
        annal.bridges = [Bridge(annal.lines[-1])]

    def _speech(self, seat: int, occasion: e.Occasion) -> None:
        house, (date, part) = self._court.houses[seat], _date_and_part(occasion)
        annal = self._begin(moments.speech(self._before, occasion, seat), part, date, house.name, seat)
        points, left = house.points, len(house.standing)
        annal.untold = self._phrases.say(
            occasion,
            dynasty=self._house(seat),
            points=ngettext("one point", "{count} points", points, count=number(points)),
            leaders=ngettext("one leader", "{count} leaders", left, count=number(left)),
        )
        annal.teller = "" if house.rival else house.player
        self._box(annal, _("Their words"))
        self._ceremony.append(annal)


def _date_and_part(speech: e.Occasion) -> tuple[str, str]:
    return {
        "oath": (pgettext("in place of a date", "Oath"), OATHS),
        "display": (pgettext("in place of a date", "Loyalty"), CORONATION),
        "epilogue": (pgettext("in place of a date", "After"), EPILOGUES),
    }[speech]


def date_of(moment: str) -> str:
    round_, scene = moments.place_of(moment)
    if round_ and scene:
        return _("Round {round}, scene {scene}", round=round_, scene=scene)
    if round_:
        return _("Round {number}", number=round_)
    return _("At first") if moment.startswith(moments.EMPIRE) else _("Meanwhile")


def _setting(court: Court) -> list[Line]:
    empire = court.empire
    lines = []
    if empire.name and empire.throne:
        pattern = _("The seat of power in {empire} was {seat}.")
        lines.append(say(pattern, empire=run_in(empire.name), seat=run_in(empire.throne)))
    if empire.ruler and empire.title:
        pattern = _("{ruler} held the title of {title}.")
        lines.append(say(pattern, ruler=run_in(empire.ruler, personal=True), title=run_in(empire.title)))
    if empire.ruler_description:
        lines.append(say(_("People said of that ruler: “{words}.”"), words=Name(empire.ruler_description)))
    return list(map(opened, lines)) or [(_("The empire is still being made."),)]
