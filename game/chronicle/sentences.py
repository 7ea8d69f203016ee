"""Sentences of our own around names of the players', which are kept apart so that they stay as typed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.chronicle.grammar import contracted, definite_articles, indefinite_articles
from game.language import _, capitalised, filled, pgettext
from game.language.punctuation import met


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    link: str = ""  # the anchor of its life
    listed: bool = False  # whether the book prints that life; the vault has them all


Line = tuple[str | Name, ...]
Part = str | Name | Line


def _spread(part: Part) -> Line:
    return part if isinstance(part, tuple) else (part,)


def say(message: str, /, **parts: Part) -> Line:
    """Puts the parts where a translated message has their placeholders."""
    line: list[str | Name] = []
    for piece in (piece for part in filled(message, **parts) for piece in _spread(part) if piece):
        if not line or (isinstance(line[-1], Name) and isinstance(piece, Name)):
            line.append(piece if isinstance(piece, Name) else str(piece))
        elif isinstance(line[-1], Name):
            text, ours = met(line[-1].text, str(piece))
            line[-1:] = filter(None, (replace(line[-1], text=text), ours))
        elif isinstance(piece, Name):
            line[-1], text = contracted(line[-1], piece.text)
            line.append(piece if text == piece.text else replace(piece, text=text))
        else:
            line[-1] = "".join(met(*contracted(line[-1], str(piece))))
    if line and isinstance(line[0], str) and message.endswith("."):
        line[0] = capitalised(line[0])
    return tuple(line)


def opened(line: Line) -> Line:
    """A sentence begins with a capital, even if it begins with a name."""
    first = line[0] if line else None
    if isinstance(first, Name) and first.text.partition(" ")[0].islower():
        return (Name(capitalised(first.text)), *line[1:])
    return line


def joined(parts: Iterable[Part], between: str = " ") -> Line:
    return tuple(piece for part in parts if part for piece in (between, *_spread(part)))[1:]


def listed(parts: Iterable[Part]) -> Line:
    """Bread, salt and wine."""
    items = [part for part in parts if part]
    if len(items) < 2:
        return joined(items)
    return say(_("{most} and {last}"), most=joined(items[:-1], ", "), last=items[-1])


def names(texts: Iterable[str]) -> Line:
    return listed(map(Name, texts))


def run_in(name: str, personal: bool = False) -> Name:
    """As it stands within a sentence: “a mountain pass”. In a personal name, “An Lushan” has no article."""
    article, _space, rest = name.partition(" ")
    if rest and (
        article in definite_articles()
        or (article in indefinite_articles() and not (personal and rest[0].isupper()))
    ):
        return Name(f"{article.lower()} {rest}")
    return Name(name)


def plain(line: Line) -> str:
    return "".join(part.text if isinstance(part, Name) else part for part in line)


def phrased(message: str, /, **parts: Part) -> str:
    """As `say`, for a title or a caption, which is plain text."""
    return plain(say(message, **parts))


def number(count: int) -> str:
    """Spelt out, as a book has it."""
    # Translators: From nought, as in "no turns", upwards. Beyond the last, a book uses figures.
    words = pgettext(
        "numbers", "no, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve"
    )
    spelt = words.split(",")
    return spelt[count].strip() if 0 <= count < len(spelt) else figure(count)


def figure(count: int) -> str:
    return str(count).replace("-", "−")


class Phrasebook:
    """Takes each kind of fact's patterns in turn, so that neighbouring entries do not read alike."""

    def __init__(self, patterns: Mapping[str, tuple[str, ...]]) -> None:
        self._patterns = patterns
        self._used: Counter[str] = Counter()
        self.is_silent = False  # Each pattern then has its turn, and no sentence is written.

    def knows(self, kind: str) -> bool:
        return kind in self._patterns

    def say(self, kind: str, /, **parts: Part) -> Line:
        patterns, turn = self._patterns[kind], self._used[kind]
        self._used[kind] += 1
        if self.is_silent:
            return ()
        return opened(say(str(patterns[turn % len(patterns)]), **parts))
