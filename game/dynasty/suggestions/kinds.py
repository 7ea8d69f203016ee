"""The nine kinds of empire and the ideas that go with each, read from kinds.csv."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class Realm:
    """Answers that belong together. The names are those of `events.Topic`."""

    concept: str
    name: str
    throne: str
    title: str
    ruler: str
    ruler_description: str


@dataclass(frozen=True, slots=True)
class Kind:
    label: str
    detail: str
    realms: tuple[Realm, ...]
    concepts: tuple[str, ...]
    factions: tuple[tuple[str, ...], ...]  # name, binding trait, motive, crest
    people: tuple[str, ...]  # enough for six dynasties and a ruler
    roles: tuple[str, ...]


def _read() -> dict[str, Kind]:
    text = files("game.dynasty.suggestions").joinpath("kinds.csv").read_text("utf-8")
    rows: dict[str, dict[str, list[tuple[str, ...]]]] = defaultdict(lambda: defaultdict(list))
    for key, what, *words in csv.reader(text.splitlines()[1:]):
        rows[key][what].append(tuple(words))
    return {
        key: Kind(
            label=kind["label"][0][0],
            detail=kind["label"][0][1],
            realms=tuple(Realm(*words) for words in kind["realm"]),
            concepts=kind["concepts"][0],
            factions=tuple(kind["faction"]),
            people=kind["people"][0],
            roles=kind["roles"][0],
        )
        for key, kind in rows.items()
    }


KINDS = _read()
