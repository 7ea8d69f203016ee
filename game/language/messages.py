"""The gettext calls. Each fills the {placeholders} that it is given, and leaves any other for `filled`."""

import re

from game.language.choosing import spoken
from game.language.jargon import swapped
from game.language.punctuation import stops

_BEFORE_A_STOP = re.compile(r"(\{(\w+)\})\.(?![.\w])")


class _Values(dict[str, object]):
    def __missing__(self, name: str) -> str:
        return f"{{{name}}}"


def _filled(text: str, values: dict[str, object]) -> str:
    """Leaves out a full stop after a value that ends in a stop of its own."""
    if "}." in text:
        text = _BEFORE_A_STOP.sub(lambda at: at[1] if stops(str(values.get(at[2], ""))) else at[0], text)
    return text.format_map(_Values(values))


def _(message: str, /, **values: object) -> str:
    text = swapped(spoken().catalogue.gettext(message))
    return _filled(text, values) if values else text


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that has two meanings, such as the noun and the verb "draw"."""
    text = swapped(spoken().catalogue.pgettext(context, message))
    return _filled(text, values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """{count} is the number, unless a value of that name spells it otherwise."""
    return _filled(swapped(spoken().catalogue.ngettext(one, many, count)), {"count": count, **values})


class N_(str):
    """A message in a constant, made before any language is chosen.

    It is equal to its English, and is translated when it is shown: by htpy, `str` or a placeholder.
    """

    __slots__ = ()

    def __str__(self) -> str:
        return swapped(spoken().catalogue.gettext(str.__str__(self)))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)
