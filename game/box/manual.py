"""A game's rules and glossary, as the app teaches them.

Both are kept as Markdown beside the game. Blocks are parted by a blank line, and this much is read:
`# Chapter {#key}`, `## Heading`, lists, tables, `> House: ruling`, `> Example: ...`, `![name]` for a figure
that the game draws, `**bold**`, and `[words](#term)`.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

from htpy import Node

Kind = Literal["paragraph", "heading", "list", "steps", "table", "house", "example", "figure"]

_OPENINGS: dict[Kind, str] = {
    "heading": r"## ",
    "house": r"> House: ",
    "example": r"> Example: ",
    "list": r"- ",
    "steps": r"\d+\. ",
    "table": r"\|",
    "figure": r"!\[(?:\]\()?(?=[a-z-]+[\])]$)",
}


@dataclass(frozen=True, slots=True)
class Block:
    kind: Kind
    lines: tuple[str, ...]  # one for each item or row; else just one


@dataclass(frozen=True, slots=True)
class Chapter:
    key: str
    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    meaning: str
    chapter: str  # where to read more


@dataclass(frozen=True)
class Manual:
    chapters: tuple[Chapter, ...]
    glossary: Mapping[str, Entry]  # by the key that `widgets.teaching.term` is given
    why: Mapping[str, str]  # when a table might want each option; the options themselves are the rules'
    figures: Mapping[str, Callable[[], Node]]


def read_manual(package: str, why: Mapping[str, str], figures: Mapping[str, Callable[[], Node]]) -> Manual:
    rules, glossary = (
        files(package).joinpath(name).read_text("utf-8") for name in ("manual.md", "glossary.md")
    )
    # The glossary's chapters are the manual's, and each heading in them is a word.
    entries = {
        key: Entry(word, meaning.lines[0], chapter.key)
        for chapter in chapters_of(glossary)
        for heading, meaning in zip(chapter.blocks[::2], chapter.blocks[1::2], strict=True)
        for word, key in [_titled(heading.lines[0])]
    }
    return Manual(chapters_of(rules), entries, why, figures)


def chapters_of(text: str) -> tuple[Chapter, ...]:
    chapters = []
    for part in re.split(r"^# ", text, flags=re.MULTILINE)[1:]:
        heading, *blocks = re.split(r"\n{2,}", part.strip())
        title, key = _titled(heading)
        chapters.append(Chapter(key, title, tuple(map(_block, blocks))))
    return tuple(chapters)


def _titled(heading: str) -> tuple[str, str]:
    title, key = heading.removesuffix("}").split(" {#")
    return title, key


def _block(text: str) -> Block:
    for kind, opening in _OPENINGS.items():
        if re.match(opening, text):
            items = re.split(f"^{opening}", text, flags=re.MULTILINE)[1:]
            lines = tuple(" ".join(item.replace("\n> ", " ").split()) for item in items)
            return Block(kind, (lines[0].rstrip("])"),) if kind == "figure" else lines)
    return Block("paragraph", (" ".join(text.split()),))
