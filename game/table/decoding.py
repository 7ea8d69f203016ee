"""A player's file as text."""

import math
from dataclasses import dataclass

# No detector can tell old encodings apart by a few accented letters, so only the commonest is tried.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    assumed: bool  # it was not Unicode, so a person must be shown how it came out


def decoded(data: bytes) -> Decoded | None:
    """None if it is text in none of the encodings."""
    from charset_normalizer import from_bytes  # Not needed at the start, which it would slow.

    # Cards and ink are not prose: no reading is too untidy, and many short samples judge them best.
    matches = from_bytes(
        data, steps=40, chunk_size=96, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    # Windows-1252 is all but never valid UTF-8 by accident, however much tidier it may look.
    is_utf_8 = any("utf_8" in each.could_be_from_charset for each in matches)
    match = next((each for each in matches if not (is_utf_8 and each.encoding == "cp1252")), None)
    return None if match is None else Decoded(str(match), match.encoding == "cp1252")
