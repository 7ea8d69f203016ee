"""The stretches of a text that came from one source, which can be followed as the text is edited."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from game.table import limits
from game.table.codec import Between

_TOKEN = re.compile(r"\w+|\S")  # a word, or a mark of punctuation
_CORRECTION = re.compile(r"[^\w.!?\n]*(?:\w[\w'’-]*+[^\w.!?\n]*){0,2}|\W*")  # two words, or punctuation alone
_PHRASE = 3  # Fewer words in a row can be the same by chance.


@dataclass(frozen=True, slots=True)
class Stretch:
    start: Annotated[int, Between(0, limits.TEXT)]
    end: Annotated[int, Between(0, limits.TEXT)]

    def shifted(self, by: int) -> "Stretch":
        return Stretch(self.start + by, self.end + by)

    def of(self, text: str) -> str:
        return text[self.start : self.end]


def followed(stretches: Iterable[Stretch], before: str, after: str) -> tuple[Stretch, ...]:
    """What an edit has left of them. A small correction joins a stretch, and anything more splits it."""
    return tuple(part for stretch in stretches for part in _followed(stretch, before, after))


def cut(stretches: Iterable[Stretch], text: str) -> str:
    """The text without them."""
    for stretch in sorted(stretches, key=lambda stretch: stretch.start, reverse=True):
        text = " ".join(filter(None, (text[: stretch.start].rstrip(), text[stretch.end :].lstrip())))
    return text


def _followed(stretch: Stretch, before: str, after: str) -> Iterator[Stretch]:
    from difflib import SequenceMatcher  # Imported late, to keep the start quick.

    words = stretch.of(before)
    is_phrase = _count(_TOKEN.finditer(words)) >= _PHRASE
    if is_phrase and before.count(words) == after.count(words) == 1:  # It is whole, and may have been moved.
        yield Stretch(after.index(words), after.index(words) + len(words))
        return
    old, new = (list(_TOKEN.finditer(text)) for text in (before, after))
    own = {n for n, token in enumerate(old) if stretch.start <= token.start() < stretch.end}
    matcher = SequenceMatcher(None, [each[0] for each in old], [each[0] for each in new], autojunk=False)
    blocks = matcher.get_matching_blocks()
    runs = [[new[b + n] for n in range(size) if a + n in own] for a, b, size in blocks]
    was_typed_in = sum(block.size for block in blocks) < len(new)
    if was_typed_in and 2 * sum(map(_count, runs)) <= _count(old[n] for n in own):  # It was rewritten.
        runs = [run for run in runs if _count(run) >= _PHRASE]
    parts = [Stretch(run[0].start(), run[-1].end()) for run in runs if run]
    yield from (part for part in _joined(parts, after) if re.search(r"\w", part.of(after)))


def _count(tokens: Iterable[re.Match[str]]) -> int:
    """How many of them are words."""
    return sum(token[0][0].isalnum() for token in tokens)


def _joined(parts: list[Stretch], text: str) -> list[Stretch]:
    """Joins those that have only a correction between them."""
    joined = parts[:1]
    for part in parts[1:]:
        last = joined[-1]
        if _CORRECTION.fullmatch(text, last.end, part.start):
            joined[-1] = Stretch(last.start, part.end)
        elif text[last.end] == text[part.start] and not text[part.start].isalnum():
            # A sentence was typed between them, and its full stop was taken for the one before it.
            joined[-1:] = Stretch(last.start, last.end + 1), Stretch(part.start + 1, part.end)
        else:
            joined.append(part)
    return joined
