"""Ideas from the table's setting. They come in a different order each game."""

from dataclasses import dataclass, fields
from itertools import count, dropwhile
from operator import not_
from typing import TypeVar

from game.atlas.stamping.stamps import crests_for
from game.dynasty.model.court import Court
from game.dynasty.model.pieces import LEADERS, Dynasty, Leader
from game.dynasty.suggestions.dealing import dealt
from game.language import _
from game.table import limits
from game.table.seats import name_key
from game.table.setting import EVERY_LINE, Row, Setting, text_of, woven
from game.table.themes import Lines

T = TypeVar("T")
ANSWERS = ("answer-1", "answer-2", "answer-3", "answer-4")  # the cells of a realm that answer questions


@dataclass(frozen=True, slots=True)
class Realm:
    """Answers that belong together. The names are those of `events.Topic`."""

    concept: str
    name: str
    throne: str
    title: str
    ruler: str
    ruler_description: str
    answers: tuple[str, ...]  # to the first questions, for when it comes ready made


def realms_of(court: Court, part: Setting) -> tuple[Realm, ...]:
    """One setting's, in this game's order."""

    def realm(row: Row) -> Realm:
        answers = tuple(dropwhile(not_, (row.get(key, "") for key in ANSWERS[::-1])))[::-1]
        if not answers and row == part.own("dynasty", "realms")[0]:
            answers = own_words(part, "ready-made")
        return Realm(**{field.name: row[field.name] for field in fields(Realm)[:-1]}, answers=answers)

    return tuple(realm(row) for row in dealt(court, part, "realms") if not isinstance(row, str))


def ready_made(court: Court, part: Setting) -> Realm:
    return realms_of(court, part)[0]


def own_words(setting: Setting, key: str) -> tuple[str, ...]:
    """One setting's list, without those of a setting that it is combined with."""
    return tuple(words for words in setting.own("dynasty", key) if isinstance(words, str))


def turned(items: tuple[T, ...], by: int) -> tuple[T, ...]:
    by %= len(items) or 1
    return items[by:] + items[:by]


def _mixed(court: Court, key: str) -> tuple[str, ...]:
    lists = (turned(own_words(part, key), court.shuffle) for part in court.setting.parts)
    return tuple(dict.fromkeys(woven(lists)))


def dealt_ideas(court: Court, key: str, lines: Lines = EVERY_LINE) -> tuple[str, ...]:
    """Scene ideas or leaders' names, in the same order for a whole game."""
    entries = woven(dealt(court, part, key) for part in court.setting.parts)
    return tuple(dict.fromkeys(idea for entry in entries if (idea := text_of(entry, lines))))


def tones(court: Court) -> tuple[str, ...]:
    return court.setting.words("dynasty", "tones")


def answers(court: Court, question: int) -> tuple[str, ...]:
    """Suggested answers to a question, counted from 0."""
    return court.setting.words("dynasty", f"answer-{question + 1}")


def concepts(court: Court) -> tuple[str, ...]:
    ideas = (
        (
            *(realm.concept for realm in realms_of(court, part)),
            *turned(own_words(part, "concepts"), court.shuffle),
        )
        for part in court.setting.parts
    )
    return tuple(dict.fromkeys(woven(ideas)))


def inherited_concept(court: Court) -> str:
    if court.inherited is None or not court.empire.name:
        return ""
    name, year = court.empire.name, court.inherited.year
    if not year:
        return _("{empire}, at its founding", empire=name)[: limits.NAME]
    return _("{empire}, in {date}", empire=name, date=court.setting.turn.date(year))[: limits.NAME]


def realms(court: Court) -> tuple[Realm, ...]:
    """The setting's realms. The one that goes with the chosen concept comes first."""
    found = woven(realms_of(court, part) for part in court.setting.parts)
    return tuple(sorted(found, key=lambda realm: realm.concept != court.empire.concept))


def factions(court: Court) -> tuple[tuple[str, ...], ...]:
    """A name, a binding trait, a motive and a crest for each dynasty that nobody has taken."""
    rows = woven(dealt(court, part, "factions") for part in court.setting.parts)
    built_in = tuple(
        (row["name"], row["trait"], row["motive"], row.get("crest", ""))
        for row in rows
        if not isinstance(row, str)
    )
    offered = tuple(
        (name, _("A shared past"), _("We were here before any of you"), "")
        for name in court.offered.dynasties
    )
    taken = {name_key(house.dynasty.name) for house in court.houses}
    # A dynasty under its own name may still have taken a faction's trait or motive.
    used = {words for house in court.houses for words in (house.dynasty.trait, house.dynasty.motive)}
    fresh_first = tuple(sorted(built_in, key=lambda faction: not used.isdisjoint(faction[1:3])))
    free = tuple(faction for faction in offered + fresh_first if name_key(faction[0]) not in taken)
    # A world's names run out if some differ only in case or spacing. One is then offered with a number.
    name, *rest = fresh_first[0]
    numbered = (f"{name[: limits.NAME - 2]} {number}" for number in count(2))
    return free or ((next(each for each in numbered if name_key(each) not in taken), *rest),)


def motives(court: Court, seat: int) -> tuple[str, ...]:
    """Motives to suggest: first the one that goes with the dynasty's name, and last those that are taken."""
    name, rows = court.houses[seat].dynasty.name, court.setting.rows("dynasty", "factions")
    taken = {house.dynasty.motive for house in court.houses}
    others = {house.dynasty.name for house in court.houses} - {name}
    ranked = sorted(
        rows, key=lambda row: (row["name"] != name, row["motive"] in taken, row["name"] in others)
    )
    return tuple(row["motive"] for row in ranked)


def people(court: Court) -> tuple[str, ...]:
    taken = {leader.name for house in court.houses for leader in house.dynasty.leaders} | {court.empire.ruler}
    return tuple(name for name in court.offered.people + dealt_ideas(court, "people") if name not in taken)


def roles(court: Court, seat: int) -> tuple[str, ...]:
    return turned(_mixed(court, "roles"), seat * LEADERS)


def looks(court: Court, seat: int) -> tuple[str, ...]:
    return turned(_mixed(court, "looks"), seat * LEADERS)


def beliefs(court: Court, seat: int) -> tuple[str, ...]:
    return turned(_mixed(court, "beliefs"), seat)


def free_crests(court: Court) -> tuple[str, ...]:
    taken = {house.dynasty.crest for house in court.houses}
    theirs = (row["crest"] for row in court.setting.rows("dynasty", "factions") if row.get("crest"))
    return tuple(
        crest for crest in dict.fromkeys((*crests_for(court.setting), *theirs)) if crest not in taken
    )


def crest_for(court: Court, name: str) -> str:
    free = free_crests(court)
    return next((crest for known, *_, crest in factions(court) if known == name and crest in free), free[0])


def dynasty(court: Court, seat: int) -> Dynasty:
    """A whole dynasty, which shares no name with those already made."""
    name, trait, motive, _ = factions(court)[0]
    first, second, third = map(Leader, people(court)[:LEADERS], roles(court, seat), looks(court, seat))
    return Dynasty(
        name, trait, (first, second, third), motive, beliefs(court, seat)[0], crest_for(court, name)
    )
