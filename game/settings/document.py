"""A setting as the JSON object of its file."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.table.setting import Entry, Setting, TurnLength

MARK, KIND, VERSION = "regnal", "setting", 1
TEXTS = ("id", "name", "about", "like", "emblem", "paper")
FOR_THE_MAP = ("brushes", "stamps", "sketches")
GAMES = "games"


def setting_of(document: Mapping[str, Any], base: Setting) -> Setting:
    """Of a sound document. Each thing that it leaves out is the base's."""
    lists: dict[tuple[str, str], tuple[Entry, ...]] = {
        (game, key): tuple(entries)
        for game, section in document.get(GAMES, {}).items()
        for key, entries in section.items()
    }
    given: dict[str, Any] = {key: document[key] for key in TEXTS if key in document}
    given |= {key: tuple(document[key]) for key in FOR_THE_MAP if key in document}
    turn = TurnLength(**document["turn"]) if "turn" in document else base.turn
    return replace(base, **{"about": "", "like": base.id, **given}, turn=turn, lists={**base.lists, **lists})


def document_of(setting: Setting, base: Setting | None = None) -> dict[str, Any]:
    """Whole, or without the lists that the base has already."""
    games: dict[str, dict[str, list[Entry]]] = {}
    for (game, key), entries in setting.lists.items():
        if base is None or base.own(game, key) != entries:
            games.setdefault(game, {})[key] = list(entries)
    return {
        MARK: KIND,
        "version": VERSION,
        **{key: value for key in TEXTS if (value := getattr(setting, key))},
        **{key: list(getattr(setting, key)) for key in FOR_THE_MAP},
        "turn": {"length": setting.turn.length, "unit": setting.turn.unit},
        GAMES: games,
    }


def write(setting: Setting) -> str:
    """The file that is shared."""
    return json.dumps(document_of(setting), ensure_ascii=False, indent=2) + "\n"
