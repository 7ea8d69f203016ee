"""A game's story as a book. A game's prose writes it from the public history, and knows no format."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from htpy import Element

from game.atlas.model.map_state import Span
from game.atlas.model.marks import Mark
from game.chronicle.choices import Choices
from game.chronicle.ending import Contest, Ending
from game.chronicle.sentences import Line, Name
from game.language import N_, _
from game.table import words
from game.table.attachments import Recording
from game.table.setting import NO_SETTING, Setting
from game.table.spot import Spot
from game.table.words import Words

LONGEST_HEADING = 140
PIN_WIDTH = 54  # in the map's units; pins at one place stand side by side
TOLD_ALOUD = N_("Told aloud")  # said of a recording that was not written down


@dataclass(frozen=True, slots=True)
class Passage:
    """The players' own words. A telling under `key` writes or mends them."""

    key: str
    text: str
    label: str  # what the words are, for whoever mends them
    caption: str = ""  # whose they are, or what they answer
    invited: bool = True  # whether to offer its box, while it is blank, to whoever mends the entry
    recordings: tuple[Recording, ...] = ()
    heard: str = ""  # what the scribe made of them, until somebody accepts it
    linked: Line = ()  # `said` with the names in it marked, if it has any
    asks: bool = False  # the words are the table's own prompt, and not an answer
    about: str = ""  # the key of a subject that they tell of, even if they do not name it

    @property
    def said(self) -> str:
        return self.text or self.heard

    @property
    def is_an_answer(self) -> bool:
        """Whether its caption is a question, without which it cannot be quoted."""
        return self.caption.endswith(("?", "？", "؟"))


def words_at(told: Words, moment: str, label: str, caption: str = "", invited: bool = True) -> Passage:
    telling = told.at(moment)
    return Passage(moment, telling.text, label, caption, invited, telling.recordings, telling.transcript)


@dataclass(frozen=True, slots=True)
class Card:
    """A card that was played face up."""

    player: str
    title: str
    text: str
    suit: str
    won: bool = False


@dataclass(frozen=True, slots=True)
class Bridge:
    """A line that the story cannot be followed without, such as who won. It stands among the passages."""

    line: Line
    after: str = ""  # the key of the passage that it follows; blank to come before them all
    caption: str = ""  # makes it a quotation


@dataclass(frozen=True, slots=True)
class Abridgement:
    """What the reading edition keeps of an entry, beside the table's own words."""

    summary: Line | None = None  # stands in if the table told nothing; None for the entry's facts
    title: str | None = None  # stands in for a headline; None for the entry's title
    keeps_prompt: bool = True  # even once it is answered
    bridges: tuple[Bridge, ...] = ()
    news: Line = ()  # all that happened, with no figures, for a life or the poster to take a sentence of


@dataclass(frozen=True, slots=True)
class Link:
    """A subject that was found named in the players' words."""

    words: str  # the key of the entry, or of the description
    subject: str  # its key
    name: str
    removed: bool  # by a player


