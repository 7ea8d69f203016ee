"""Ideas that fit the table's kind of empire. They come in a different order each game."""

from collections.abc import Iterable
from itertools import chain, zip_longest
from typing import TypeVar

from game.atlas.stamping.stamps import CRESTS
from game.dynasty.model.pieces import LEADERS, Dynasty, Leader
from game.dynasty.model.state import Court
from game.dynasty.suggestions.kinds import KINDS, Kind, Realm
from game.dynasty.suggestions.manners import BELIEFS, LOOKS
from game.table import limits

T = TypeVar("T")


def kinds_of(court: Court) -> tuple[Kind, ...]:
    """A kind of the table's own borrows from them all."""
    return tuple(KINDS[key] for key in court.empire.kinds if key in KINDS) or tuple(KINDS.values())


def turned(items: tuple[T, ...], by: int) -> tuple[T, ...]:
    by %= len(items)
    return items[by:] + items[:by]


def _woven(lists: Iterable[tuple[T, ...]], by: int) -> tuple[T, ...]:
    mixed = chain.from_iterable(zip_longest(*(turned(items, by) for items in lists)))
    return tuple(dict.fromkeys(item for item in mixed if item is not None))


def concepts(court: Court) -> tuple[str, ...]:
    kinds = kinds_of(court)
    return _woven(
        ((*(realm.concept for realm in kind.realms), *kind.concepts) for kind in kinds), court.shuffle
    )


def inherited_concept(court: Court) -> str:
    if court.inherited is None:
        return ""
    when = f"in the year {court.inherited.year}" if court.inherited.year else "at its founding"
    return f"{court.empire.name}, {when}"[: limits.NAME]


def realms(court: Court) -> tuple[Realm, ...]:
    """The one that goes with the chosen concept comes first."""
    found = _woven((kind.realms for kind in kinds_of(court)), court.shuffle)
    return tuple(sorted(found, key=lambda realm: realm.concept != court.empire.concept))


def factions(court: Court) -> tuple[tuple[str, ...], ...]:
    """A name, a binding trait, a motive and a crest for each dynasty that nobody has taken."""
    built_in = _woven((kind.factions for kind in kinds_of(court)), court.shuffle)
    offered = tuple(
        (name, "A shared past", "We were here before the throne", "") for name in court.offered.dynasties
    )
    taken = {house.dynasty.name for house in court.houses}
    # A dynasty under its own name may still have taken a faction's motive.
    motives = {house.dynasty.motive for house in court.houses}
    fresh_first = tuple(sorted(built_in, key=lambda faction: faction[2] in motives))
    return tuple(faction for faction in offered + fresh_first if faction[0] not in taken)


def people(court: Court) -> tuple[str, ...]:
    taken = {leader.name for house in court.houses for leader in house.dynasty.leaders} | {court.empire.ruler}
    built_in = _woven((kind.people for kind in kinds_of(court)), court.shuffle)
    return tuple(name for name in court.offered.people + built_in if name not in taken)


def roles(court: Court, seat: int) -> tuple[str, ...]:
    return turned(_woven((kind.roles for kind in kinds_of(court)), court.shuffle), seat * LEADERS)


def looks(court: Court, seat: int) -> tuple[str, ...]:
    return turned(LOOKS, court.shuffle + seat * LEADERS)


def beliefs(court: Court, seat: int) -> tuple[str, ...]:
    return turned(BELIEFS, court.shuffle + seat)


def free_crests(court: Court) -> tuple[str, ...]:
    taken = {house.dynasty.crest for house in court.houses}
    return tuple(crest for crest in CRESTS if crest not in taken)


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
