"""Where somebody's words meet a message's own full stop."""

import re

_OWN_STOP = re.compile(r"[.!?…。！？؟][\"'”’»]*$")
_CLOSING_QUOTES = ('".', "”.", "».")


def stops(words: str) -> bool:
    """Whether they end a sentence by themselves."""
    return bool(_OWN_STOP.search(words))


def met(words: str, after: str) -> tuple[str, str]:
    """Returns both, with one stop between them: “all!” and “.” make “all!”, and “all,” and “.” make “all.”"""
    if after.startswith(".") and not after.startswith("..") and not after[1:2].isalnum():
        return (words, after[1:]) if stops(words) else (words.rstrip(",;: "), after)
    if after.startswith(_CLOSING_QUOTES) and not words.endswith(".."):
        return words.removesuffix(".") or words, after
    return words, after