@dataclass(frozen=True, slots=True)
class Entry:
    step: int  # the step that began it
    date: str
    title: str
    headline: Passage
    passages: tuple[Passage, ...]
    facts: Line
    note: Line = ()  # the small print
    cards: tuple[Card, ...] = ()
    crests: tuple[tuple[int, str], ...] = ()  # seat and stamp
    prompt: str = ""  # what the teller answered, or the scene as it was set; it opens the entry
    prompt_runs: tuple[str, ...] = ()  # the prompt in plain and emphasised runs by turns, if it may have both
    teller: str = ""
    year: int | None = None  # on the map's time-lapse
    about: tuple[str, ...] = ()  # keys of subjects; those named in its words are found by `mentions`
    abridgement: Abridgement = Abridgement()
    # `lives.cross_referenced` fills these.
    cast: tuple[Name, ...] = ()
    links: tuple[Link, ...] = ()
    game: str = ""
    anchor: str = ""
    # The reading edition fills these.
    bridges: tuple[Bridge, ...] = ()
    named: tuple[Name, ...] = ()  # what the table named here, and the edition prints nowhere else
    folded: tuple["Entry", ...] = ()  # its neighbours that had nothing to say

    @property
    def key(self) -> str:
        """What a saved choice knows it by. Its headline's key will not do, since play may change that."""
        return self.margin.key

    @property
    def dates(self) -> str:
        """Its date, stretched over the entries that are folded into it."""
        dated = sorted((each for each in (self, *self.folded) if each.year is not None), key=lambda e: e.step)
        return " – ".join(dict.fromkeys((dated[0].date, dated[-1].date))) if dated else self.date

    @property
    def is_told(self) -> bool:
        return bool(self.headline.said or self.headline.recordings or self.written)

    @property
    def body(self) -> tuple[Passage | Bridge, ...]:
        """Its passages, with each bridge in its place. One whose passage is not there yet comes last."""
        places = {"": -1} | {words.key: n for n, words in enumerate(self.passages)}
        parts: list[tuple[int, Passage | Bridge]] = list(enumerate(self.passages))
        parts += ((places.get(bridge.after, len(self.passages)), bridge) for bridge in self.bridges)
        return tuple(part for _place, part in sorted(parts, key=lambda each: each[0]))

    @property
    def margin(self) -> Passage:
        """The room for words added afterwards, which comes last."""
        return self.passages[-1]

    @property
    def written(self) -> tuple[Passage, ...]:
        return tuple(passage for passage in self.passages if passage.said or passage.recordings)

    @property
    def unmentioned(self) -> tuple[Name, ...]:
        """Those of its cast that neither its words nor its facts name."""
        lines = (self.facts, self.headline.linked, *(passage.linked for passage in self.passages))
        named = {part.link for line in lines for part in line if isinstance(part, Name)}
        return tuple(
            name for name in self.cast if name.listed and name.link not in named and name.text != self.title
        )

    def linked(self, line: Line) -> Line:
        """The line, with each name linked as it is in the facts."""
        links = {part.text.lower(): part for part in self.facts if isinstance(part, Name)}
        return tuple(
            replace(links.get(part.text.lower(), part), text=part.text) if isinstance(part, Name) else part
            for part in line
        )

    @property
    def heading(self) -> str:
        return brief(self.headline.said) or self.title

    @property
    def runs_on(self) -> bool:
        """Whether the headline is too long for a heading, and so is given whole beneath it."""
        return len(self.headline.said) > LONGEST_HEADING

    @property
    def recordings(self) -> tuple[Recording, ...]:
        """The headline sums up, so it comes last."""
        return tuple(each for words in (*self.passages, self.headline) for each in words.recordings)


def brief(words: str) -> str:
    """As much of a headline as makes a heading."""
    if len(words) <= LONGEST_HEADING:
        return words
    return words[: LONGEST_HEADING - 1].rsplit(maxsplit=1)[0].rstrip(",;:.") + "…"


def headline(told: Words, entry: str) -> Passage:
    """`entry` is the moment of the whole turn or scene."""
    return words_at(told, words.headline_key(entry), _("What will history remember?"))


def margin(told: Words, entry: str) -> Passage:
    """Room in an entry for words that were not typed at the time."""
    return words_at(told, words.margin_key(entry), _("Add to the story"))


@dataclass(frozen=True, slots=True)
class Plate:
    caption: str
    marks: tuple[Mark, ...]
    pins: tuple[tuple[Spot, str], ...] = ()
    # The reading edition fills these.
    new: tuple[Mark, ...] = ()  # the marks that the map before it lacked
    news: str = ""  # names what came and went
    full_page: bool = False


@dataclass(frozen=True, slots=True)
class Chart:
    caption: str
    draw: Callable[[], Element]  # an svg, made only when it is shown
    table: tuple[tuple[str, ...], ...]  # the same figures, under a row of headings


@dataclass(frozen=True, slots=True)
class Roll:
    """A list of names, with what is known of each."""

    title: str
    rows: tuple[tuple[str, Line], ...]


@dataclass(frozen=True, slots=True)
class Arms:
    """A house under its crest."""

    name: str
    seat: int
    crest: str
    about: Line
    rolls: tuple[Roll, ...]
    short_rolls: tuple[Roll, ...]  # for the reading edition, which leaves descriptions to Who’s Who


SubjectKind = Literal["figure", "group", "place", "resource", "conflict", "value"]


