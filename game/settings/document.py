"""A setting as the JSON object of its file."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.settings.families import cards_of, layered
from game.settings.lists import CARDS
from game.table.setting import Entry, Setting, TurnLength

MARK, KIND, VERSION = "regnal", "setting", 1
TEXTS = ("id", "name", "about", "like", "emblem", "paper")
FOR_THE_MAP = ("brushes", "stamps", "sketches", "capitals", "crests")
FAMILY = "families"
GAMES = "games"
NO_ID = "your-own"  # given to any file that has no id


def lists_of(sections: Mapping[str, Any]) -> dict[tuple[str, str], tuple[Entry, ...]]:
    """A document's "games" object as a setting's lists."""
    return {
        (game, key): tuple(entries) for game, section in sections.items() for key, entries in section.items()
    }


def sections_of(lists: Mapping[tuple[str, str], tuple[Entry, ...]]) -> dict[str, dict[str, list[Entry]]]:
    """A setting's lists as a document's "games" object."""
    sections: dict[str, dict[str, list[Entry]]] = {}
    for (game, key), entries in lists.items():
        sections.setdefault(game, {})[key] = list(entries)
    return sections


def setting_of(document: Mapping[str, Any], base: Setting) -> Setting:
    """Builds a setting from a checked document. Whatever that leaves out comes from `base`."""
    lists = lists_of(document.get(GAMES, {}))
    for family in reversed(document.get(FAMILY, ())):
        for game, shared in cards_of(family).items():
            own = (row for row in lists.get((game, CARDS), ()) if not isinstance(row, str))
            lists[game, CARDS] = layered((*shared, *own))
    given: dict[str, Any] = {key: document[key] for key in TEXTS if key in document}
    given |= {key: tuple(document[key]) for key in FOR_THE_MAP if key in document}
    turn = TurnLength(**document["turn"]) if "turn" in document else base.turn
    return replace(base, **{"about": "", "like": base.id, **given}, turn=turn, lists={**base.lists, **lists})


def document_of(setting: Setting, base: Setting | None = None) -> dict[str, Any]:
    """The setting as a document: whole, or without the lists that `base` has already."""
    lists = {name: each for name, each in setting.lists.items() if base is None or base.own(*name) != each}
    return {
        MARK: KIND,
        "version": VERSION,
        **{key: value for key in TEXTS if (value := getattr(setting, key))},
        **{key: list(getattr(setting, key)) for key in FOR_THE_MAP},
        "turn": {"length": setting.turn.length, "unit": setting.turn.unit},
        GAMES: sections_of(lists),
    }


def compact(document: Mapping[str, Any]) -> str:
    """A document as a tablet stores it."""
    return json.dumps(document, separators=(",", ":"))


def write(setting: Setting) -> str:
    """The whole setting, as the file that is shared."""
    return json.dumps(document_of(setting), ensure_ascii=False, indent=2) + "\n"
