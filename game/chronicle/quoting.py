"""Takes whole sentences out of the players' words."""

import re
from collections.abc import Iterator

from game.chronicle.grammar import abbreviations

_BREAK = re.compile(r"""[.!?…]+["'”’»)]*\s+|[。！？]+|\n\s*""")
_LAST_WORD = re.compile(r"\w+$")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each sentence starts and ends. The stop in “Mrs. Abbot” or “J. Vey” ends none."""
    start, short = 0, abbreviations()
    for found in _BREAK.finditer(text):
        before = _LAST_WORD.search(text, max(start, found.start() - 12), found.start())
        word = before[0] if before else ""
        is_short = found[0].rstrip() == "." and (word in short or (len(word) == 1 and word.isupper()))
        if "\n" in found[0] or not (is_short or text[found.end() : found.end() + 1].islower()):
            yield start, found.end()
            start = found.end()
    if start < len(text):
        yield start, len(text)


def clipped(text: str, most: int) -> str:
    """On one line, and cut at a word if it has more than `most` characters."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rsplit(" ", 1)[0].rstrip(",;:. ") + "…"


def first_sentences(text: str, most: int) -> str:
    """As many whole sentences as fit in `most` characters, or else the start of the first."""
    ends = [end for _start, end in sentence_spans(text[: most + 2]) if len(text[:end].strip()) <= most]
    return clipped(text[: ends[-1]] if ends and ends[-1] > min(most // 5, len(text) - 1) else text, most)


def around(sentence: str, at: int, most: int) -> str:
    """The sentence, or as much as fits round the character `at`. Speech may run on with no stops."""
    if len(sentence) <= most or at < most * 2 // 3:
        return clipped(sentence, most)
    start = min(at - most // 3, len(sentence) - most + 1)
    return "…" + clipped(sentence[sentence.find(" ", start, at) + 1 or start :], most - 1)
