"""Breaks words into lines for an SVG, which cannot wrap them. Widths are generous estimates."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from unicodedata import bidirectional, category, east_asian_width, normalize

from game.atlas.rendering.lettering import text
from game.atlas.rendering.papers.paper import Font
from game.chronicle.quoting import sentence_spans

LEADING = 1.16
# How wide each family runs, as a share of the widths in `_advance`.
_FAMILIES = {"Alegreya": 0.87, "Barlow": 0.94, "Barlow Condensed": 0.74, "Jost": 0.92, "Share Tech": 0.84}
_BOLD = 1.07
_MOST_MARKS = 3  # on one letter; more would climb into the line above
_OVERRIDES = re.compile("[\u202a-\u202e]")
# Single characters that are several letters wide.
_LIGATURES = {"\ufdfd": 11, "\ufdfa": 2, "\ufdfb": 2, "\u2e3a": 2, "\u2e3b": 3, "\ua9c5": 4}


@lru_cache(maxsize=2048)
def _advance(letter: str, family: float) -> float:
    """In ems."""
    if category(letter) in ("Mn", "Me", "Cf"):
        return 0
    base = normalize("NFD", letter)[0]
    if base > "\xff" and base not in "‘’“”–":  # It will be drawn in some other face.
        if east_asian_width(letter) in "WF":
            return 1.25 if category(letter) == "So" else 1
        if base > "\uffff":
            return 4.7 if "\U00012000" <= base <= "\U000125ff" else 1.25
        alphabet = category(letter)[0] == "L" and base < "\u0700"
        return _LIGATURES.get(base, (0.8 if letter.isupper() else 0.62) if alphabet else 1)
    for letters, width in ((" il.,;:!'‘’j", 0.27), ("Iftr-()“”J", 0.39), ("mw", 0.84), ("MW@%Ææ", 1.02)):
        if base in letters:
            return width * family
    return (0.72 if base.isupper() else 0.55 if base.islower() else 0.62) * family


def _tidied(words: str) -> str:
    kept, marks = [], 0
    for letter in " ".join(_OVERRIDES.sub("", normalize("NFC", words)).split()):
        marks = marks + 1 if category(letter) in ("Mn", "Me") else 0
        if marks <= _MOST_MARKS:
            kept.append(letter)
    return "".join(kept)


def isolated(name: str) -> str:
    """Keeps a name that runs right to left from turning its sentence round."""
    return f"\u2068{name}\u2069" if any(bidirectional(letter) in ("R", "AL") for letter in name) else name


@dataclass(frozen=True, slots=True)
class Style:
    font: Font
    fallback: str
    size: float
    colour: str

    def width(self, words: str) -> float:
        family = _FAMILIES.get(self.font.family, 1) * (_BOLD if self.font.weight > 400 else 1)
        return sum(_advance(letter, family) for letter in words) * self.size


@dataclass(frozen=True, slots=True)
class Paragraph:
    lines: tuple[str, ...]
    style: Style
    cut: bool = False  # some of its words did not fit

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.size * LEADING

    @property
    def width(self) -> float:
        return max(map(self.style.width, self.lines), default=0)

    def drawn(self, x: float, top: float, anchor: str = "middle") -> str:
        style = self.style
        look = f'{style.font.attributes(style.fallback)} fill="{style.colour}" text-anchor="{anchor}"'
        # The line ends keep the words apart for whoever reads the file as text.
        return "".join(
            text(line, round(x, 1), round(top + style.size * (0.88 + n * LEADING), 1), style.size, look)
            + "\n"
            for n, line in enumerate(self.lines)
        )


def _wrapped(words: str, style: Style, width: float) -> list[str]:
    lines, line, used = [], "", 0.0
    for word in re.findall(r" ?[^ ]+", words):
        # A word that is longer than a line breaks anywhere.
        for part in word if style.width(word.lstrip()) > width else (word,):
            if line and used + style.width(part) > width:
                lines.append(line)
                line, used, part = "", 0, part.lstrip()
            line, used = line + part, used + style.width(part)
    return [*lines, line] if line else lines


def _balanced(words: str, style: Style, width: float) -> list[str]:
    """In lines of about equal length, so that no word is left alone on the last."""
    lines = _wrapped(words, style, width)
    longest_word = max(map(style.width, words.split(" ")))
    for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
        if longest_word < width * share and len(even := _wrapped(words, style, width * share)) == len(lines):
            return even
    return lines


def _shortened(words: str, style: Style, width: float, most: int) -> list[str]:
    """Cuts after a sentence if that fills a fair part of the room, and otherwise with an ellipsis."""
    lines = _wrapped(words, style, width - style.width("…"))[:most]
    room = sum(map(len, lines)) + most
    ends = [end for _start, end in sentence_spans(words) if room / 3 < end < room]
    if ends and len(whole := _balanced(words[: ends[-1]].strip(), style, width)) <= most:
        return whole
    return [*lines[:-1], lines[-1].rstrip(",;:.… ") + "…"]


def fitted(words: str, style: Style, width: float, most: int, smallest: float = 1) -> Paragraph:
    """In at most `most` lines. The type shrinks to `smallest` of its size before any words are cut."""
    words, least = _tidied(words[:1000]), style.size * smallest
    while len(_wrapped(words, style, width)) > most:
        if style.size <= least:
            return Paragraph(tuple(_shortened(words, style, width, most)), style, cut=True)
        style = replace(style, size=max(least, style.size * 0.94))
    return Paragraph(tuple(_balanced(words, style, width)), style)
