"""The order in which a game offers its setting's ideas, and which of them it has shown its tablet."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from game.dynasty.model.court import Court
from game.dynasty.model.events import IdeaOrder
from game.table.chance import Chance
from game.table.seen import Seen
from game.table.setting import Entry, Setting, text_of
from game.table.themes import NO_LINES

_FRAME = {"places": "place", "occasions": "occasion", "complications": "complication"}
_LISTS = ("realms", "factions", "people", "walk_ons", *_FRAME)


def _pile(part: Setting, key: str) -> str:
    return f"{part.id}/{key}"


def deal(setting: Setting, chance: Chance) -> tuple[IdeaOrder, ...]:
    """Orders each list by the places of its entries, which are the same in every language."""

    def order(pile: str, size: int) -> tuple[int, ...]:
        return tuple(map(int, chance.unseen_first(pile, [str(n) for n in range(size)], "ideas", pile)))

    return tuple(
        IdeaOrder(_pile(part, key), order(_pile(part, key), len(part.own("dynasty", key))))
        for part in setting.parts
        for key in _LISTS
    )


@lru_cache(maxsize=16)
def _shuffled(size: int, seed: str) -> tuple[int, ...]:
    return tuple(Random(seed).sample(range(size), size))


def _order(court: Court, part: Setting, key: str) -> Sequence[int]:
    """As it was dealt. A list that was not, or that has changed its length since, is shuffled."""
    size, pile = len(part.own("dynasty", key)), _pile(part, key)
    recorded = next((each.order for each in court.dealt if each.pile == pile), ())
    return recorded if sorted(recorded) == list(range(size)) else _shuffled(size, f"{key} {court.shuffle}")


def dealt(court: Court, part: Setting, key: str) -> tuple[Entry, ...]:
    """One setting's list, in this game's order."""
    entries = part.own("dynasty", key)
    return tuple(entries[place] for place in _order(court, part, key))


def _shown(court: Court, part: Setting, key: str) -> list[int]:
    """The places of those that were taken, then of those that were only offered. Some come twice."""
    if key == "realms":
        taken = {court.empire.name}
        offered = int(bool(court.empire.facts) and court.inherited is None)
    elif key == "factions":
        taken = {house.dynasty.name for house in court.houses}
        offered = len(taken - {""})
    elif key == "people":
        taken = {leader.name for house in court.houses for leader in house.dynasty.leaders}
        offered = len(taken - {""})
    elif key == "walk_ons":
        taken, offered = set(), len(court.conflicts) * max(0, len(court.people) - 2)
    else:
        taken, offered = {getattr(past.frame, _FRAME[key]) for past in court.conflicts}, len(court.conflicts)
    words, order = _words_by_place(part, key), _order(court, part, key)
    used = [at for at, place in enumerate(order) if not taken.isdisjoint(words[place])]
    offered = -(-offered // len(court.setting.parts))  # Two settings offer by turns.
    if key in _FRAME and used:
        offered = max(offered, used[-1] + 1)
    return [order[at] for at in (*reversed(used), *reversed(range(min(offered, len(order)))))]


@lru_cache(maxsize=2 * len(_LISTS))
def _words_by_place(part: Setting, key: str) -> tuple[set[str], ...]:
    return tuple(map(_words, part.own("dynasty", key)))


def _words(entry: Entry) -> set[str]:
    name = "" if isinstance(entry, str) else entry.get("name", "")
    return {name, text_of(entry), text_of(entry, NO_LINES)} - {""}


def seen(court: Court) -> Seen:
    """It holds no scheme, so that nothing of one game's hands can be learnt from the next."""
    parts = court.setting.parts
    return {_pile(part, key): list(map(str, _shown(court, part, key))) for part in parts for key in _LISTS}
