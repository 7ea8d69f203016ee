"""Measures JSON before it is parsed: deep nesting overflows the WebAssembly stack, which is fatal."""

import re

from game.table import limits

_ESCAPE = re.compile(r"\\.", re.DOTALL)
_AS_ROUND = bytes.maketrans(b"[{]}", b"(())")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def _brackets(text: str) -> bytes:
    """The brackets that stand outside strings, all as round ones."""
    if "\\" in text:
        text = _ESCAPE.sub("", text)
    return "".join(text.split('"')[::2]).encode("ascii", "ignore").translate(_AS_ROUND, _NOT_BRACKETS)


def too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= limits.NESTING:
        return False
    # Each pass takes away the innermost level. The closers stand in for those a cut-off file lacks.
    rest = _brackets(text) + b")" * limits.NESTING
    for _ in range(limits.NESTING):
        rest = rest.replace(b"()", b"")
    return b"(" in rest
