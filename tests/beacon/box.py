"""Beacon, the smallest whole game. Each hour a keeper tells a tale, which burns logs, or fetches more."""

from dataclasses import dataclass, replace

from htpy import h2, p, section

from game.box.box import Box
from game.box.screen import Screen
from game.chronicle.book import Book, Chapter, Entry, headline, margin, words_at
from game.table.asks import Ask
from game.table.fields import Choice, Option, Text
from game.table.rules import Rules
from game.table.seats import SEATS, seated, seating
from game.widgets.forms import whole_form
from game.widgets.seating import seating_form
from tests.beacon.lid import LID

HOURS = 12
FETCH, TELL = Option("fetch", "Fetch two logs"), Option("tell", "Tell a tale", "It burns one to three logs.")


@dataclass(frozen=True)
class Seated:
    keepers: tuple[str, ...]


@dataclass(frozen=True)
class Watched:
    logs: int  # gained or burnt


@dataclass(frozen=True)
class Night:
    keepers: tuple[str, ...] = ()
    hour: int = 0
    logs: int = 4
    tales: int = 0


def asks(night):
    if not night.keepers:
        return [seating(2, 5, ())]
    deed = Choice("deed", "How do you spend the hour?", (FETCH, TELL) if night.logs else (FETCH,))
    fields = deed, Text("words", "What is said?", long=True, moment=f"hour-{night.hour + 1}/said")
    return [Ask("watch", night.hour % len(night.keepers), fields)] if night.hour < HOURS else []


def decide(night, ask, answers, chance):
    if ask.kind == SEATS:
        return [Seated(seated(answers))]
    burnt = min(night.logs, chance.die(3, "burn", night.hour))
    return [Watched(-burnt if answers.text("deed") == TELL.value else 2)]


def evolve(night, event):
    if isinstance(event, Seated):
        return replace(night, keepers=event.keepers)
    return Night(night.keepers, night.hour + 1, night.logs + event.logs, night.tales + (event.logs < 0))


def screen(night, look):
    ask = next(iter(look.waiting), None)
    if not night.keepers:
        return Screen(
            section(".plain-screen")[h2["Who keeps watch?"], seating_form(ask)], LID.title, "", setup=True
        )
    title = f"{night.keepers[ask.seat]}, hour {night.hour + 1}" if ask else "Dawn"
    count = p[f"Logs: {night.logs}. Tales: {night.tales}."]
    return Screen(
        section(".plain-screen")[h2[title], count, ask and whole_form(ask, "Go on")], LID.title, title
    )


def book(table):
    entries = []
    for hour, (step, [watched]) in enumerate(list(table.public())[1:], 1):
        words = words_at(table.told, f"hour-{hour}/said", "What was said"), margin(table.told, f"hour-{hour}")
        deed = "A tale was told." if watched.logs < 0 else "Wood was fetched."
        entries.append(Entry(step, f"Hour {hour}", "", headline(table.told, f"hour-{hour}"), words, (deed,)))
    night = Chapter("The night", tuple(entries))
    return Book("", LID.pitch, table.state.keepers, (night,), sources=(LID.title,))


RULES = Rules(
    name=LID.name,
    event_type=Seated | Watched,
    begin=lambda deck: Night(),
    asks=asks,
    decide=decide,
    evolve=evolve,
)
BOX = Box(LID, RULES, screen, book)
