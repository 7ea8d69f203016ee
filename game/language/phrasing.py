"""The little grammar that every language needs, as messages."""

import re
from collections.abc import Iterable
from typing import TypeVar

from markupsafe import Markup

from game.language.messages import _, pgettext
from game.language.punctuation import met

T = TypeVar("T")

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def filled(message: str, /, **parts: T) -> list[str | T]:
    """A translated message in pieces, with markup or other objects where its placeholders were."""
    pieces: list[str | T] = []
    for n, piece in enumerate(_PLACEHOLDER.split(message)):
        if n % 2:
            pieces.append(parts[piece])
        elif piece.startswith(".") and pieces and hasattr(pieces[-1], "__html__"):
            # A name in markup may end in a stop of its own. It is rendered here, and only once.
            pieces[-1] = markup = Markup(pieces[-1])
            pieces.append(met(markup.striptags(), piece)[1])
        elif piece:
            pieces.append(piece)
    return pieces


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
