"""Joins the lines into which a page broke one question."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from game.decks.spreadsheet import SENTENCE_END

OPENS_A_QUESTION = re.compile(
    r"[¿¡][A-ZÁÉÍÓÚ]|(?:Wh(?:o|om|ose|at|en|ere|y|ich)|How|Do|Does|Did|Is|Are|Was|Were|Have|Would|Can|If"
    r"|You|Your|Describe|Name|Tell|Share|Nombra|Cuenta|Di|Qué|Quién|Cuál|Cómo|Dónde|Cuándo)\b"
)
# What a finished question seldom ends with.
_LEFT_HANGING = re.compile(
    r"(?:[,;(—–-]|¿[^?]*|\b(?:the|an?|and|or|of|to|in|on|at|by|for|from|with|that|when|your"
    r"|el|la|los|las|una?|y|o|del?|al|en|con|por|para|desde|que|tus?))$"
)
_OPENERS = "¿¡“‘«\"'(*_"
_TAIL = 200  # characters that are looked at, so that a long line costs no more
_FULL_LINE = 40  # characters; no page is narrower


@dataclass
class Item:
    number: int  # of its line
    text: str
    spaced: bool  # a blank line comes before it
    marked: bool = False  # it had a number or a bullet

    @property
    def ends(self) -> bool:
        return bool(SENTENCE_END.search(self.text[-_TAIL:]))

    @property
    def asks(self) -> bool:
        return self.text.rstrip('"”’»)*_').endswith(("?", "？", "؟"))

    @property
    def is_lower(self) -> bool:
        return self.text.lstrip(_OPENERS)[:1].islower()


def is_numbered(items: list[Item]) -> bool:
    """Whether a number or a bullet begins each question."""
    marked = [place for place, item in enumerate(items) if item.marked]
    if len(marked) < 2 or any(item.asks for item in items[: marked[0]]):
        return False
    return sum(item.asks and not item.marked for item in items) <= 2 * len(marked) > marked[0] / 2


def runs_on(line: Item, after: Item) -> bool:
    """Whether the words themselves show that a sentence goes on in the next line."""
    if line.ends or after.marked or OPENS_A_QUESTION.match(after.text):
        return False
    return after.is_lower or (after.ends and bool(_LEFT_HANGING.search(line.text[-_TAIL:])))


def unwrapped(items: list[Item]) -> list[Item]:
    questions: list[list[Item]] = []
    for item, joins in zip(items, [False, *_joins(items)], strict=False):
        if not joins:
            questions.append([])
        questions[-1].append(item)
    return [replace(lines[0], text=_joined(lines)) for lines in questions]


def _joined(lines: list[Item]) -> str:
    broken = re.compile(r"\w[-\xad]")  # a word, at the end of its line
    return "".join(line.text + " " * (not broken.match(line.text[-2:])) for line in lines).rstrip()


def _joins(items: list[Item]) -> list[bool]:
    """For each line but the first, whether it belongs with the one before."""
    pairs = list(pairwise(items))
    if is_numbered(items):
        last = max(place for place, item in enumerate(items) if item.marked)
        wraps = any(not (item.marked or item.spaced) for item in items[:last])
        return [
            runs_on(line, after)
            or not (after.marked or after.spaced or (place >= last and line.asks and not wraps))
            for place, (line, after) in enumerate(pairs)
        ]
    # Paragraphs are a question each if they all end by asking, and their other lines seldom do.
    last_lines = [line.asks for line, after in pairs if after.spaced]
    others = [line.asks for line, after in pairs if not after.spaced]
    if len(last_lines) > 1 and all(last_lines) and 8 * sum(others) <= len(others):
        return [not after.spaced for _line, after in pairs]
    # With no capitals or no stops, nothing tells a new question from the rest of one.
    if items and (items[0].is_lower or 4 * sum(item.ends for item in items) < len(items)):
        return [False] * len(pairs)
    sure = [runs_on(*pair) for pair in pairs]
    widths = [len(line.text) for (line, _after), joins in zip(pairs, sure, strict=True) if joins]
    full = max(_FULL_LINE, 0.85 * min(widths)) if widths else float("inf")
    return [
        joins
        or (
            len(line.text) >= full
            and not (line.ends or after.marked or after.spaced or OPENS_A_QUESTION.match(after.text))
        )
        for (line, after), joins in zip(pairs, sure, strict=True)
    ]
