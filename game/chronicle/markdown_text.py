"""Players' words in Markdown, where they must mean nothing to any renderer."""

import re
import unicodedata
from collections.abc import Callable

from game.chronicle.book import Passage
from game.chronicle.life_words import FROM_SPEECH
from game.chronicle.sentences import Line, Name

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {sign: f"&#{ord(sign)};" for sign in "~$|^"}
_INLINE = re.compile(r"[&<>~$|^\\`*_\[\]#{}]")
_NAME = "\0"  # stands for one while the words round it are escaped
# What some renderers make a link, a mention, an emoji, a highlight or a comment of.
_LINKING = re.compile(rf":(?=\S)|@|(?<=www)\.|=(?==)|%(?=%)|!(?={_NAME})|(?<={_NAME})\(", re.IGNORECASE)
# What would make a list, a heading's underline or a table's rule of a line.
_OPENING = re.compile(r"^[-+=]|^(\d+)([.)])")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"

ShowName = Callable[[Name], str]


def escaped(text: str) -> str:
    """On one line, and with no meaning to Markdown or to HTML."""
    text = _INLINE.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), " ".join(text.splitlines()))
    text = _LINKING.sub(lambda found: f"&#{ord(found[0])};", text.strip())
    return _OPENING.sub(lambda found: f"{found[1] or ''}&#{ord(found[2] or found[0])};", text)


def isolated(text: str) -> str:
    """So that a right-to-left name does not reverse the sentence round it."""
    if text.isascii() or all(unicodedata.bidirectional(letter)[:1] not in ("R", "A") for letter in text):
        return text
    return f"{_ISOLATE}{text.replace(_END_ISOLATE, '')}{_END_ISOLATE}"


def _as_text(name: Name) -> str:
    return escaped(name.text)


def _around_names(words: Line, escape: Callable[[str], str], show: ShowName) -> str:
    names = (show(part) for part in words if isinstance(part, Name))
    text = escape("".join(_NAME if isinstance(part, Name) else part for part in words))
    return re.sub(_NAME, lambda _: next(names), text)


def line(words: Line, show: ShowName = _as_text) -> str:
    return _around_names(words, escaped, lambda name: isolated(show(name)))


def quoted(passage: Passage, show: ShowName | None = None) -> str:
    """The players' own words, with their own line breaks."""

    def block(words: Line) -> str:
        return _around_names(
            words,
            lambda text: "  \n".join(f"> {escaped(each)}" for each in text.splitlines()),
            show or _as_text,
        )

    said = block((show and passage.linked) or (passage.said,))
    if passage.text and passage.heard:
        said += f"\n\n{block((passage.heard,))}"
    return f"{said}\n\n*{FROM_SPEECH}*" if passage.heard else said
