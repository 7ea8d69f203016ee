"""Packs a setting into a save, and unpacks it. A save holds only what differs from a built-in setting."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.language import per_language
from game.settings.built_in import ANY, IDS, USUAL, built_in, built_ins
from game.settings.lists import CARDS, WordList
from game.table.codec import Malformed
from game.table.setting import JARGON, TEXT, Carried, CarriedList, Entry, Setting, TurnLength
from game.table.table import AnyTable

_OPTIONAL = ("name", "about", "emblem", "brushes", "stamps", "sketches", "capitals", "crests")


def adopt(table: AnyTable, setting: Setting) -> None:
    """Gives a setting to a table on which nothing has been played."""
    first, *second = map(_packed, setting.parts)
    cards = tuple(tuple(row.items()) for row in table.rules.rewordings(table.deck, setting))
    table.adopt((replace(first, cards=cards), *second))


def _changed(setting: Setting, base: Setting) -> dict[tuple[str, str], tuple[Entry, ...]]:
    return {name: entries for name, entries in setting.lists.items() if base.own(*name) != entries}


def _packed(setting: Setting) -> Carried:
    def cost(base: Setting) -> int:
        return sum(map(len, _changed(setting, base).values()))

    same = setting.id in IDS and not _changed(setting, built_in(setting.id))
    base = built_in(setting.id) if same else min(built_ins(), key=cost)
    own: dict[str, Any] = {
        name: value for name in _OPTIONAL if (value := getattr(setting, name)) != getattr(base, name)
    }
    lists = tuple(
        CarriedList(
            game,
            key,
            tuple(entry for entry in entries if isinstance(entry, str)),
            tuple(tuple(entry.items()) for entry in entries if not isinstance(entry, str)),
        )
        for (game, key), entries in _changed(setting, base).items()
    )
    return Carried(
        setting.id,
        setting.paper,
        setting.turn,
        None if base.id == setting.id else base.id,
        lists=lists,
        **own,
    )


def _unpacked(carried: Carried) -> Setting:
    # A later Regnal may have built-in settings that this one lacks.
    named = carried.base or carried.id
    base = built_in(named if named in IDS else ANY)
    own: dict[str, Any] = {name: value for name in _OPTIONAL if (value := getattr(carried, name)) is not None}
    lists: dict[tuple[str, str], tuple[Entry, ...]] = {
        (each.game, each.key): (*each.words, *map(dict, each.rows)) for each in carried.lists
    }
    return replace(
        base,
        id=carried.id,
        like=carried.base or base.like,
        paper=carried.paper,
        turn=carried.turn,
        lists={**base.lists, **lists} if lists else base.lists,
        **own,
    )


def restored(parts: Sequence[Carried], game: str, needs: Sequence[WordList]) -> Setting:
    """Unpacks a save's setting. Raises Malformed unless it has all that the game needs."""
    first, *second = settings = [_unpacked(part) for part in parts]
    for setting, part in zip(settings, parts, strict=True):
        if part.lists and not all(_serves(setting.own(game, need.key), need) for need in needs):
            raise Malformed("is a setting that lacks what the game needs")
    return replace(first, second=second[0]) if second else first


def _serves(entries: Sequence[Entry], need: WordList) -> bool:
    """Whether a list has enough sound entries for a game."""

    def fits(text: object) -> bool:
        return isinstance(text, str) and 0 < len(text) <= need.longest

    if not need.parts:
        texts = [entry if isinstance(entry, str) or not need.themed else entry.get(TEXT) for entry in entries]
        return all(map(fits, texts)) and len(set(texts)) >= need.least
    rows = [entry for entry in entries if not isinstance(entry, str)]
    whole = all(
        fits(row.get(part.key)) for row in rows for part in need.parts if part.needed or part.key in row
    )
    return whole and len({row[need.parts[0].key] for row in rows}) >= need.least


@per_language
def without_a_setting(*ids: str) -> Setting:
    """For a game that recorded no setting: their names, on parchment, ten years a turn, no card reworded."""

    def plain(setting: Setting) -> Setting:
        lists = {
            name: () if name[1] in (CARDS, JARGON) else entries for name, entries in setting.lists.items()
        }
        land = built_in(USUAL)
        return replace(
            setting,
            paper="parchment",
            brushes=land.brushes,
            sketches=land.sketches,
            capitals=(),
            crests=built_in(ANY).crests,
            turn=TurnLength(),
            lists=lists,
        )

    first, *second = [plain(built_in(each)) for each in ids if each in IDS] or [plain(built_in(ANY))]
    return replace(first, second=second[0]) if second else first
