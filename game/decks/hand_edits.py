"""Cleans JSON that was edited by hand, so that the standard parser accepts it."""

import re

_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
_LAST_COMMA = r",(?=\s*+[\]}])"


def _blanked(text: str, pattern: str) -> str:
    return re.sub(f"(?s){_STRING}|{pattern}", lambda found: found[1] or re.sub(".", " ", found[0]), text)


def strict(text: str) -> str:
    """Turns comments and trailing commas into spaces, so that an error keeps its line and column."""
    return _blanked(_blanked(text, _COMMENT), _LAST_COMMA)
