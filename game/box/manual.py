"""A game's rules and glossary, as the app teaches them. `rendering` says how they are written."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from htpy import Node
from markupsafe import Markup

from game.language import per_language, spoken


@dataclass(frozen=True)
class Manual:
    """What a game adds to its manual.md."""

    why: Mapping[str, str] = field(default_factory=dict)  # when a table might want each option
    figures: Mapping[str, Callable[[], Node]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Part:
    html: Markup
    figure: str = ""  # drawn after the words


@dataclass(frozen=True, slots=True)
class Chapter:
    key: str
    title: str
    parts: tuple[Part, ...] = ()


@dataclass(frozen=True, slots=True)
class Definition:
    word: str
    meaning: Markup
    chapter: str  # where to read more


@dataclass(frozen=True)
class ManualText:
    chapters: tuple[Chapter, ...]
    glossary: Mapping[str, Definition]  # by the key that `widgets.teaching.term` is given


@per_language
def manual_text(folder: str) -> ManualText:
    """Empty if the game has no manual.md."""
    text = _rendered(folder)
    return ManualText(
        tuple(
            Chapter(c["key"], c["title"], tuple(Part(Markup(p["html"]), p["figure"]) for p in c["parts"]))
            for c in text.get("chapters", ())
        ),
        {
            key: Definition(each["word"], Markup(each["meaning"]), each["chapter"])
            for key, each in text.get("glossary", {}).items()
        },
    )


def _rendered(folder: str) -> dict[str, Any]:
    """The site carries the manual ready made. A checkout has the Markdown, and the parser."""
    names, game = ("manual.json", "manual.md", "glossary.md"), folder.rpartition(".")[2]
    built, manual, glossary = (spoken().file(game, name) or files(folder) / name for name in names)
    if built.is_file():
        return dict(json.loads(built.read_bytes()))
    if not manual.is_file():
        return {}
    from game.box.rendering import rendered

    return rendered(manual.read_bytes(), glossary.read_bytes() if glossary.is_file() else b"")
