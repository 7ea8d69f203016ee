"""A stretch of a text, which can be followed as the text is edited."""

import re
from dataclasses import dataclass
from typing import Annotated

from game.table import limits
from game.table.codec import Between

_WORD = re.compile(r"\w+|\S")


@dataclass(frozen=True, slots=True)
class Stretch:
    start: Annotated[int, Between(0, limits.TEXT)]
    end: Annotated[int, Between(0, limits.TEXT)]

    def followed(self, before: str, after: str) -> "Stretch | None":
        """From the first to the last of its words that an edit has left, or None if it left none."""
        from difflib import SequenceMatcher  # Imported late, to keep the start quick.

        old, new = (list(_WORD.finditer(text)) for text in (before, after))
        matcher = SequenceMatcher(None, [word[0] for word in old], [word[0] for word in new], autojunk=False)
        left = [
            new[block.b + n]
            for block in matcher.get_matching_blocks()
            for n in range(block.size)
            if self.start <= old[block.a + n].start() < self.end
        ]
        return Stretch(left[0].start(), left[-1].end()) if any(word[0].isalnum() for word in left) else None

    def cut_from(self, text: str) -> str:
        return " ".join(filter(None, (text[: self.start].rstrip(), text[self.end :].lstrip())))
