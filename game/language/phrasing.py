"""The little grammar that every language needs, as messages."""

import re
from collections.abc import Iterable
from typing import TypeVar

from game.language.messages import _, pgettext

T = TypeVar("T")

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def filled(message: str, /, **parts: T) -> list[str | T]:
    """A translated message in pieces, with markup or other objects where its placeholders were."""
    pieces = _PLACEHOLDER.split(message)
    return [parts[piece] if n % 2 else piece for n, piece in enumerate(pieces) if piece]


def listed(items: Iterable[str]) -> str:
    """Bread, salt and wine."""
    *most, last = [str(item) for item in items] or [""]
    return _("{most} and {last}", most=", ".join(most), last=last) if most else last


def either(items: Iterable[str]) -> str:
    """Bread, salt or wine."""
    *most, last = [str(item) for item in items] or [""]
    return _("{most} or {last}", most=", ".join(most), last=last) if most else last


def grouped(number: int) -> str:
    # Translators: as in 20,000.
    return f"{number:,}".replace(",", pgettext("between thousands", ","))


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    shown = str(text)
    return shown[:1].upper() + shown[1:]
