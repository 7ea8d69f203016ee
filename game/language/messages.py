"""The gettext calls. Each fills the {placeholders} that it is given, and leaves any other for `filled`."""

from game.language.choosing import spoken


class _Values(dict[str, object]):
    def __missing__(self, name: str) -> str:
        return f"{{{name}}}"


def _(message: str, /, **values: object) -> str:
    text = spoken().catalogue.gettext(message)
    return text.format_map(_Values(values)) if values else text


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that has two meanings, such as the noun and the verb "draw"."""
    text = spoken().catalogue.pgettext(context, message)
    return text.format_map(_Values(values)) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """{count} is the number, unless a value of that name spells it otherwise."""
    return spoken().catalogue.ngettext(one, many, count).format_map(_Values({"count": count, **values}))


class N_(str):
    """A message in a constant, made before any language is chosen.

    It is equal to its English, and is translated when it is shown: by htpy, `str` or a placeholder.
    """

    __slots__ = ()

    def __str__(self) -> str:
        return spoken().catalogue.gettext(str.__str__(self))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)