@dataclass(frozen=True, slots=True)
class Subject:
    """Someone or something that the story is about. Who’s Who and the vault give each a life."""

    key: str  # never used twice in a game; a mark that shows it is `about` the same key
    kind: SubjectKind
    name: str
    description: Passage | None = None
    facts: Line = ()  # what the rules know of it, in brief
    former_names: tuple[str, ...] = ()
    home: str = ""  # the key of a place
    ties: tuple[tuple[str, str], ...] = ()  # another subject's key, and what they are to each other
    nouns: tuple[str, str] | None = None  # for one and for several, if its game has its own
    tag: str = ""  # its type in the vault, in every language, if that is not its kind
    named: bool = True  # False if `name` is a stand-in of ours
    thread: Line = ()  # what the story leaves open about it, if anything, even once the game is over
    described: bool = False  # its facts open with the table's description of it
    introduced_in: str = ""  # the headline's key of an entry whose prompt asked for it


@dataclass(frozen=True, slots=True)
class Life:
    """A subject, with all that the book has linked to it."""

    subject: Subject
    game: str
    anchor: str
    home: Name | None
    residents: tuple[Name, ...]
    ties: tuple[tuple[Name, str], ...]
    entries: tuple[Entry, ...]
    own_anchor: str  # in a book of its game alone; in a saga, `anchor` is that of its first part
    links: tuple[Link, ...] = ()  # in its description
    later: tuple[tuple[str, "Life"], ...] = ()  # its part in each later game of a saga, by that game's name

    @property
    def parts(self) -> tuple["Life", ...]:
        return (self, *(part for _game, part in self.later))


@dataclass(frozen=True, slots=True)
class Roster:
    """Lives of which the table said nothing. The reading edition gives only their names."""

    lives: tuple[Life, ...]


Block = Entry | Plate | Chart | Roll | Arms | Life | Roster


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    blocks: tuple[Block, ...]
    kicker: str = ""  # stands above the title
    epigraph: str = ""
    tone: str = ""  # picks its colour
    new_page: bool = False  # in print
    recaps: bool = False  # it only repeats what the entries tell, so the reading edition leaves it out
    game: str = ""  # the header id of the game it tells, once it is bound
    resumes: str = ""  # the title of the chapter that it is the rest of, after an interlude

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(block for block in self.blocks if isinstance(block, Entry))


@dataclass(frozen=True, slots=True)
class Lapse:
    """A map, and what to say under it in each year."""

    spans: tuple[Span, ...]
    captions: tuple[tuple[int, str], ...] = ()
    borrowed: bool = False  # drawn in the game that this one follows
    headlines: frozenset[int] = frozenset()  # the years whose captions are the table's own
    game: str = ""  # its header id, once it is bound


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    subtitle: str
    players: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    appendices: tuple[Chapter, ...] = ()
    marks: tuple[Mark, ...] = ()  # the map as it now is
    lapses: tuple[Lapse, ...] = ()
    still_open: tuple[Line, ...] = ()
    subjects: tuple[Subject, ...] = ()
    lives: tuple[Life, ...] = ()  # `lives.cross_referenced` makes them of the subjects
    setting: Setting = NO_SETTING
    has_map: bool = True  # even a blank one
    emblem: str = ""
    sources: tuple[str, ...] = ()  # the games it was played with
    credits: tuple[str, ...] = ()  # the author and licence of each own game among those
    sample: bool = False
    over: bool = False
    ending: Ending | None = None  # without one, a finished game's last entry is its ending
    contest: Contest | None = None
    choices: Choices = field(default_factory=Choices)
    date_of: Callable[[str], str] = field(
        default=lambda moment: "", compare=False
    )  # of any moment, as "Year 30"

    @property
    def contents(self) -> tuple[Chapter, ...]:
        return (*self.chapters, *self.appendices)

    def entries(self) -> Iterator[Entry]:
        return (entry for chapter in self.chapters for entry in chapter.entries)

    def passages(self) -> Iterator[Passage]:
        """Every place that it has for the players' words."""
        for chapter in self.contents:
            for entry in chapter.entries:
                yield from (entry.headline, *entry.passages)
        yield from (subject.description for subject in self.subjects if subject.description)
