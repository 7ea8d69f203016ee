"""File names that every system allows, and the links that lead to them."""

import re
import unicodedata

from game.chronicle.markdown_text import escaped
from game.chronicle.sentences import Name
from game.language import _, pgettext

LONGEST = 60  # characters: even at four bytes each, a name is within every system's 255
_RESERVED = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])", re.IGNORECASE)


def _is_plain(letter: str) -> bool:
    """Means nothing to a file system, to Markdown or to a link. Persian needs the joiners."""
    kind = unicodedata.category(letter)
    return kind[0] in "LMN" or kind == "So" or letter in " '’,-–()\u200c\u200d"


def _stem(name: str) -> str:
    letters = (letter if _is_plain(letter) else " " for letter in unicodedata.normalize("NFC", name))
    stem = " ".join("".join(letters).split())
    if len(stem) > LONGEST:
        stem = stem[:LONGEST].rsplit(" ", 1)[0]
    return _("{name} (name)", name=stem) if _RESERVED.fullmatch(stem) else stem or pgettext("file", "Unnamed")


class Notes:
    """Each note's name is the only one of its kind in the vault, so a link needs no folder."""

    def __init__(self) -> None:
        self._stems: dict[str, str] = {}
        self._paths: dict[str, str] = {}
        self._taken: set[str] = set()

    def add(self, key: str, name: str, folder: str = "", suffix: str = ".md") -> None:
        stem = first = _stem(name)
        copies = 1
        while (folded := unicodedata.normalize("NFKD", stem.upper()).casefold()) in self._taken:
            copies += 1
            stem = f"{first} ({copies})"
        self._taken.add(folded)
        self._stems[key] = stem if suffix == ".md" else stem + suffix
        self._paths[key] = f"{folder}/{stem}{suffix}".lstrip("/")

    def path(self, key: str) -> str:
        return self._paths[key]

    def link(self, key: str) -> str:
        return f"[[{self._stems[key]}]]"

    def named(self, name: Name) -> str:
        """A link cannot hold an escape, so a name that needs one stands beside its link."""
        stem, text = self._stems.get(name.link), escaped(name.text)
        if stem is None:
            return text
        if text != name.text or not text:
            return f"{text} [[{stem}|↗]]"
        return f"[[{stem}]]" if stem == text else f"[[{stem}|{text}]]"
