"""What people who edit JSON by hand leave in it: comments, and a comma after the last entry."""

import re

_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
_LAST_COMMA = r",(?=\s*+[\]}])"


def _blanked(text: str, pattern: str) -> str:
    return re.sub(f"(?s){_STRING}|{pattern}", lambda found: found[1] or re.sub(".", " ", found[0]), text)


def strict(text: str) -> str:
    """With spaces in their place, so that a fault keeps its line and column."""
    return _blanked(_blanked(text, _COMMENT), _LAST_COMMA)
