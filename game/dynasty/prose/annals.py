"""Dynasty's history as entries: the empire, each scene, the reckonings and the speeches."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.chronicle import book
from game.chronicle.book import Card, Passage
from game.chronicle.lines import Line, Name, Phrasebook, counted, joined, listed, say
from game.dynasty import events as e
from game.dynasty.prose import facts
from game.dynasty.prose.phrases import FATES, GROUNDS, PHRASES, WORDS_ABOUT
from game.dynasty.state import Court, State
from game.table.table import Table

EMPIRE, OATHS, CORONATION, EPILOGUES = "empire", "oaths", "coronation", "epilogues"
ROUNDS = ("round-1", "round-2")
_SPEECHES = {"oath": ("Oath", OATHS), "display": ("Homage", CORONATION), "epilogue": ("After", EPILOGUES)}
_RANKS = {"successor": "The successor is named", "crowned": "A crown, for now", "ruler": "The throne is won"}


@dataclass(slots=True)
class Annal:
    """An entry as it is being gathered."""

    step: int
    part: str  # one of those above
    date: str
    title: str
    crests: tuple[tuple[int, str], ...] = ()
    passages: list[Passage] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    note: Line = ()
    cards: tuple[Card, ...] = ()
    untold: Line = ()  # said only if the players wrote nothing

    def entry(self, told: Mapping[str, str]) -> book.Entry:
        passages = (*self.passages, book.margin(told, self.step))
        lines = joined([*self.lines, () if any(words.text for words in passages) else self.untold])
        headline = book.headline(told, self.step)
        return book.Entry(
            self.step, self.date, self.title, headline, passages, lines, self.note, self.cards, self.crests
        )


class Annalist:
    """Names are as they last stood, so a name that was mended is mended throughout."""

    def __init__(self, table: Table[State, e.Event]) -> None:
        self.annals: list[Annal] = []
        self._told, self._sight, self._court = table.told, table.state.seen_by(None), table.state.court
        self._phrases = Phrasebook(PHRASES)
        self._scenes: list[Annal] = []
        self._crowning: Annal | None = None
        self._showdowns: list[Line] = []
        for step, state in zip(table.public(), table.states[1:], strict=True):
            self._step, self._then = step.number, state.court
            if not self.annals:
                self._begin(EMPIRE, "At first", "").lines = _setting(self._court)
            for self._index, event in enumerate(step.events):
                self._take(event)

    def _begin(self, part: str, date: str, title: str, *seats: int) -> Annal:
        crests = tuple((seat, self._court.houses[seat].crest) for seat in seats)
        self.annals.append(Annal(self._step, part, date, title, crests))
        return self.annals[-1]

    def _passage(self, annal: Annal, first: str, label: str, caption: str = "") -> None:
        annal.passages.append(book.passage(self._told, self._step, self._index, first, label, caption))

    def _house(self, seat: int) -> Name:
        return facts.house_name(self._court, seat)

    def _leader(self, seat: int, leader: int) -> Name:
        return Name(self._court.houses[seat].dynasty.leaders[leader].name)

    def _take(self, event: e.Event) -> None:
        match event:
            case e.FactAdded(question, answer):
                self._passage(self.annals[0], answer, question or "A fact", question)
            case e.ConflictBegan():
                self._scene()
            case e.Narrated(moment, words):
                self._passage(self._scenes[-1], words, WORDS_ABOUT[moment])
            case e.Supported(seat, to, _, why) if why:
                caption = f"{self._house(seat).text}, for {self._house(to).text}"
                self._passage(self._scenes[-1], why, caption, caption)
            case e.LeaderFell():
                self._fall(event)
            case e.RulerDied() | e.ScoreCorrected() | e.FateCorrected():
                self._aside(event)
            case e.ShowdownRolled(contenders):
                tied = listed(self._house(contender.seat) for contender in contenders)
                self._showdowns = self._showdowns or [say("It came to a showdown between {0}.", tied)]
            case e.Named():
                self._name(event)
            case e.Spoke():
                self._speech(event)

    def _scene(self) -> None:
        conflict = self._court.conflicts[len(self._scenes)]
        title = " against ".join(self._house(seat).text for seat in conflict.sides)
        annal = self._begin(
            ROUNDS[conflict.round - 1], f"Scene {len(self._scenes) + 1}", title, *conflict.sides
        )
        annal.lines = facts.scene(self._court, conflict, self._phrases)
        annal.cards, annal.note = facts.cards(self._sight, conflict), facts.dice(conflict)
        self._scenes.append(annal)

    def _fall(self, fell: e.LeaderFell) -> None:
        annal, leader = self._scenes[-1], self._leader(fell.seat, fell.leader)
        if fell.words:
            caption = f"The fall of {leader.text}"
            self._passage(annal, fell.words, caption, caption)
        annal.lines.append(self._phrases.say(fell.fate, leader, self._house(fell.seat)))
        if self._then.houses[fell.seat].out:
            annal.lines.append(self._phrases.say("out", self._house(fell.seat)))

    def _aside(self, event: e.RulerDied | e.ScoreCorrected | e.FateCorrected) -> None:
        part = self.annals[-1].part
        part = ROUNDS[0] if part == EMPIRE else part
        if isinstance(event, e.RulerDied):
            title, words = "The ruler is dead", event.words
            line = say("Here ended the reign of {0}.", Name(self._court.empire.ruler))
        elif isinstance(event, e.ScoreCorrected):
            title, words = "The record is corrected", event.why
            pattern = "The points of {0} were put at {1}, and not {2}."
            line = say(pattern, self._house(event.seat), str(event.points), str(event.was))
        else:
            title, words = "The record is corrected", event.words
            fate = FATES[event.fate] if event.fate else "still stood"
            line = say("In truth {0} {1}.", self._leader(event.seat, event.leader), fate)
        annal = self._begin(part, "Meanwhile", title)
        annal.lines.append(line)
        if words:
            self._passage(annal, words, "What was told")

    def _name(self, named: e.Named) -> None:
        last = named.rank == "ruler"
        part, date = (CORONATION, "At last") if last else (OATHS, "Midway")
        annal = self._crowning = self._begin(part, date, _RANKS[named.rank], named.seat)
        ranked = sorted(self._then.houses, key=lambda house: -house.points)
        scores = listed(
            say("{0} for {1}", facts.score(house.points), self._house(house.seat)) for house in ranked
        )
        annal.lines = [
            say("The points stood at {0}.", scores),
            *self._showdowns,
            self._phrases.say(named.rank, self._house(named.seat), GROUNDS[named.by]),
        ]
        self._showdowns = []

    def _speech(self, spoke: e.Spoke) -> None:
        house = self._court.houses[spoke.seat]
        if spoke.occasion == "proclaim":
            annal = self._crowning or self.annals[-1]
        else:
            date, part = _SPEECHES[spoke.occasion]
            annal = self._begin(part, date, house.name, spoke.seat)
            left = counted(house.points, "point"), counted(len(house.standing), "leader")
            annal.untold = self._phrases.say(spoke.occasion, Name(house.name), *left)
        if spoke.words:
            self._passage(annal, spoke.words, "Their words")


def _setting(court: Court) -> list[Line]:
    empire = court.empire
    known = {
        "{0} was ruled from {1}.": (empire.name, empire.throne),
        "The title of {1} was borne by {0}.": (empire.ruler, empire.title),
        "Of that ruler it was said: “{0}”": (empire.ruler_description,),
    }
    lines = [say(pattern, *map(Name, parts)) for pattern, parts in known.items() if all(parts)]
    return lines or [("The empire is still being made.",)]
