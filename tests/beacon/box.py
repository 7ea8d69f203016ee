"""Beacon, the smallest whole game, and the template for a new one.

Each hour a keeper tells a tale, which burns logs, or fetches more. Anyone may draw on the map.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import htpy as h

from game.atlas.model.marks import Change
from game.atlas.model.view import Hand, MapView
from game.atlas.places.siting import shown_spans
from game.box.box import Box
from game.box.screen import Look, Screen
from game.chronicle.book import Book, Chapter, Entry, margin, words_at
from game.chronicle.dates import GameClock
from game.chronicle.lapses import with_map
from game.language import N_, _
from game.table.asks import Answers, Ask
from game.table.chance import Chance
from game.table.fields import Choice, Option, Text
from game.table.rules import Rules
from game.table.seats import SEATS, seated, seating
from game.table.setting import Setting
from game.table.table import Table
from game.table.words import headline_key
from game.widgets.desk import DESK_LAYOUT, ScrollingForm, StepScreen, banner, desk
from game.widgets.ending import keepsakes
from game.widgets.forms import control, go
from game.widgets.seating import seating_form
from tests.beacon.lid import LID

HOURS = 12
CLOCK = GameClock(pattern=N_("hour {number}"), counts=N_("Hour"), start=N_("Dusk"))
HEADLINE = N_("What will the keepers remember?")
FETCH = Option("fetch", N_("Fetch two logs"))
TELL = Option("tell", N_("Tell a tale"), N_("It burns one to three logs."))


@dataclass(frozen=True)
class Seated:
    keepers: tuple[str, ...]


@dataclass(frozen=True)
class Watched:
    logs: int  # gained or burnt


Event = Seated | Watched


@dataclass(frozen=True)
class Night:
    """The state of a game."""

    keepers: tuple[str, ...] = ()
    hour: int = 1  # the one being played
    logs: int = 4
    tales: int = 0

    @property
    def seat(self) -> int:
        return (self.hour - 1) % len(self.keepers)


def asks(night: Night) -> list[Ask]:
    if not night.keepers:
        return [seating(2, 5, ())]
    if night.hour > HOURS:
        return []
    deed = Choice("deed", _("How do you spend the hour?"), (FETCH, TELL) if night.logs else (FETCH,))
    words = Text("words", _("What is said?"), long=True, moment=f"hour-{night.hour}/said")
    return [Ask("watch", night.seat, (deed, words))]


def decide(night: Night, ask: Ask, answers: Answers, chance: Chance) -> list[Event]:
    if ask.kind == SEATS:
        return [Seated(seated(answers))]
    burnt = min(night.logs, chance.die(3, "burn", night.hour))
    return [Watched(-burnt if answers.text("deed") == TELL.value else 2)]


def evolve(night: Night, event: Event) -> Night:
    if isinstance(event, Seated):
        return replace(night, keepers=event.keepers)
    return Night(night.keepers, night.hour + 1, night.logs + event.logs, night.tales + (event.logs < 0))


def screen(night: Night, look: Look) -> Screen:
    ask = next(iter(look.waiting), None)
    if ask and ask.kind == SEATS:
        title = h.h1(tabindex="-1", data_focus=True)[_("Who keeps watch?")]
        return Screen(h.section(".plain-screen")[title, seating_form(ask)], LID.title, "", setup=True)
    count = h.p[_("Logs: {logs}. Tales: {tales}.", logs=night.logs, tales=night.tales)]
    if ask:
        form = ScrollingForm([control(field) for field in ask.fields], go(ask, _("Go on")))
        step, speaker = StepScreen(CLOCK.heading(night.hour), form, lead=count), night.keepers[night.seat]
    else:
        step, speaker = (
            StepScreen(_("Dawn"), h.div(".actions")[keepsakes()], lead=count, grand=True),
            _("Everyone"),
        )
    seat = ask.seat if ask else None
    return Screen(
        desk(banner(speaker, seat), step, ask, night.hour),
        LID.title,
        f"{speaker}: {step.title}",
        mood=DESK_LAYOUT,
        map=MapView(Hand(seat, speaker, min(night.hour, HOURS))),
    )


def _entries(table: Table[Night, Event]) -> Iterator[Entry]:
    watches = (
        (step, event) for step, events in table.public() for event in events if isinstance(event, Watched)
    )
    for hour, (step, watched) in enumerate(watches, 1):
        moment, told = f"hour-{hour}", table.told
        headline = words_at(told, headline_key(moment), HEADLINE)
        passages = words_at(told, f"{moment}/said", _("What is said?")), margin(told, moment)
        deed = _("A tale was told.") if watched.logs < 0 else _("Wood was fetched.")
        yield Entry(step, CLOCK.heading(hour), "", headline, passages, (deed,), year=hour)


def book(table: Table[Night, Event]) -> Book:
    night = Chapter(_("The night"), tuple(_entries(table)))
    written = Book("", str(LID.pitch), table.state.keepers, (night,), sources=(str(LID.title),))
    return with_map(written, shown_spans(table))


RULES: Rules[Night, Event] = Rules(
    name=LID.name,
    event_type=Event,
    change_type=Change,
    begin=lambda deck: Night(),
    setting=lambda night: Setting(turn=CLOCK),
    asks=asks,
    decide=decide,
    evolve=evolve,
    moment=lambda night: f"hour-{night.hour}",
    tellers=lambda night: night.keepers,
)
BOX: Box[Night, Event, Night] = Box(LID, RULES, screen, book)
